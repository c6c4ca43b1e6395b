// The command. Each time is one whole run from file to file, with Node's start.
import { statSync } from "node:fs";
import { runCommand } from "../command.js";
import { tenthOf } from "../jobs.js";
import { scratch } from "../scratch.js";

const output = scratch("output");

export async function command(data) {
  async function run({ file, scoring, cut }, more = {}) {
    const flags = Object.entries({ ...scoring, ...cut, ...more, output });
    return runCommand(
      await data.path(file),
      ...flags.map(([name, value]) => `--${name}${value === true ? "" : `=${value}`}`),
    );
  }
  const tenth = tenthOf(data.rows);
  return {
    read: run,
    score: run,
    cut: run,
    async call(job) {
      if (job.call === "readNodes") return run(job, { nodes: await data.path("nodes") });
      const flag = { summarize: "summary", describe: "describe" }[job.call];
      return flag && run(job, { ...tenth, [flag]: true });
    },
    write: async (job) => ({
      ...(await run(job, { ...tenth, "output-format": job.format })),
      bytes: statSync(output).size,
    }),
  };
}
