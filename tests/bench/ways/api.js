// The library and its worker entry. Only the job's own call is timed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { values } from "../formats.js";
import { tenthOf } from "../jobs.js";
import { time } from "../measure.js";

const total = ({ weight }) => weight.reduce((sum, value) => sum + value);
const timed = (work) => time(work, { runs: 7, budget: 250, least: 1 });

export const through = (api) => async (data) => {
  const bytesOf = async (file) => readFileSync(await data.path(file));
  const csv = await bytesOf("CSV");
  const network = await api.readNetwork(csv);
  const scores = await api.score(network);
  const tenth = await api.select(scores, tenthOf(data.rows));
  const keptOf = async (scored, cut) => (await api.select(scored, cut)).kept.length;

  async function make(call, input) {
    const { ms, result } = await timed(() => api[call](input));
    assert(Math.abs(total(result) / total(data.edges) - 1) < 1e-9);
    return { ms, kept: await keptOf(await api.score(result)) };
  }

  const inputsOf = {
    preview: () => [csv],
    readNodes: async () => [network, await bytesOf("nodes")],
    sweep: () => [scores],
    compare: () => [[network, tenth], { clustering: false }],
    heterogeneity: () => [network],
  };

  return {
    read: async ({ file }) => make("readNetwork", await bytesOf(file)),
    async score({ file, scoring, cut }) {
      const input = file === "CSV" ? network : await api.readNetwork(await bytesOf(file));
      const { ms, result } = await timed(() => api.score(input, scoring));
      return { ms, kept: await keptOf(result, cut) };
    },
    async cut({ scoring, cut }) {
      const scored = scoring ? await api.score(network, scoring) : scores;
      const { ms, result } = await timed(() => api.select(scored, cut));
      return { ms, kept: result.kept.length };
    },
    async call({ call }) {
      if (values[call]) return make(call.split(",")[0], values[call](data.edges));
      const inputs = (await inputsOf[call]?.()) ?? [tenth];
      return { ms: (await timed(() => api[call](...inputs))).ms };
    },
    async write({ format }) {
      const { ms, result } = await timed(() => api.writeNetwork(tenth, { format }));
      return { ms, bytes: result.size };
    },
  };
};
