// The main job, at a million edges with text labels.
import assert from "node:assert/strict";
import { backbone, fromArrays, readNetwork, score, select, writeNetwork } from "edgesift";
import { heavyTailed, toCsv } from "../generate.js";
import { ratios, time } from "../measure.js";
import * as js from "../peers/javascript.js";
import { native } from "../peers/native.js";
import { shapes } from "../shapes.js";

const arrays = heavyTailed(1e6);
const { source, target, weight } = arrays;
const csv = toCsv(arrays);
const network = await readNetwork(csv);
const report = ratios("The disparity backbone of a million edges");

const ours = await time(() => backbone(network));
const withBuilding = await time(() => backbone(fromArrays(arrays)));
const pipeline = await time(async () => writeNetwork(backbone(await readNetwork(csv))));
const scores = score(network);
const corrected = await time(() => select(scores, { correction: "by" }));

const sameEdges = (kept, want = ours.result.kept) => assert.deepEqual(Uint32Array.from(kept), want);
const endsOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((row) => row.split(",", 3).join());
const written = endsOf(await pipeline.result.text());

const numpy = native("Python", "numpy", { source, target, weight });
sameEdges(numpy.kept);
report("`backbone(network)`", ours, "NumPy", numpy, 2);
report("`backbone(fromArrays(arrays))`", withBuilding, "NumPy", numpy, 2);
const polars = native("Python", "polars", { csv });
sameEdges(polars.kept);
report("CSV to CSV", pipeline, "Polars with NumPy", polars, 2);
const adjusted = native("R", "p.adjust", { logP: scores.logP, tests: scores.tests });
sameEdges(adjusted.kept, corrected.result.kept);
report("`select` with BY", corrected, "R `p.adjust`", adjusted, 2);

// The peer neither merges repeats nor tells the direction, so the shapes that need those are left out.
for (const shape of Object.keys(shapes).filter((name) => !/Shuffled|directions|times/.test(name))) {
  const file = toCsv(shapes[shape](1e6));
  globalThis.gc();
  const own = await time(async () => writeNetwork(backbone(await readNetwork(file))));
  const theirs = native("Python", "polars", { csv: file });
  sameEdges(theirs.kept, backbone(await readNetwork(file)).kept);
  report(`CSV to CSV: ${shape.toLowerCase()}`, own, "Polars with NumPy", theirs, 2);
}

const loop = await time(() => js.typedArrayLoop(arrays));
sameEdges(loop.result.kept);
report("`backbone(network)`", ours, "A typed-array loop", loop, 6);
const udsv = await time(() => js.udsvPipeline(csv));
assert.deepEqual(endsOf(udsv.result), written);
report("CSV to CSV", pipeline, "uDSV, a Map and that loop", udsv, 6);

if (!process.env.QUICK) {
  const papa = await time(() => js.graphologyPipeline(csv), { runs: 1 });
  assert.deepEqual(endsOf(papa.result), written);
  report("CSV to CSV", pipeline, "Papa Parse with graphology", papa, 50);
  const graph = js.graphologyRead(csv);
  const metrics = await time(() => js.graphologyBackbone(graph), { runs: 3 });
  assert.deepEqual(
    metrics.result.kept.map((edge) => graph.extremities(edge).join()),
    written.slice(1).map((row) => row.split(",", 2).join()),
  );
  report("`backbone(network)`", ours, "graphology-metrics", metrics, 100);
}
