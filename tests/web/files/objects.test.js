// fromRows and fromGraph.
import * as arrow from "apache-arrow";
import * as d3 from "d3";
import { fromGraph, fromRows } from "edgesift";
import Graph from "graphology";
import { describe, expect, test } from "vitest";
import { edgesOf } from "./outcomes.js";

const failure = (code) => expect.objectContaining({ name: "EdgesiftError", code });

describe("fromRows", () => {
  test.each([
    [[{ to: "b", from: "a", n: 2 }], {}, "a-b:2"],
    [d3.csvParse("origin,destination,trips\n007,7,1e3"), {}, "007>7:1000"],
    [d3.csvParse("Source,Target,Type\na,b,Directed"), {}, "a>b:1"],
    [new Set([["a", "b", "2,5"]]), {}, "a-b:2.5"],
    [[{ pair: ["a", "b"], size: 9 }], { source: ({ pair }) => pair[0], target: ({ pair }) => pair[1] }, "a-b:1"],
    [[{ source: 1n, target: 2, cost: 4 }], { weight: ({ cost }) => 1 / cost }, "1-2:0.25"],
  ])("reads case %#", (rows, options, expected) => {
    expect(edgesOf(fromRows(rows, options))).toBe(expected);
  });

  test("numbers many labels in order of first appearance, whatever their size and script", () => {
    const labels = Array.from({ length: 9000 }, (_, at) => `${["", "\u{1F600}", "a long label, é "][at % 3]}${at}`);
    const network = fromRows(labels.slice(1).map((label, at) => [labels[at], label]));
    expect(network.labels).toEqual(labels);
    expect([...network.target]).toEqual([...labels.keys()].slice(1));
  });

  test.each([
    [[], "empty"],
    [[["a\0b", "c"]], "bad-row"],
    ["a,b", "bad-option"],
    [[{ source: "a", target: null }], "bad-row"],
    [[{ source: "a", target: "b", weight: null }], "bad-weight"],
    [[{ source: "a", target: "b", x: 1, y: 2 }], "ambiguous-columns"],
  ])("refuses %j as %s", (rows, code) => {
    expect(() => fromRows(rows)).toThrow(failure(code));
  });
});

describe("an Arrow table", () => {
  const ends = { source: ["a", "b"], target: BigInt64Array.of(9007199254740993n, 2n) };
  const withWeight = (weight) => arrow.tableFromArrays(ends).assign(new arrow.Table({ weight }));
  const decimals = (scale, ...words) =>
    arrow.makeVector(arrow.makeData({ type: new arrow.Decimal(scale, 38), length: 2, data: Uint32Array.from(words) }));

  test("is read across its batches, with dictionaries and 64-bit ids", () => {
    const table = withWeight(arrow.makeVector(Float32Array.of(0.5, 3)));
    expect(edgesOf(fromRows(table.concat(table.slice(1))))).toBe("a-9007199254740993:0.5 b-2:6");
  });

  test("may have decimals, as DuckDB's sums are", () => {
    expect([...fromRows(withWeight(decimals(0, 5, 0, 0, 0, 0, 1, 0, 0))).weight]).toEqual([5, 2 ** 32]);
    expect([...fromRows(withWeight(decimals(3, 1234, 0, 0, 0, 5, 0, 0, 0))).weight]).toEqual([1.234, 0.005]);
    expect(() => fromRows(withWeight(decimals(1, 5, 0, 0, 0, -1, -1, -1, -1)))).toThrow(failure("bad-weight"));
  });

  test("has no weight where it has a null", () => {
    expect(() => fromRows(withWeight(arrow.vectorFromArray([1, null])))).toThrow(failure("bad-weight"));
  });
});

describe("fromGraph", () => {
  test("takes a graphology graph, with its direction, its attributes and its lone nodes", () => {
    const graph = new Graph({ multi: true });
    graph.addNode("lone", { group: 1 });
    graph.mergeEdge("a", "b", { weight: 2, cost: 5 });
    graph.addEdge("a", "b", { weight: 1, cost: 6 });
    expect(fromGraph(graph)).toMatchObject({ labels: ["lone", "a", "b"], attributes: { group: [1, null, null] } });
    expect(edgesOf(fromGraph(graph))).toBe("a>b:3");
    expect(edgesOf(fromGraph(graph, { weight: "cost", duplicates: "max" }))).toBe("a>b:6");
    graph.mergeUndirectedEdge("b", "c", { weight: 4 });
    expect(edgesOf(fromGraph(graph))).toBe("a>b:3 b>c:4 c>b:4");
  });

  test("takes d3's nodes and links, before and after a simulation", () => {
    const graph = { nodes: [{ name: "a" }, { name: "b" }], links: [{ source: 1, target: 0, value: 2 }] };
    expect(edgesOf(fromGraph(graph))).toBe("b-a:2");
    d3.forceSimulation(graph.nodes).force("links", d3.forceLink(graph.links)).stop();
    expect(edgesOf(fromGraph(graph))).toBe("b-a:2");
  });

  test("takes NaN for a value that a node lacks", () => {
    const nodes = [NaN, 2].map((x, id) => ({ id, x }));
    expect(fromGraph({ nodes, links: [] }).attributes).toEqual({ x: [null, 2] });
  });

  test("refuses what is no graph", () => {
    expect(() => fromGraph([])).toThrow(failure("bad-option"));
  });
});
