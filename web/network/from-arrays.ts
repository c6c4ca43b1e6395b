import { requireWithin } from "../core/limits.js";
import { EdgesiftError } from "../error.js";
import { checkOptions } from "../options.js";
import type { Network } from "../types.js";
import { buildNetwork } from "./build.js";
import { labelOf, none } from "./rows.js";
import { type NetworkOptions, networkOptions } from "./rules.js";

/** Edges as arrays of node indices. */
export interface EdgeArrays {
  readonly source: ArrayLike<number>;
  readonly target: ArrayLike<number>;
  /** Without it, each row weighs 1. */
  readonly weight?: ArrayLike<number>;
  /** One a node. Without them, a node's label is its index. */
  readonly labels?: readonly string[];
}

// Not instanceof, which fails for arrays from another realm.
const isA = (values: unknown, type: string): boolean => Object.prototype.toString.call(values) === `[object ${type}]`;

const numberOf = (value: unknown): number =>
  typeof value === "number" || typeof value === "bigint" ? Number(value) : NaN;

function indicesOf(values: ArrayLike<number>): Uint32Array {
  if (isA(values, "Uint32Array")) return new Uint32Array(values);
  const indices = new Uint32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const index = numberOf(values[row]);
    indices[row] = Number.isInteger(index) && index >= 0 ? Math.min(index, none - 1) : none;
  }
  return indices;
}

function weightsOf(values: ArrayLike<number>): Float64Array {
  if (isA(values, "Float64Array")) return new Float64Array(values);
  const weights = new Float64Array(values.length);
  for (let row = 0; row < values.length; row++) weights[row] = numberOf(values[row]);
  return weights;
}

/** Makes a network from arrays of node indices. The arrays are copied. */
export function fromArrays(arrays: EdgeArrays, options: NetworkOptions = {}): Network {
  checkOptions(options, networkOptions, "fromArrays");
  const given = arrays as Partial<EdgeArrays> | undefined;
  if (given?.source?.length === undefined || given.target?.length === undefined) {
    throw new EdgesiftError("bad-option", "fromArrays takes { source, target, weight, labels }, each an array.");
  }
  requireWithin("rows", arrays.source.length, "rows");
  const source = indicesOf(arrays.source);
  const target = indicesOf(arrays.target);
  return buildNetwork(
    {
      source,
      target,
      weight: arrays.weight ? weightsOf(arrays.weight) : new Float64Array(source.length).fill(1),
      labels: Array.from(arrays.labels ?? [], labelOf),
      numbered: !arrays.labels,
      locate: (rows) =>
        Array.from(rows, () => ({ fault: "The source or the target is not the index of a node with a label" })),
    },
    options,
  );
}
