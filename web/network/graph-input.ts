import { EdgesiftError } from "../error.js";
import { checkOptions, type OptionTable } from "../options.js";
import type { Collected } from "../read/graph/collector.js";
import { readNodeLink } from "../read/graph/node-link.js";
import { type NetworkOptions, networkOptions } from "./rules.js";

/** A graphology graph, or nodes with their links or edges. */
export type GraphInput =
  | { export(): object }
  | { readonly nodes?: readonly unknown[]; readonly links: readonly unknown[] }
  | { readonly nodes?: readonly unknown[]; readonly edges: readonly unknown[] };

/** The options of `fromGraph`. */
export interface GraphOptions extends NetworkOptions {
  /** The edges' attribute that is their weight; by default it is told from its name. `false` counts edges. */
  readonly weight?: string | false;
}

const graphOptions: OptionTable<GraphOptions> = {
  weight: { summary: "The attribute that is the weight; false counts edges", text: true, choices: [false] },
  ...networkOptions,
};

/** The user's graph as plain data. */
export function collectGraph(graph: GraphInput, options: GraphOptions): Collected {
  checkOptions(options, graphOptions, "fromGraph");
  if (Object(graph) !== graph || !("export" in graph || "links" in graph || "edges" in graph)) {
    throw new EdgesiftError("bad-option", "fromGraph takes a graphology graph, or { nodes, links }.");
  }
  return readNodeLink("export" in graph ? graph.export() : graph, options);
}
