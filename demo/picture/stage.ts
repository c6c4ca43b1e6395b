// The part of a network that is drawn. Its size is bounded, and so is all that the main thread does with it.
import { bisectLeft } from "d3-array";
import type { Backbone, Network, Scores } from "edgesift/worker";
import type { Graph } from "./scene.js";
import { strongestEdges } from "./strongest.js";

export interface Stage {
  scores: Scores;
  /** The edges of the picture before the cut: all, or the heaviest. */
  whole: Uint32Array;
  /** The edges that stand in for a backbone with more than these. */
  strongest: Uint32Array;
  /** Whether those leave out some of the network's edges. */
  partial: boolean;
  /** The network's number for each node on the stage. */
  nodes: number[];
  numbers: Map<number, number>;
}

/** A layout's cost goes by the nodes, so a network with many gets fewer edges. */
const mostEdges = ({ labels }: Network): number => (labels.length <= 10_000 ? 40_000 : 10_000);

/** Lets the page answer its user between two passes over a large network. */
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

async function edgesToDraw(scores: Scores): Promise<[Uint32Array, Uint32Array]> {
  const { network } = scores;
  const most = mostEdges(network);
  if (network.weight.length <= most) {
    const all = Uint32Array.from(network.weight.keys());
    return [all, all];
  }
  const heaviest = strongestEdges(network, network.weight, 1, most);
  await pause();
  const [values, sign] = "logP" in scores ? [scores.logP, -1 as const] : [scores.value, 1 as const];
  const strongest = strongestEdges(network, values, sign, most);
  await pause();
  return [heaviest, strongest];
}

export async function stageOf(scores: Scores): Promise<Stage> {
  const { source, target, weight } = scores.network;
  const [heaviest, strongest] = await edgesToDraw(scores);
  const ends = new Set<number>();
  for (const edges of [heaviest, strongest])
    for (const edge of edges) ends.add(source[edge] ?? 0).add(target[edge] ?? 0);
  const nodes = [...ends];
  // Some tests score absent pairs too, which are no part of the picture before the cut.
  const whole = heaviest.filter((edge) => weight[edge] !== 0);
  const partial = strongest.length < weight.length;
  return { scores, whole, strongest, partial, nodes, numbers: new Map(nodes.map((node, number) => [node, number])) };
}

/** The backbone's edges that are drawn. */
export function drawnEdges({ strongest, numbers, scores: { network } }: Stage, { kept }: Backbone): Uint32Array {
  if (kept.length > strongest.length) return strongest.filter((edge) => kept[bisectLeft(kept, edge)] === edge);
  return kept.filter((edge) => numbers.has(network.source[edge] ?? 0) && numbers.has(network.target[edge] ?? 0));
}

export function graphOf({ nodes, numbers, scores: { network } }: Stage, edges: Uint32Array): Graph {
  const endsIn = (column: Uint32Array): Uint32Array => edges.map((edge) => numbers.get(column[edge] ?? 0) ?? 0);
  return {
    nodes: nodes.length,
    directed: network.directed,
    source: endsIn(network.source),
    target: endsIn(network.target),
    weight: new Float64Array(edges).map((edge) => network.weight[edge] ?? 0),
  };
}
