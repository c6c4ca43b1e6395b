import { EdgesiftError } from "../error.js";
import type { Attributes, Note } from "../types.js";
import { counted, quoted } from "../wording.js";
import { none, type Rows } from "./rows.js";

export interface Nodes {
  labels: readonly string[];
  side?: Uint8Array;
  attributes?: Attributes;
}

/** The nodes at these indices, with their sides and attributes. */
export function takeNodes({ labels, side, attributes }: Nodes, indices: ArrayLike<number>): Nodes {
  const columns = Object.entries(attributes ?? {}).map(
    ([name, values]) => [name, Array.from(indices, (node) => values[node] ?? null)] as const,
  );
  return {
    labels: Array.from(indices, (node) => labels[node] ?? ""),
    ...(side && { side: Uint8Array.from(indices, (node) => side[node] ?? 0) }),
    ...(attributes && { attributes: Object.fromEntries(columns) }),
  };
}

/** Nodes that are called by their indices. */
export function numberedNodes(count: number): Nodes {
  const labels = new Array<string>(count);
  for (let node = 0; node < count; node++) labels[node] = String(node);
  return { labels };
}

/** Labels of printable ASCII, with no space at either end, are in their final form. */
const mayChange = /[^ -~]|^ | $|^$/;

function canonical(label: string): string {
  if (!mayChange.test(label)) return label;
  if (label.includes("\0")) throw new EdgesiftError("bad-row", `The label ${quoted(label)} holds a NUL character.`);
  return label.trim().normalize("NFC");
}

/** Trims the labels and puts them in NFC. Where that makes one node of two, `renamed` gives each its new number. */
export function settleLabels(rows: Rows, side: Uint8Array | undefined): Nodes & { renamed?: Uint32Array } {
  const given = { labels: rows.labels, side, attributes: rows.attributes };
  if (rows.distinct && rows.labels.every((label) => label !== "" && canonical(label) === label)) return given;

  const labels = rows.labels.map(canonical);
  const numbers = [new Map<string, number>(), new Map<string, number>()] as const;
  const firsts: number[] = [];
  const renamed = new Uint32Array(labels.length);
  labels.forEach((label, node) => {
    const known = numbers[side?.[node] ? 1 : 0];
    let number = label === "" ? none : known.get(label);
    if (number === undefined) known.set(label, (number = firsts.push(node) - 1));
    renamed[node] = number;
  });
  return firsts.length === labels.length
    ? { ...given, labels }
    : { ...takeNodes({ ...given, labels }, firsts), renamed };
}

/** A note if some labels differ only by case. */
export function caseNotes({ labels, side }: Nodes): Note[] {
  const firsts = new Map<string, string>();
  const twins: [string, string][] = [];
  const keyOf = (folded: string, node: number): string => (side?.[node] ? `\0${folded}` : folded);
  const lowerCase: number[] = [];
  labels.forEach((label, node) => {
    const folded = label.toLowerCase();
    if (folded === label) return void lowerCase.push(node);
    const first = firsts.get(keyOf(folded, node));
    if (first === undefined) firsts.set(keyOf(folded, node), label);
    else twins.push([first, label]);
  });
  for (const node of firsts.size > 0 ? lowerCase : []) {
    const label = labels[node] ?? "";
    const first = firsts.get(keyOf(label, node));
    if (first !== undefined) twins.push([first, label]);
  }
  const [example] = twins;
  if (!example) return [];
  const message = `Kept apart ${counted(twins.length, "pair")} of labels that differ only by case, such as ${example.map(quoted).join(" and ")}.`;
  return [{ code: "label-case", message, count: twins.length }];
}
