// Edges as objects. Only the correction needs the core, so the worker entry makes the objects on the calling thread,
// which is faster than receiving them.
import { adjustedLogP } from "../backbone/adjusted.js";
import { checkBackbone } from "../network/check.js";
import { checkOptions } from "../options.js";
import type { Backbone, Scores } from "../types.js";
import { type EdgeRow, edgeRows, type RowsOptions } from "./edge-rows.js";
import { type PlainGraph, plainGraph } from "./plain-graph.js";
import { writeOptions } from "./write-network.js";

/** Checks what `toRows` or `toGraph` was given, and gives the logs of a test's adjusted p-values. */
export function adjustedFor(backbone: Backbone, options: RowsOptions, owner: string): Float64Array | undefined {
  checkBackbone(backbone);
  checkOptions(options, { all: writeOptions.all }, owner);
  return "logP" in backbone.scores ? adjustedLogP(backbone.scores, backbone.cut) : undefined;
}

/** One object for each kept edge, or with `all: true` for each scored edge: for Plot and for tables. */
export function toRows<Kind extends Scores>(backbone: Backbone<Kind>, options: RowsOptions = {}): EdgeRow<Kind>[] {
  return edgeRows(backbone, adjustedFor(backbone, options, "toRows"), options);
}

/** The kept edges, or with `all: true` the scored ones, with every node: for graphology and for d3. */
export function toGraph<Kind extends Scores>(backbone: Backbone<Kind>, options: RowsOptions = {}): PlainGraph<Kind> {
  return plainGraph(backbone, adjustedFor(backbone, options, "toGraph"), options);
}
