/** Labels with a NUL after each, in pieces. One call on a piece is far faster than one on each of its labels. */
export type LabelText = string[];

const labelsInPiece = 256;

export function textOf(labels: readonly string[]): LabelText {
  const pieces: LabelText = [];
  for (let at = 0; at < labels.length; at += labelsInPiece) {
    pieces.push(`${labels.slice(at, at + labelsInPiece).join("\0")}\0`);
  }
  return pieces;
}
