import { kernel } from "../core/kernel.js";
import { none } from "./rows.js";

/** Labels with a NUL after each, in pieces. One call on a piece is far faster than one on each of its labels. */
export type LabelText = string[];

const labelsInPiece = 256;

const numberLabels =
  kernel<(request: { pieces: Uint8Array[]; numbersOnly: true }) => { numbers: Uint32Array }>("numberLabels");

export function textOf(labels: readonly string[]): LabelText {
  const pieces: LabelText = [];
  for (let at = 0; at < labels.length; at += labelsInPiece) {
    pieces.push(`${labels.slice(at, at + labelsInPiece).join("\0")}\0`);
  }
  return pieces;
}

/** For each node, the first of its side that has the same text; `none` for an empty one. */
export function firstsAlike(text: LabelText, side?: Uint8Array): Uint32Array {
  const encoder = new TextEncoder();
  const { numbers } = numberLabels({ pieces: text.map((piece) => encoder.encode(piece)), numbersOnly: true });
  const firsts = new Int32Array(2 * numbers.length).fill(-1);
  return numbers.map((number, node) => {
    if (number === none) return none;
    const at = 2 * number + (side?.[node] ?? 0);
    if (firsts[at] === -1) firsts[at] = node;
    return firsts[at] ?? node;
  });
}
