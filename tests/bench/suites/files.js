// The other readers, each beside the fastest peer that was found for its format.
import assert from "node:assert/strict";
import { readNetwork, readNodes } from "edgesift";
import { formats, nodeTable } from "../formats.js";
import { heavyTailed, labelsOf, toCsv } from "../generate.js";
import { figure, ratios, time } from "../measure.js";
import { native } from "../peers/native.js";
import * as js from "../peers/readers.js";
import { shapes } from "../shapes.js";

const report = ratios("Other formats");
const few = { runs: 3, least: 1 };
const total = (values) => values.reduce((sum, value) => sum + value);

const inJavaScript = (read) => async (file) => {
  const { ms, result } = await time(() => read(file), few);
  return { ms, weight: result };
};
const inNative = (language, task) => (file) => native(language, task, { file });

// graphology takes minutes for a million edges. Workbooks have no peer here: read-excel-file overflows its stack.
for (const [format, rows, peer, run] of [
  ["Pajek", 1e6, "igraph", inNative("R", "pajek")],
  ["GML", 1e6, "igraph", inNative("R", "gml")],
  ["GraphML", 1e6, "igraph", inNative("R", "graphml")],
  ["GEXF", 1e5, "graphology-gexf", inJavaScript(js.gexf)],
  ["JSON", 1e6, "`JSON.parse` with a `Map`", inJavaScript(js.json)],
  ["Parquet", 1e6, "Polars", inNative("Python", "parquet")],
]) {
  const file = await formats[format](heavyTailed(rows));
  globalThis.gc();
  const ours = await time(() => readNetwork(file), few);
  const theirs = await run(file);
  assert.deepEqual([theirs.weight.length, total(theirs.weight)], [rows, total(ours.result.weight)]);
  report(`${format}, ${figure(rows)} edges`, ours, peer, theirs, 2);
}

const chain = shapes["A long chain"](1e6 - 1);
const [network, file] = [await readNetwork(toCsv(chain)), nodeTable(chain)];
const ours = await time(() => readNodes(network, file), few);
const labels = new TextEncoder().encode(labelsOf(chain).join("\n"));
const theirs = native("Python", "join", { file, labels });
assert.deepEqual(Float64Array.from(ours.result.attributes.x), theirs.x);
report("`readNodes`, 1,000,000 rows", ours, "Polars", theirs, 2);
