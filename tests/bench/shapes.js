// Each gives a network with this many rows. All but the first are shapes that nothing was tuned to.
import { heavyTailed, pareto, randomFrom } from "./generate.js";

function fromEnds(rows, endsOf) {
  const random = randomFrom(2);
  const [source, target] = [0, 1].map((end) => Uint32Array.from({ length: rows }, (_, row) => endsOf(row)[end]));
  const nodes = source.reduce((most, node, row) => Math.max(most, node, target[row]), 0) + 1;
  return { nodes, source, target, weight: Float64Array.from(source, () => pareto(1)(random)) };
}

function pairNumber(row) {
  const greater = Math.floor((1 + Math.sqrt(1 + 8 * row)) / 2);
  return [greater, row - (greater * (greater - 1)) / 2];
}

function sorted(rows) {
  const { source, target } = heavyTailed(rows);
  const order = [...source.keys()].sort((a, b) => source[a] - source[b] || target[a] - target[b]);
  return fromEnds(rows, (row) => [source[order[row]], target[order[row]]]);
}

function repeated(rows) {
  const { source, target } = heavyTailed(rows / 50);
  return fromEnds(rows, (row) => [source[row % source.length], target[row % source.length]]);
}

export const shapes = {
  "Shuffled rows": (rows) => heavyTailed(rows),
  "Sorted rows": sorted,
  "One giant hub": (rows) => fromEnds(rows, (row) => [0, row + 1]),
  "A complete graph": (rows) => fromEnds(rows, pairNumber),
  "A long chain": (rows) => fromEnds(rows, (row) => [row, row + 1]),
  "Both directions": (rows) => heavyTailed(rows, { nodes: Math.ceil(2 * Math.sqrt(rows)), directed: true }),
  "Equal weights": (rows) => heavyTailed(rows, { weigh: () => 7 }),
  "Weights near 1e9": (rows) => heavyTailed(rows, { weigh: (random) => Math.round(1e9 + 1e5 * random()) }),
  "Real weights": (rows) => heavyTailed(rows, { weigh: (random) => random() ** -0.9 }),
  "60-byte labels": (rows) => ({
    ...heavyTailed(rows),
    label: (node) => `Institute ${node} `.padEnd(60, "ofNetworks"),
  }),
  Names: (rows) => ({ ...heavyTailed(rows), label: (node) => `${["Zoë", "Jean-Luc", "Li"][node % 3]} Müller ${node}` }),
  "Each edge 50 times": repeated,
};
