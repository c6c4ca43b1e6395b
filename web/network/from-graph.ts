import type { Collected } from "../read/graph/collector.js";
import { numberNodes } from "../read/graph/number-nodes.js";
import { rowsOfGraph } from "../read/graph/settle.js";
import type { Network } from "../types.js";
import { buildNetwork } from "./build.js";
import { collectGraph, type GraphInput, type GraphOptions } from "./graph-input.js";

/** Makes a network from a graph that has been collected, here or on another thread. */
export function fromCollected(graph: Collected, options: GraphOptions): Network {
  return buildNetwork(rowsOfGraph(numberNodes(graph), options), options);
}

/** Makes a network from a graphology graph, or from `{ nodes, links }` as d3 and networkx have it. */
export function fromGraph(graph: GraphInput, options: GraphOptions = {}): Network {
  return fromCollected(collectGraph(graph, options), options);
}
