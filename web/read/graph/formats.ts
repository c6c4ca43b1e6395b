import type { Rows } from "../../network/rows.js";
import type { GraphFormat } from "../format.js";
import type { ReadOptions } from "../options.js";
import { readGexf } from "./gexf.js";
import type { Graph } from "./graph.js";
import { readGraphml } from "./graphml.js";
import { readJson } from "./json.js";
import { readNetworkx } from "./networkx.js";
import { readGml, readMatrixMarket, readPajek } from "./plain-text.js";
import { rowsOfGraph } from "./settle.js";

const readers = {
  pajek: readPajek,
  mtx: readMatrixMarket,
  gml: readGml,
  networkx: readNetworkx,
  graphml: readGraphml,
  gexf: readGexf,
} satisfies Record<string, (text: Uint8Array, options: ReadOptions) => Graph | Promise<Graph>>;

/** Reads a format that is not a table. */
export async function readGraph(text: Uint8Array, format: GraphFormat, options: ReadOptions): Promise<Rows> {
  return format === "json" ? readJson(text, options) : rowsOfGraph(await readers[format](text, options), options);
}
