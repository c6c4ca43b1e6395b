import { EdgesiftError } from "../../error.js";
import { labelOf } from "../../network/rows.js";
import type { ReadOptions } from "../options.js";
import { namedEnds } from "../table/names.js";
import { type Collected, Collector } from "./collector.js";
import { Direction, setAttribute } from "./graph.js";

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const fieldsOf = (value: unknown): Fields => (isObject(value) ? value : {});

/** networkx writes a tuple as an array. */
const idOf = (value: unknown): string => (Array.isArray(value) ? value.map(idOf).join() : labelOf(value));

/** A node's id: d3's and networkx's `id`, or graphology's `key`. */
const ownId = (node: unknown): unknown => (isObject(node) ? (node.id ?? node.key) : node);

/** Calls `visit` for an item's own fields, and for those of the `attributes` where graphology keeps them. */
function forEachField(item: Fields, visit: (name: string, value: unknown) => void): void {
  for (const name in item) if (name !== "attributes") visit(name, item[name]);
  if (isObject(item.attributes)) for (const name in item.attributes) visit(name, item.attributes[name]);
}

/** Adds the nodes, and returns their ids. */
function addNodes(graph: Collector, nodes: readonly unknown[]): string[] {
  return Array.from(nodes, (item, position) => {
    const id = idOf(ownId(item) ?? position);
    graph.addNode(id);
    forEachField(fieldsOf(item), (name, value) => {
      const isValue = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
      const isId = (name === "id" || name === "key") && value === ownId(item);
      const isIndex = name === "index" && value === position;
      if (isValue && !isId && !isIndex && !Number.isNaN(value)) setAttribute(graph, position, name, value);
    });
    return id;
  });
}

/** The fields that hold a link's ends. */
function endKeys(link: unknown, { source, target }: ReadOptions): string[] {
  const keys = Object.keys(fieldsOf(link));
  const [named] = namedEnds(keys);
  const usual = Array.isArray(link) ? [0, 1] : named ? [keys[named.source], keys[named.target]] : ["source", "target"];
  return [source ?? usual[0], target ?? usual[1]].map(String);
}

/**
 * How to find the id that an end stands for. Ends are ids, unless some are not and all are positions, as in d3's older
 * files. Nodes without ids go by their positions, or else by their names. After a simulation, ends are the nodes.
 */
function idFinder(
  nodes: readonly unknown[],
  ids: readonly string[],
  someEnd: (test: (end: unknown) => boolean) => boolean,
): (end: unknown) => string | undefined {
  const isNode = (end: unknown): end is Fields => isObject(end) && !Array.isArray(end);
  const isPosition = (end: unknown): end is number => Number.isInteger(end) && (end as number) in nodes;
  const byPosition = (end: unknown): string | undefined => (isPosition(end) ? ids[end] : undefined);
  const byId = (end: unknown): string => idOf(isNode(end) ? (ownId(end) ?? end.index) : end);
  if (nodes.every((node) => ownId(node) !== undefined)) {
    if (someEnd((end) => !isPosition(end))) return byId;
    const known = new Set(ids);
    return someEnd((end) => !known.has(idOf(end))) ? byPosition : byId;
  }
  const idsBy = (key: (node: unknown) => unknown): Map<unknown, string | undefined> =>
    new Map(nodes.map((node, position) => [key(node), ids[position]]));
  if (someEnd(isNode)) {
    const listed = idsBy((node) => node);
    return (end) => listed.get(end) ?? byId(end);
  }
  if (someEnd(isPosition)) return byPosition;
  const named = idsBy((node) => fieldsOf(node).name ?? fieldsOf(node).label);
  return (end) => (end === undefined ? undefined : named.get(end));
}

function directionOf({ directed, options }: Fields): number {
  const type = fieldsOf(options).type;
  if (directed === true || type === "directed" || type === "mixed") return Direction.directed;
  return directed === false || type === "undirected" ? Direction.undirected : Direction.unstated;
}

/** Reads `{ nodes, links }` or `{ nodes, edges }`, as d3, networkx and graphology have them. */
export function readNodeLink(data: unknown, options: ReadOptions): Collected {
  const fields = fieldsOf(data);
  const nodes = fields.nodes ?? [];
  const links = fields.links ?? fields.edges;
  if (!Array.isArray(nodes) || !Array.isArray(links)) {
    throw new EdgesiftError("bad-format", 'A node-link graph has an array "nodes", and an array "links" or "edges".');
  }
  const graph = new Collector(options.weight);
  const [sourceKey = "", targetKey = ""] = endKeys(links[0], options);
  const find = idFinder(nodes, addNodes(graph, nodes), (test) =>
    links.some((link) => test(fieldsOf(link)[sourceKey]) || test(fieldsOf(link)[targetKey])),
  );
  const direction = directionOf(fields);
  const structural = new Set([sourceKey, targetKey, "key", "id", "index", "undirected"]);
  const setField = (name: string, value: unknown): void => {
    if (value === undefined || structural.has(name)) return;
    graph.setOnEdge(name, typeof value === "number" ? value : labelOf(value));
  };
  for (const item of links) {
    const link = fieldsOf(item);
    graph.addEdge(
      find(link[sourceKey]),
      find(link[targetKey]),
      link.undirected === true ? Direction.undirected : direction,
    );
    forEachField(Array.isArray(item) ? (isObject(link[2]) ? link[2] : { weight: link[2] }) : link, setField);
  }
  return graph.finish();
}
