import { fromRows, readNodes } from "edgesift";
import { expect, test } from "vitest";
import { noteOf } from "./outcomes.js";
import { sheetOf, workbook } from "./packed.js";

const network = fromRows([
  ["a", "b"],
  ["b", "café"],
]);

test("joins a node table by the column that matches most, and keeps codes as text", async () => {
  const joined = await readNodes(network, "Places\nzip;name;lat\n01234;b;48,5\n99999;other;1\n75001;cafe\u0301;NA\n");
  expect(joined.attributes).toEqual({ zip: [null, "01234", "75001"], lat: [null, 48.5, null] });
  expect(noteOf(joined, "nodes").count).toBe(2);
  expect(network.attributes).toBeUndefined();
});

test.each([
  ["a,x\nb,y\n", {}, { column_2: ["x", "y", null] }],
  ["id,group\na\nb,y\n", {}, { group: [null, "y", null] }],
  ["id,name,group,note\na,,,\nb,,y,\ncafé,,,\n", {}, { group: [null, "y", null] }],
  ["boss,name\na,b\nb,café\n", { id: "name" }, { boss: [null, "a", "b"] }],
  ["id,n\n\u00A0a\u00A0,\u00A01\nb,2e3\n", {}, { n: [1, 2000, null] }],
  ['id,n\na,"1,234"\nb,NA\n', {}, { n: ["1,234", "NA", null] }],
  ['id,n\na,"1,234"\nb,"0,5"\n', {}, { n: [1.234, 0.5, null] }],
  ["id,n\na,9007199254740993\nb,1\n", {}, { n: ["9007199254740993", "1", null] }],
  ["id;n\na;717.710\nb;1.200\n", {}, { n: ["717.710", "1.200", null] }],
  ["id;n\na;717.710\nb;0,5\n", {}, { n: [717710, 0.5, null] }],
  ["id,n\na,#N/A\nb,2\ncafé,NULL\n", {}, { n: [null, 2, null] }],
  ["id,n\na,-1\nother,text\n", {}, { n: [-1, null, null] }],
  ["a,n\nb,1\n", { id: "a" }, { n: [null, 1, null] }],
  [workbook({ Edges: sheetOf(["a", "b"]), Nodes: sheetOf(["id", "size"], ["a", 2]) }), {}, { size: [2, null, null] }],
])("reads case %#", async (input, options, attributes) => {
  expect((await readNodes(network, input, options)).attributes).toEqual(attributes);
});

test("gives a label's first row to its nodes on both sides", async () => {
  const joined = await readNodes(fromRows([["a", "a"]], { bipartite: true }), "id,n\na,1\na,2\nb,3\nb,4\n");
  expect(joined.attributes).toEqual({ n: [1, 1] });
  expect(noteOf(joined, "nodes").message).toMatch(/Matched 2 of 2 nodes .* Ignored 1 later row /);
});

test("refuses more values than the limit, though the table is small", async () => {
  const many = fromRows(Array.from({ length: 5000 }, (_, at) => [`a${at}`, `b${at}`]));
  await expect(readNodes(many, `a0${",1".repeat(7000)}\n`)).rejects.toMatchObject({ code: "too-large" });
});

test.each([
  ["", "empty"],
  ["id,group\nx,1\n", "ambiguous-columns"],
  ["id,group\na,1\nb,2,3\ncafé,4\n", "bad-row"],
])("refuses %j as %s", async (text, code) => {
  await expect(readNodes(network, text)).rejects.toMatchObject({ code });
});
