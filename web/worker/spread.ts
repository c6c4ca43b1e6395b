import platform from "#platform";
import { planScoring } from "../backbone/plan.js";
import { checkOptions } from "../options.js";
import type { Network } from "../types.js";
import { type Call, checkControl, Connection } from "./connection.js";

/** Below this many edges times passes, starting more workers takes longer than it saves. */
const leastWork = 4e6;
const mostWorkers = 8;

/** Scores on the main worker, or, for a method that counts in blocks, on as many as there are cores. */
export async function spreadScoring(
  main: Connection,
  network: Network,
  all: Call["options"] & { workers?: number },
): Promise<unknown> {
  checkControl(all);
  const { signal, workers, ...options } = all;
  checkOptions(
    { workers },
    { workers: { summary: "How many workers to use", number: { min: 1, max: 64, whole: true } } },
    "a worker",
  );
  const { method, parameters } = planScoring(network, options);
  // Without a number, there is a pass from each node.
  const work = network.weight.length * Number(parameters[method.passes ?? ""] ?? network.labels.length);
  const parts = workers ?? (work < leastWork ? 1 : Math.min(platform.cores(), mostWorkers));
  if (!method.passes || parts < 2)
    return main.run({ name: "score", subject: network, options: { ...options, signal } });

  const helpers = Array.from({ length: parts - 1 }, () => new Connection());
  const shares = new Array<number>(parts).fill(0);
  // One part's failure stops the others.
  const failure = new AbortController();
  const either = AbortSignal.any([failure.signal, ...(signal ? [signal] : [])]);
  const count = (connection: Connection, part: number): Promise<unknown> => {
    const onProgress = (share: number): void => {
      shares[part] = share;
      options.onProgress?.(shares.reduce((sum, one) => sum + one) / parts);
    };
    return connection.run({
      name: "countPart",
      subject: network,
      options: { ...options, onProgress, signal: either },
      rest: [part, parts],
    });
  };
  try {
    const counts = await Promise.all([main, ...helpers].map(count));
    return await main.run({ name: "score", subject: network, options: { ...options, signal }, rest: [counts] });
  } finally {
    failure.abort();
    for (const helper of helpers) helper.close();
  }
}
