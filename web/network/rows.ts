import { EdgesiftError } from "../error.js";
import type { Attributes, Note } from "../types.js";
import { quoted } from "../wording.js";

/** In `source` or `target`: the row has no such end. */
export const none = 0xffffffff;

/** Where a row is, and what it says, for a message. */
export interface RowPlace {
  /** In a file. Other rows are named by their position. */
  line?: number;
  /** The weight as it was written. */
  weight?: string;
  /** What is wrong with the row, if the reader knows better than that an end is missing. */
  fault?: string;
}

/** Which edge each row became: the RowEdges of cpp/network/row_edges.hpp. */
export interface RowEdges {
  others: Uint32Array;
  joined: Uint32Array;
}

/** What every reader gives the builder: edges as they were found, with repeats, loops and faults. */
export interface Rows {
  labels: readonly string[];
  /** Whether the reader has made sure that no two labels of a side are equal. */
  distinct?: boolean;
  /** Whether there are no labels yet, and each node is to be called by its index. */
  numbered?: boolean;
  source: Uint32Array;
  target: Uint32Array;
  /** NaN for one that could not be read. */
  weight: Float64Array;
  /** What the file declares. */
  directed?: boolean;
  bipartite?: boolean;
  duplicates?: "max";
  /** Each node's side, where the file gives it. Then sources must be on side 0 and targets on side 1. */
  side?: Uint8Array;
  attributes?: Attributes;
  notes?: Note[];
  /** The places of the rows at these ascending positions. */
  locate?: (positions: Uint32Array) => RowPlace[];
  /** Makes the network's `origin`. */
  origin?: (rowEdges: RowEdges) => unknown;
}

/** Throws unless the core can take this label: it ends each with a NUL. */
export function refuseNul(label: string): void {
  if (label.includes("\0")) throw new EdgesiftError("bad-row", `The label ${quoted(label)} holds a NUL character.`);
}

/** A value as a label; empty if it is none. */
export function labelOf(value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value === "bigint" || typeof value === "boolean") return String(value);
  if (typeof value === "number") return Number.isNaN(value) ? "" : String(value);
  return value instanceof Date && !Number.isNaN(value.getTime()) ? value.toISOString() : "";
}
