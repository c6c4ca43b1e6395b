import { kernel } from "../core/kernel.js";
import type { PackedLabels } from "./label-packer.js";

const numberLabels =
  kernel<(request: { pieces: PackedLabels }) => { labels: string[]; numbers: Uint32Array }>("numberLabels");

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
