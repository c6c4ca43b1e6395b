// Pajek, Matrix Market and GML, which the core parses.
import { kernel } from "../../core/kernel.js";
import type { ReadOptions } from "../options.js";
import { decodeEntities } from "./entities.js";
import { type CoreGraph, fromCore } from "./from-core.js";
import type { Graph } from "./graph.js";
import { undeclaredNotes } from "./notes.js";
import { chooseWeightKey, mayBeWeightKey, weightNotes } from "./weight-key.js";

const parsePajek = kernel<(request: { text: Uint8Array }) => CoreGraph>("readPajek");
const parseMatrixMarket = kernel<(request: { text: Uint8Array; twoSides?: boolean }) => CoreGraph>("readMatrixMarket");
const parseGml = kernel<
  (request: { text: Uint8Array; weightKey: string }) => {
    graph: CoreGraph;
    edgeKeys: string[];
    unweighted: number;
    undeclared: number;
  }
>("readGml");

/** Reads the first network of a Pajek file. */
export function readPajek(text: Uint8Array): Graph {
  return fromCore(parsePajek({ text }), (label) => decodeEntities(label.replace(/\\(["\\])/g, "$1")));
}

/** Reads a Matrix Market file. */
export function readMatrixMarket(text: Uint8Array, { bipartite }: ReadOptions): Graph {
  const fault = "The entry is not a row and a column of the matrix, with the value that the first line promises";
  return { ...fromCore(parseMatrixMarket({ text, twoSides: bipartite })), fault };
}

/** Reads the first graph of a GML file. */
export function readGml(text: Uint8Array, { weight }: ReadOptions): Graph {
  // Only a whole pass shows the edges' keys. The last edges suggest the weight's, and a wrong guess takes a second pass.
  const lastWords = new TextDecoder().decode(text.subarray(-1000)).split(/[\s[\]]+/);
  const guess = lastWords.findLast((word) => mayBeWeightKey(word, weight)) ?? "weight";
  const first = parseGml({ text, weightKey: guess });
  const weightKey = chooseWeightKey(first.edgeKeys, weight);
  const isRead = weightKey === undefined || weightKey === guess;
  const { graph: found, edgeKeys, unweighted, undeclared } = isRead ? first : parseGml({ text, weightKey });
  const graph = fromCore(found, decodeEntities);
  return {
    ...graph,
    notes: [...graph.notes, ...weightNotes(edgeKeys, weightKey, unweighted), ...undeclaredNotes(undeclared)],
  };
}
