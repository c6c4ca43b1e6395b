// Every job, in every way, at three sizes. JOB, WAY and SHAPE are patterns that choose others or fewer.
import { dataOf } from "../data.js";
import { jobs as allJobs } from "../jobs.js";
import { figure, table } from "../measure.js";
import { shapes } from "../shapes.js";
import { finish, matching, runJobs, wayNames } from "../ways/run.js";

const sizes = (process.env.SIZES ?? "1000,100000,1000000").split(",").map(Number);
const jobs = allJobs.filter(({ name }) => matching(process.env.JOB)(name));

for (const shape of Object.keys(shapes).filter(matching(process.env.SHAPE ?? "shuffled"))) {
  const bySize = [];
  for (const rows of sizes) bySize.push(await runJobs(dataOf(shapes[shape](rows)), jobs, wayNames));
  const row = table(`${shape}: ms for ${sizes.map((rows) => figure(rows)).join(" / ")} rows`, [
    "Job",
    ...wayNames,
    "Growth",
    "Command's MB",
    "Growth",
  ]);
  for (const { name } of jobs) {
    const series = (way, key) => bySize.flatMap((results) => results[name][way]?.[key] ?? []);
    const times = wayNames.map((way) => series(way, "ms"));
    const growths = times.filter(({ length }) => length > 1).map((ms) => ms.at(-1) / ms.at(-2));
    // Node and the core take the same room at any size, so growth is of what comes on top.
    const peaks = series("Command", "megabytes");
    row(
      name,
      ...times.map((ms) => ms.map((value) => figure(value, 2)).join(" / ")),
      growths.length > 0 ? `${figure(Math.max(...growths), 2)}×` : "",
      peaks.at(-1) ?? "",
      peaks.length > 2 ? `${figure((peaks.at(-1) - peaks[0]) / (peaks.at(-2) - peaks[0]), 2)}×` : "",
    );
  }
}
await finish();
