import type { Attributes, Note } from "../types.js";
import { counted, quoted } from "../wording.js";
import { type LabelText, textOf } from "./label-text.js";
import { firstsAlike } from "./numbering.js";
import { none, refuseNul, type Rows } from "./rows.js";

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
  refuseNul(label);
  return label.trim().normalize("NFC");
}

/** Whether each label in a piece of LabelText is in its final form. */
const isSettled = (piece: string): boolean => !/\s\0|\0[\s\0]|^[\s\0]/.test(piece) && piece.normalize() === piece;

/** Trims the labels and puts them in NFC. Where that makes one node of two, `renamed` gives each its new number. */
export function settleLabels(rows: Rows, side?: Uint8Array): Nodes & { renamed?: Uint32Array; text?: LabelText } {
  const given = { labels: rows.labels, side, attributes: rows.attributes };
  if (rows.labels.length === 0) return given;
  const givenText = rows.distinct ? textOf(rows.labels) : undefined;
  if (givenText?.every(isSettled)) return { ...given, text: givenText };

  const labels = rows.labels.map(canonical);
  const text = textOf(labels);
  const firsts: number[] = [];
  const renamed = firstsAlike(text, side);
  renamed.forEach((first, node) => {
    if (first !== none) renamed[node] = first === node ? firsts.push(node) - 1 : (renamed[first] ?? none);
  });
  return firsts.length === labels.length
    ? { ...given, labels, text }
    : { ...takeNodes({ ...given, labels }, firsts), renamed };
}

/** A note if some labels differ only by case. */
export function caseNotes({ labels, side }: Nodes, text = textOf(labels)): Note[] {
  const folded = text.map((piece) => piece.toLowerCase());
  if (folded.every((piece, at) => piece === text[at])) return [];
  const firsts = firstsAlike(folded, side);
  const twins = firsts.filter((first, node) => first !== node);
  if (twins.length === 0) return [];
  const example = [twins[0], firsts.findIndex((first, node) => first !== node)].map((node = 0) =>
    quoted(labels[node] ?? ""),
  );
  const message = `Kept apart ${counted(twins.length, "pair")} of labels that differ only by case, such as ${example.join(" and ")}.`;
  return [{ code: "label-case", message, count: twins.length }];
}
