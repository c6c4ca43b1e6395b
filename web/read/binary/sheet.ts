import { EdgesiftError } from "../../error.js";
import { requireFairUnpacking } from "../gzip.js";
import { type Element, parseXml } from "../xml.js";
import { csvCell, CsvText, dateText, numberText } from "./csv.js";
import { textOf, type Workbook } from "./workbook.js";

/** How much of a sheet to read, and how to write its numbers. */
export interface SheetOptions {
  mostRows: number;
  /** The `decimal` option. */
  decimal?: string;
}

/** A sheet, without the empty columns on either side. */
export interface Sheet {
  /** Its lines are the sheet's rows. */
  csv: Uint8Array<ArrayBuffer>;
  width: number;
}

const [sheetRows, sheetColumns] = [2 ** 20, 2 ** 14];

function fail(cause: string): never {
  throw new EdgesiftError("bad-format", `The workbook is damaged: ${cause}.`);
}

function cellText(
  { t: type = "n", s: style = "0" }: Element["attributes"],
  value: string,
  book: Workbook,
  decimal?: string,
): string {
  if (value === "") return "";
  if (type === "s") return book.strings[Number(value)] ?? fail("a cell's text is missing");
  if (type === "b") return value === "0" ? "FALSE" : "TRUE";
  if (type !== "n") return value;
  if (book.isDateStyle[Number(style)])
    return dateText(new Date(book.epoch + 1000 * Math.round(86_400 * Number(value))));
  // Excel writes 2.3 as 2.2999999999999998. Whole numbers keep their digits, as they may be long ids.
  return /^\d+$/.test(value) ? value : numberText(Number(value), decimal);
}

/** A number that, as text, could also have its thousands grouped. */
const doubtful = /^[1-9]\d{0,2}\.\d{3}$/;
/** Text that could make the table's reader take it so. */
const speaksForComma = /^[^\p{L}]*\d(,|\.\d{3}\.)\d/u;

/** The 0-based column of a reference such as "AB12". */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) > 64; at++) column = 26 * column + (reference.charCodeAt(at) & 31);
  return column - 1;
}

/** Reads the XML of a sheet. `packedSize` is that of the workbook. */
export function readSheet(
  xml: Uint8Array,
  book: Workbook,
  packedSize: number,
  { mostRows, decimal }: SheetOptions,
): Sheet {
  const rows: { number: number; line: string; last: number }[] = [];
  let row = { number: 0, line: "", last: 0 };
  const pieces: string[] = [];
  let [column, first, last, size, value] = [-1, Infinity, 0, 0, ""];
  let hasCommaText = false as boolean;
  const endCell = ({ attributes }: Element): void => {
    column = attributes.r === undefined ? column + 1 : columnOf(attributes.r);
    const text = cellText(attributes, value, book, decimal);
    value = "";
    if (text === "") return;
    if (column >= sheetColumns || column < row.last + Number(pieces.length > 0) || !(row.number <= sheetRows)) {
      fail("a cell is out of place");
    }
    requireFairUnpacking((size += column - row.last + text.length), packedSize);
    const isNumber = (attributes.t ?? "n") === "n";
    hasCommaText ||= !isNumber && speaksForComma.test(text);
    // A NUL holds the place of the zero that would settle such a number.
    pieces.push(",".repeat(column - row.last) + csvCell(text) + (isNumber && doubtful.test(text) ? "\0" : ""));
    row.last = column;
    first = Math.min(first, column);
    last = Math.max(last, column);
  };
  const handlers = {
    row: {
      open({ attributes }: Element) {
        row = { number: Number(attributes.r ?? row.number + 1), line: "", last: 0 };
        column = -1;
      },
      close() {
        // Joined, and not added up, so that the row is one flat string.
        if (pieces.length > 0) rows.push(Object.assign(row, { line: pieces.splice(0).join("") }));
      },
    },
    v: { close: ({ text }: Element) => (value = text) },
    t: { close: (element: Element) => (value += textOf(element)) },
    c: { close: endCell },
  };
  parseXml(xml, handlers, () => rows.length > mostRows);

  const text = new CsvText(packedSize);
  let written = 0;
  for (const { number, line, last: end } of rows.slice(0, mostRows)) {
    while (++written < number) text.addLine("");
    text.addLine(line.slice(first).replaceAll("\0", hasCommaText ? "0" : "") + ",".repeat(last - end));
  }
  return { csv: text.finish(), width: Math.max(0, last - first + 1) };
}
