// Shapes that nothing was tuned to: reading in every way, and each job on the CSV through the library.
import { dataOf } from "../data.js";
import { jobs as allJobs } from "../jobs.js";
import { figure, table } from "../measure.js";
import { shapes } from "../shapes.js";
import { finish, matching, runJobs, wayNames } from "../ways/run.js";

const jobs = allJobs.filter(({ file }) => file === "CSV");
const reading = jobs.filter(({ kind }) => kind === "read");
const shown = ["`disparity`", "Write csv"];
const row = table("A million rows of other shapes, ms", [
  "Shape",
  `Read CSV: ${wayNames.join(" / ").toLowerCase()}`,
  ...shown,
  "Slowest job",
  "Growth above 15×",
]);

for (const shape of Object.keys(shapes).filter(matching(process.env.SHAPE))) {
  const [tenth, whole] = [1e5, 1e6].map((rows) => dataOf(shapes[shape](rows)));
  const [small, large] = [await runJobs(tenth, jobs, ["Library"]), await runJobs(whole, jobs, ["Library"])];
  const [read] = Object.values(await runJobs(whole, reading, wayNames));
  const times = jobs
    .filter(({ name }) => large[name].Library)
    .map(({ name }) => ({ name, ms: large[name].Library.ms, growth: large[name].Library.ms / small[name].Library.ms }));
  const [slowest] = times.toSorted((one, other) => other.ms - one.ms);
  const steep = times.filter(({ growth }) => growth > 15);
  row(
    shape,
    wayNames.map((way) => figure(read[way].ms, 2)).join(" / "),
    ...shown.map((name) => large[name].Library.ms),
    `${slowest.name}, ${figure(slowest.ms)}`,
    steep.map(({ name, growth }) => `${name} ${figure(growth, 2)}×`).join(", "),
  );
}
await finish();
