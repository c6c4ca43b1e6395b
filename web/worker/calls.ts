import { countPart, scoreWith } from "../backbone/score.js";
import * as library from "../index.js";
import { fromCollected } from "../network/from-graph.js";
import { fromValues } from "../network/from-values.js";
import { withSharedOrigin } from "../read/table/origin.js";
import { adjustedFor } from "../write/to-objects.js";

const { fromArrays, select, writeNetwork, summarize, sweep, compare, heterogeneity, describe } = library;

/** What a worker can be asked to do. */
export const calls = {
  readNetwork: async (input: library.Input, options: library.ReadOptions) =>
    withSharedOrigin(await library.readNetwork(input, options)),
  preview: library.preview,
  readNodes: (network: library.Network, options: library.NodeOptions, input: library.Input) =>
    library.readNodes(network, input, options),
  fromArrays,
  fromValues,
  fromCollected,
  score: scoreWith,
  countPart,
  select,
  adjustedFor,
  writeNetwork,
  summarize,
  sweep,
  compare,
  heterogeneity,
  describe,
};
