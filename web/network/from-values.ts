import { kernel } from "../core/kernel.js";
import type { Network } from "../types.js";
import { buildNetwork } from "./build.js";
import type { PackedLabels } from "./label-packer.js";
import { numberEnds } from "./numbering.js";
import type { Rows } from "./rows.js";
import type { NetworkOptions } from "./rules.js";

/** Edges as columns of JavaScript values. They can be cloned, so a worker takes them too. */
export interface Values extends Pick<Rows, "directed" | "bipartite" | "notes"> {
  /** Each row's source and then its target. */
  ends: PackedLabels;
  /** Numbers, or text as a file would have it. Without it, each row weighs 1. */
  weight?: readonly (number | string)[];
  decimal?: string;
}

const parseWeights =
  kernel<(request: { cells: string[]; decimal?: string }) => { weights: Float64Array }>("parseWeights");

/** Numbers as they are, and text by the rules for a file's weights. */
export function weightsOf(values: readonly (number | string)[], decimal?: string): Float64Array {
  const weights = new Float64Array(values.length);
  const textRows: number[] = [];
  const cells: string[] = [];
  values.forEach((value, row) => {
    weights[row] = typeof value === "number" ? value : NaN;
    if (typeof value === "number" || value.includes("\0")) return;
    textRows.push(row);
    cells.push(value);
  });
  if (cells.length > 0)
    parseWeights({ cells, decimal }).weights.forEach((weight, at) => (weights[textRows[at] ?? 0] = weight));
  return weights;
}

/** Numbers the labels and reads the weights. */
export function rowsOfValues({ ends, weight, decimal, ...declared }: Values): Rows {
  const { labels, source, target } = numberEnds(ends);
  return {
    ...declared,
    labels,
    source,
    target,
    distinct: true,
    weight: weight ? weightsOf(weight, decimal) : new Float64Array(source.length).fill(1),
    locate: (positions) => Array.from(positions, (row) => ({ weight: String(weight?.[row]) })),
  };
}

/** Makes a network from columns that have been collected, here or on another thread. */
export function fromValues(values: Values, options: NetworkOptions): Network {
  return buildNetwork(rowsOfValues(values), options);
}
