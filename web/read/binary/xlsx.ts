import { EdgesiftError } from "../../error.js";
import type { Note } from "../../types.js";
import { listed, quoted } from "../../wording.js";
import { positionsOf } from "../table/columns.js";
import { readSheet, type Sheet, type SheetOptions } from "./sheet.js";
import { openWorkbook } from "./workbook.js";
import { unzip } from "./zip.js";

/** Which sheet to read, and how much of it. */
export interface SheetChoice extends SheetOptions {
  /** The `sheet` option. */
  sheet?: string;
  /** Without that, a sheet with such a name is preferred to the first. */
  likelyName: RegExp;
}

/** One sheet of an .xlsx workbook as CSV, with a note if there are others. */
export async function xlsxAsCsv(
  zip: Uint8Array<ArrayBuffer>,
  choice: SheetChoice,
): Promise<{ csv: Uint8Array<ArrayBuffer>; notes: Note[] }> {
  const book = await openWorkbook(zip);
  const names = book.sheets.map(({ name }) => name);
  const all = `The sheets are ${listed(names.map(quoted))}.`;
  const sheetAt = async (at: number): Promise<Sheet> =>
    readSheet(await unzip(zip, book.sheets[at]?.path ?? ""), book, zip.length, choice);
  if (choice.sheet !== undefined) {
    const [at] = positionsOf(choice.sheet, names);
    if (at !== undefined) return { csv: (await sheetAt(at)).csv, notes: [] };
    throw new EdgesiftError("bad-option", `\`sheet\` is ${quoted(choice.sheet)}, but there is no such sheet. ${all}`);
  }
  let at = Math.max(
    0,
    names.findIndex((name) => choice.likelyName.test(name)),
  );
  let sheet = await sheetAt(at);
  // One column is no table, so this is a cover.
  if (at === 0 && names.length > 1 && sheet.width < 2) sheet = await sheetAt(++at);
  const message = `Read the sheet ${quoted(names[at] ?? "")}. ${all} Set \`sheet\` for another.`;
  return { csv: sheet.csv, notes: names.length > 1 ? [{ code: "sheet", message }] : [] };
}
