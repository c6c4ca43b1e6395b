import { labelOf } from "../network/rows.js";
import type { Attributes, Network } from "../types.js";
import { withAddedNames } from "./names.js";

/** A network's nodes, as the formats that list them need them. */
export interface NodeTable {
  /** Distinct. */
  ids: readonly string[];
  /** The label, the side as networkx's `bipartite`, and then the attributes. */
  columns: (readonly [name: string, values: Attributes[string]])[];
}

/** Ids are those that the nodes came with, else their labels, else numbers: the first that are distinct and allowed. */
export function nodeTable(
  { labels, side, attributes = {} }: Network,
  isAllowed: (id: string) => boolean = () => true,
): NodeTable {
  const areDistinct = (ids: readonly string[]): boolean =>
    (ids === labels && !side) || new Set(ids).size === labels.length;
  const fit = (ids?: readonly string[]): readonly string[] | undefined =>
    ids?.every((id) => id !== "" && isAllowed(id)) && areDistinct(ids) ? ids : undefined;
  const own = fit(attributes.id?.map(labelOf));
  const others = Object.entries(attributes).filter(([name]) => !own || name !== "id");
  const first: NodeTable["columns"] = [["label", labels], ...(side ? [["bipartite", Array.from(side)] as const] : [])];
  const reserved = ["id", ...first.map(([name]) => name)];
  const names = withAddedNames(
    reserved,
    others.map(([name]) => name),
  ).slice(reserved.length);
  return {
    ids: own ?? fit(labels) ?? labels.map((_, node) => `n${node}`),
    columns: [...first, ...others.map(([, values], at) => [names[at] ?? "", values] as const)],
  };
}

/** A node's values by name, without those that it lacks. */
export function valuesOfNode({ columns }: NodeTable, node: number): Record<string, string | number | boolean> {
  const found: Record<string, string | number | boolean> = {};
  for (const [name, { [node]: value = null }] of columns) {
    if (value === null) continue;
    // Assigning to this one name would not make a field.
    if (name === "__proto__") Object.defineProperty(found, name, { value, enumerable: true, writable: true });
    else found[name] = value;
  }
  return found;
}
