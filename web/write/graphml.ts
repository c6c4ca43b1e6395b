import type { AddedColumn } from "./columns.js";
import { writeDocument } from "./document.js";
import { nodeTable } from "./nodes.js";
import type { WriteRequest } from "./request.js";
import { declaration, escaped, typeOf, typeOfAdded, valueElements } from "./xml.js";

/** The schema makes an id a name token. */
const isToken = (id: string): boolean => /^[\w.:-]+$/.test(id);

const key = (id: string, domain: string, name: string, type: string): string =>
  `  <key id="${id}" for="${domain}" attr.name="${escaped(name)}" attr.type="${type}"/>\n`;

const logOfLeastDouble = Math.log(2.3e-308);

/** A p too small for a double becomes 0, since igraph refuses a file that has one. */
const withinDoubles = (column: AddedColumn): AddedColumn =>
  column.kind === "fromLog"
    ? { ...column, values: column.values?.map((logP) => (logP < logOfLeastDouble ? -Infinity : logP)) }
    : column;

/** Writes GraphML. */
export function writeGraphml(request: WriteRequest): void {
  const { network } = request;
  const added = request.columns.map(withinDoubles);
  const { ids, columns } = nodeTable(network, isToken);
  // Gephi knows the label and the weight by their keys' ids.
  const keyOf = (column: number): string => (column === 0 ? "label" : `d${column}`);
  const keys = [
    ...columns.map(([name, values], at) => key(keyOf(at), "node", name, typeOf(values))),
    key("weight", "edge", "weight", "double"),
    ...added.map((column) => key(column.name, "edge", column.name, typeOfAdded(column))),
  ];
  const data = (id: string, value: string): string => `<data key="${id}">${value}</data>`;
  writeDocument(
    { ...request, columns: added },
    {
      head:
        `${declaration}<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n${keys.join("")}` +
        `  <graph edgedefault="${network.directed ? "directed" : "undirected"}">\n`,
      node: (node) =>
        `    <node id="${ids[node] ?? ""}">${valueElements(columns, node, (at, value) => data(keyOf(at), value))}</node>\n`,
      middle: "",
      edge: `    <edge source="$s" target="$t">${data("weight", "$w")}${added.map(({ name }) => data(name, "$c")).join("")}</edge>\n`,
      ids: [...ids],
      separator: "",
      tail: "  </graph>\n</graphml>\n",
    },
  );
}
