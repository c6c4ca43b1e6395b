import { kernel } from "../core/kernel.js";
import { buildNetwork } from "../network/build.js";
import { attempt } from "../read/attempt.js";
import { concatenate } from "../read/bytes.js";
import { readTable, rolesIn } from "../read/table/edge-list.js";
import { type Origin, originOf } from "../read/table/origin.js";
import { mergedWeightName } from "../read/table/names.js";
import { firstRows } from "../read/table/sample.js";
import { withAddedNames } from "./names.js";
import type { WriteRequest } from "./request.js";

const writeInCore =
  kernel<(request: WriteRequest & { delimiter: string; header: string[]; origin?: Origin; type?: string }) => object>(
    "writeTable",
  );

const headerOf = (names: string[], { columns }: WriteRequest): string[] =>
  withAddedNames(
    names,
    columns.map(({ name }) => name),
  );

function ownNames({ names, layout }: Origin): string[] {
  const roles = new Map([
    [layout.source, "source"],
    [layout.target, "target"],
    [layout.weight, "weight"],
  ]);
  const own = names ?? Array.from({ length: layout.width }, (_, column) => roles.get(column) ?? `column_${column + 1}`);
  return withAddedNames(own, layout.weight === undefined ? ["weight"] : []);
}

/** Whether the kept rows are their own mirror image, so that reading would count each pair once. */
function looksMirrored(request: WriteRequest, origin: Origin): boolean {
  const pieces: Uint8Array[] = [];
  const emit = (piece: Uint8Array): number => pieces.push(piece);
  writeInCore({ ...request, columns: [], escapeFormulas: true, emit, delimiter: ",", header: [], origin });
  const { source, target, width, weight = width } = origin.layout;
  const layout = { delimiter: ",", decimal: ".", firstLine: 1, source, target, weight, width: ownNames(origin).length };
  const { edges, labels } = readTable({ text: concatenate(pieces), layout });
  const rows = { ...edges, labels, distinct: true };
  return buildNetwork(rows, { directed: false, badRows: "skip" }).reading?.mirrored === true;
}

/** Whether reading the written table in the default way would take another column for its weight. */
function looksOtherwiseWeighted(request: WriteRequest, origin: Origin): boolean {
  const { text, layout } = origin;
  const names = headerOf(ownNames(origin), request);
  const rows = firstRows(text, layout.delimiter, layout.firstLine).map((row) => ({
    ...row,
    cells: names.map((_, column) => (column < layout.width ? (row.cells[column] ?? "") : "1")),
  }));
  const roles = attempt(() => rolesIn({ names, width: names.length, rows }, {}));
  return roles !== undefined && roles.weight !== (layout.weight ?? layout.width);
}

/** Whether reading the kept rows in the default way would give other weights than the edges have. */
function hidesWeights(request: WriteRequest, origin: Origin): boolean {
  const { reading, directed } = request.network;
  if (request.all || request.kept.length === 0) return false;
  if (looksOtherwiseWeighted(request, origin)) return true;
  if (!reading || reading.merged === 0) return false;
  if (reading.duplicates === "mean" || reading.duplicates === "max") return true;
  return !directed && !reading.mirrored && reading.direction !== "data" && looksMirrored(request, origin);
}

/** Writes the user's own rows where the network has them, and otherwise one row an edge. */
export async function writeTable(request: WriteRequest, delimiter: string): Promise<void> {
  const { network, columns } = request;
  const origin = await originOf(network);
  const merged = { name: mergedWeightName, kind: "number", values: network.weight } as const;
  const job = origin && hidesWeights(request, origin) ? { ...request, columns: [...columns, merged] } : request;
  const header = headerOf(origin ? ownNames(origin) : ["source", "target", "weight"], job);
  writeInCore({ ...job, delimiter, origin, header });
}

/** Writes the edge table that Gephi imports. */
export function writeGephi(request: WriteRequest): void {
  const header = headerOf(["Source", "Target", "Type", "Weight"], request);
  writeInCore({ ...request, delimiter: ",", header, type: request.network.directed ? "Directed" : "Undirected" });
}
