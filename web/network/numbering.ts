import { kernel } from "../core/kernel.js";
import type { PackedLabels } from "./label-packer.js";
import type { LabelText } from "./label-text.js";
import { none } from "./rows.js";

const numberLabels =
  kernel<(request: { pieces: PackedLabels; numbersOnly?: true }) => { labels: string[]; numbers: Uint32Array }>(
    "numberLabels",
  );

/**
 * Numbers labels in order of first appearance; an empty one gets `none`. The first `count` are a list of nodes, and the
 * rest are each edge's source and then its target.
 */
export function numberEnds(
  pieces: PackedLabels,
  count = 0,
): { labels: string[]; listed: Uint32Array; source: Uint32Array; target: Uint32Array } {
  const { labels, numbers } = numberLabels({ pieces });
  const source = new Uint32Array((numbers.length - count) / 2);
  const target = new Uint32Array(source.length);
  for (let edge = 0; edge < source.length; edge++) {
    source[edge] = numbers[count + 2 * edge] ?? 0;
    target[edge] = numbers[count + 2 * edge + 1] ?? 0;
  }
  return { labels, listed: numbers.subarray(0, count), source, target };
}

/** For each node, the first of its side that has the same text; `none` for an empty one. */
export function firstsAlike(text: LabelText, side?: Uint8Array): Uint32Array {
  const encoder = new TextEncoder();
  const { numbers } = numberLabels({ pieces: text.map((piece) => encoder.encode(piece)), numbersOnly: true });
  const firsts = new Int32Array(2 * numbers.length).fill(-1);
  return numbers.map((number, node) => {
    if (number === none) return none;
    const at = 2 * number + (side?.[node] ?? 0);
    if (firsts[at] === -1) firsts[at] = node;
    return firsts[at] ?? node;
  });
}
