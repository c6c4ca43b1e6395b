// The parts of an Excel workbook (ECMA-376) that its cells depend on.
import { EdgesiftError } from "../../error.js";
import { type Element, type Handlers, parseXml } from "../xml.js";
import { unzip } from "./zip.js";

/** A workbook, with its sheets still packed. */
export interface Workbook {
  /** The visible sheets that have cells, in their order. */
  sheets: { name: string; path: string }[];
  /** The texts that cells share. */
  strings: string[];
  /** By style: whether it shows a number as a date or a time. */
  isDateStyle: boolean[];
  /** The time of day 0, in milliseconds. */
  epoch: number;
}

/** The text of a `t` element, unless it is only a guide to pronunciation. */
export function textOf({ text, parent }: Element): string {
  if (parent?.name === "rPh") return "";
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** The ranges of built-in formats for dates and times. The second and the last are East Asian. */
const dateFormats = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
] as const;

/** `code` is the workbook's own definition of the format, if it has one. */
function showsDate(format: number, code?: string): boolean {
  if (code === undefined) return dateFormats.some(([first, last]) => format >= first && format <= last);
  return /[dmyhs]/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|General/gi, ""));
}

/** Opens an .xlsx file. */
export async function openWorkbook(zip: Uint8Array<ArrayBuffer>): Promise<Workbook> {
  const parse = async (path: string | undefined, handlers: Handlers): Promise<void> => {
    const part = path === undefined ? undefined : await unzip(zip, path);
    if (part?.length) parseXml(part, handlers);
  };
  const parts: { id?: string; kind?: string; path: string }[] = [];
  await parse("xl/_rels/workbook.xml.rels", {
    Relationship: {
      open({ attributes: { Id: id, Type: type = "", Target: target = "" } }) {
        parts.push({
          id,
          kind: type.split("/").pop(),
          path: target.startsWith("/") ? target.slice(1) : `xl/${target}`,
        });
      },
    },
  });
  const pathOf = (kind: string): string | undefined => parts.find((part) => part.kind === kind)?.path;

  const book: Workbook = { sheets: [], strings: [], isDateStyle: [], epoch: Date.UTC(1899, 11, 30) };
  await parse("xl/workbook.xml", {
    workbookPr: {
      open({ attributes }) {
        if (/^(1|true)$/.test(attributes.date1904 ?? "")) book.epoch = Date.UTC(1904, 0, 1);
      },
    },
    sheet: {
      open({ attributes }) {
        const { name = "", state = "visible" } = attributes;
        const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
        const part = parts.find((other) => other.id === id && other.kind === "worksheet");
        if (part && state === "visible") book.sheets.push({ name, path: part.path });
      },
    },
  });
  if (book.sheets.length === 0) {
    throw new EdgesiftError(
      "bad-format",
      "This zip file is not an .xlsx workbook. Unzip it, or save it as .xlsx or CSV.",
    );
  }

  let string = "";
  await parse(pathOf("sharedStrings"), {
    si: { open: () => (string = ""), close: () => book.strings.push(string) },
    t: { close: (element) => (string += textOf(element)) },
  });
  const codes = new Map<string | undefined, string | undefined>();
  await parse(pathOf("styles"), {
    numFmt: {
      open: ({ attributes, parent }) =>
        parent?.name === "numFmts" && codes.set(attributes.numFmtId, attributes.formatCode),
    },
    xf: {
      open({ attributes: { numFmtId: format }, parent }) {
        if (parent?.name === "cellXfs") book.isDateStyle.push(showsDate(Number(format), codes.get(format)));
      },
    },
  });
  return book;
}
