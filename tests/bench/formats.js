// A generated network in each form that can be read.
import { gzipSync } from "node:zlib";
import { tableFromArrays } from "apache-arrow";
import { backbone, readNetwork, writeNetwork } from "edgesift";
import { parquet, workbook } from "../web/files/packed.js";
import { labelsOf, toCsv } from "./generate.js";

const bytesOf = (text) => new TextEncoder().encode(text);
const times = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join("");
const eachNode = (edges, write) => labelsOf(edges).map(write).join("");
const eachEdge = ({ source, target, weight }, write) =>
  times(weight.length, (edge) => write(source[edge], target[edge], weight[edge], edge));
const numbered = (edges) => eachEdge(edges, (from, to, value) => `${from + 1} ${to + 1} ${value}\n`);

function columnsOf(edges) {
  const labels = labelsOf(edges);
  const named = (ends) => Array.from(ends, (node) => labels[node]);
  return { source: named(edges.source), target: named(edges.target), weight: edges.weight };
}

function objectsOf(edges) {
  const { source, target, weight } = columnsOf(edges);
  return source.map((label, edge) => ({ source: label, target: target[edge], value: weight[edge] }));
}

const writtenAs = (format) => async (edges) => {
  const whole = backbone(await readNetwork(toCsv(edges)), { fraction: 1 });
  return new Uint8Array(await (await writeNetwork(whole, { format })).arrayBuffer());
};

/** Only the weights carry over: they fill the cells beside the diagonal. */
function matrix({ weight }) {
  const side = Math.ceil(Math.sqrt(weight.length)) + 1;
  let next = 0;
  const cells = (row) => times(side, (column) => `,${row === column ? 0 : (weight[next++] ?? 0)}`);
  return bytesOf(times(side, (column) => `,n${column}`) + times(side, (row) => `\nn${row}${cells(row)}`));
}

function xlsx(edges) {
  const text = (place, node) => `<c r="${place}" t="s"><v>${node}</v></c>`;
  const row = (from, to, value, at) =>
    `<row r="${at}">${text(`A${at}`, from)}${text(`B${at}`, to)}<c r="C${at}"><v>${value}</v></c></row>`;
  return workbook(
    { Edges: eachEdge(edges, (from, to, value, edge) => row(from, to, value, edge + 1)) },
    { strings: eachNode(edges, (label) => `<si><t>${label}</t></si>`) },
  );
}

function gml(edges) {
  const nodes = eachNode(edges, (label, node) => `  node [\n    id ${node}\n    label "${label}"\n  ]\n`);
  const edge = (from, to, value) => `  edge [\n    source ${from}\n    target ${to}\n    value ${value}\n  ]\n`;
  return bytesOf(`graph [\n${nodes}${eachEdge(edges, edge)}]\n`);
}

function pajek(edges) {
  const nodes = eachNode(edges, (label, node) => `${node + 1} "${label}"\n`);
  return bytesOf(`*Vertices ${edges.nodes}\n${nodes}*Edges\n${numbered(edges)}`);
}

function matrixMarket(edges) {
  const size = `${edges.nodes} ${edges.nodes} ${edges.weight.length}`;
  return bytesOf(`%%MatrixMarket matrix coordinate real general\n${size}\n${numbered(edges)}`);
}

function networkx(edges) {
  const names = labelsOf(edges).map((label) => label.replaceAll(" ", "_"));
  return bytesOf(eachEdge(edges, (from, to, value) => `${names[from]} ${names[to]} {'weight': ${value}}\n`));
}

/** Each gives the bytes of a file. */
export const formats = {
  CSV: (edges) => toCsv(edges),
  "gzipped CSV": (edges) => gzipSync(toCsv(edges)),
  "a matrix": matrix,
  Pajek: pajek,
  "Matrix Market": matrixMarket,
  GML: gml,
  "a networkx list": networkx,
  JSON: writtenAs("json"),
  GraphML: writtenAs("graphml"),
  GEXF: writtenAs("gexf"),
  xlsx,
  Parquet: (edges) => parquet(columnsOf(edges)),
};

/** Each gives what the call of that name takes. */
export const values = {
  fromArrays: ({ source, target, weight }) => ({ source, target, weight }),
  fromRows: objectsOf,
  "fromRows, Arrow": (edges) => tableFromArrays(columnsOf(edges)),
  fromGraph: (edges) => ({ nodes: labelsOf(edges).map((id) => ({ id })), links: objectsOf(edges) }),
};

export const nodeTable = (edges) =>
  bytesOf(`id,group,x,y\n${eachNode(edges, (label, node) => `${label},g${node % 9},${node % 97},${node % 89}\n`)}`);
