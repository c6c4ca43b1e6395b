// Tables of a million edges, as different programs write them.
import assert from "node:assert/strict";
import { readNetwork } from "edgesift";
import { heavyTailed, toCsv } from "../generate.js";
import { ratios, time } from "../measure.js";
import { udsvRead } from "../peers/javascript.js";

const arrays = heavyTailed(1e6);
const { source, target, weight } = arrays;
const bytesOf = (text) => new TextEncoder().encode(text);
const eachEdge = (write) => Array.from(weight, (value, edge) => write(source[edge], target[edge], value)).join("");

const report = ratios("Reading a table of a million edges");
const more = (cell) => Array.from({ length: 10 }, (_, column) => `,${cell(column)}`).join("");
const files = {
  Plain: () => toCsv(arrays),
  Quoted: () => toCsv(arrays, (node) => `"n${node}"`),
  "Quoted, with commas and quotes": () => toCsv(arrays, (node) => `"n, ""${node}"""`),
  CRLF: () => bytesOf(`source,target,weight\r\n${eachEdge((from, to, value) => `n${from},n${to},${value}\r\n`)}`),
  "Long labels": () => toCsv(arrays, (node) => `https://example.org/people/profiles/${node}/about`),
  "Non-ASCII labels": () => toCsv(arrays, (node) => `Zürich東京${node}`),
  "Ten extra columns": () =>
    bytesOf(
      `source,target,weight${more((column) => `c${column}`)}\n` +
        eachEdge((from, to, value) => `n${from},n${to},${value}${more((at) => (at % 2 ? from % 1000 : "text"))}\n`),
    ),
};
for (const [name, make] of Object.entries(files)) {
  const file = make();
  const ours = await time(() => readNetwork(file), { runs: 7 });
  const theirs = await time(() => udsvRead(file).source, { runs: 3 });
  assert.deepEqual(ours.result.source, theirs.result);
  report(name, ours, "uDSV with a `Map`", theirs, 3);
}
