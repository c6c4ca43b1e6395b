import { descending, quickselect } from "d3-array";
import type { Network } from "edgesift/worker";

/** The strength of the weakest of the `count` strongest edges, from a buffer of twice as many. */
function barOf({ source, target }: Network, values: Float64Array, sign: number, count: number): number {
  const best = new Float64Array(2 * count);
  let [bar, size] = [-Infinity, count];
  const dropWeakerHalf = (): void => {
    quickselect(best, count - 1, 0, size - 1, descending);
    [bar, size] = [best[count - 1] ?? bar, count];
  };
  // Samples raise the bar first, or every edge of a file that is sorted by weight would clear it.
  for (const stride of [256, 16, 1]) {
    best.fill(bar);
    for (let edge = 0; edge < values.length; edge += stride) {
      const strength = sign * (values[edge] ?? 0);
      if (strength <= bar || source[edge] === target[edge]) continue;
      best[size++] = strength;
      if (size === best.length) dropWeakerHalf();
    }
    dropWeakerHalf();
  }
  return bar;
}

/**
 * The `count` edges with the highest values, or the lowest if `sign` is -1. Loops are left out, and a tie goes to the
 * earlier edge. The library's cut would keep all ties, which may be millions, and needs arrays of the network's size.
 */
export function strongestEdges(network: Network, values: Float64Array, sign: 1 | -1, count: number): Uint32Array {
  const bar = barOf(network, values, sign, count);
  const [above, tied]: [number[], number[]] = [[], []];
  for (let edge = 0; edge < values.length; edge++) {
    const strength = sign * (values[edge] ?? 0);
    if (strength < bar || network.source[edge] === network.target[edge]) continue;
    if (strength > bar) above.push(edge);
    else if (tied.length < count) tied.push(edge);
  }
  return Uint32Array.from(above.concat(tied).slice(0, count)).sort();
}
