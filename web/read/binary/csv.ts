import { labelOf } from "../../network/rows.js";
import { concatenate } from "../bytes.js";
import { requireFairUnpacking } from "../gzip.js";

/** A cell of CSV. Text cannot hold a NUL, which a column of bytes may have, so that becomes its visible symbol. */
export const csvCell = (text: string): string =>
  /[",\r\n\0]|^\s*[#%]/.test(text) ? `"${text.replaceAll('"', '""').replaceAll("\0", "␀")}"` : text;

/** A number as text that reads back unchanged under the `decimal` option. */
export const numberText = (value: number, decimal = "."): string =>
  decimal === "." ? labelOf(value) : labelOf(value).replace(".", decimal);

/** A date, with its time unless that is midnight. */
export const dateText = (date: Date): string =>
  Number.isNaN(date.getTime()) ? "" : date.toISOString().replace(/(T00:00:00)?(\.000)?Z$/, "");

const pieceSize = 1 << 16;

/** The text that a packed table turns into, so that it takes the one path for tables and its columns come back. */
export class CsvText {
  private readonly pieces: Uint8Array[] = [];
  private size = 0;
  private piece = new Uint8Array(pieceSize);
  private filled = 0;

  constructor(private readonly packedSize: number) {}

  add(text: string): void {
    const room = 3 * text.length;
    if (this.filled + room > this.piece.length) this.startPiece(Math.max(pieceSize, room));
    // Most cells are short and ASCII, and copying those costs less than a call of the encoder.
    const { piece, filled } = this;
    let at = 0;
    for (let code; at < text.length && (code = text.charCodeAt(at)) < 0x80; at++) piece[filled + at] = code;
    this.filled += at === text.length ? at : new TextEncoder().encodeInto(text, piece.subarray(filled)).written;
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.startPiece(0);
    return concatenate(this.pieces);
  }

  private startPiece(size: number): void {
    requireFairUnpacking((this.size += this.filled), this.packedSize);
    this.pieces.push(this.piece.slice(0, this.filled));
    [this.piece, this.filled] = [new Uint8Array(size), 0];
  }
}
