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

/** The text that a packed table turns into, so that it takes the one path for tables and its columns come back. */
export class CsvText {
  private size = 0;
  private readonly pieces: Uint8Array[] = [];
  private pending = "";

  constructor(private readonly packedSize: number) {}

  addLine(line: string): void {
    this.pending += `${line}\n`;
    if (this.pending.length > 1 << 16) this.flush();
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.flush();
    return concatenate(this.pieces);
  }

  private flush(): void {
    const piece = new TextEncoder().encode(this.pending);
    requireFairUnpacking((this.size += piece.length), this.packedSize);
    this.pieces.push(piece);
    this.pending = "";
  }
}
