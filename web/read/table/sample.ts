import { kernel } from "../../core/kernel.js";
import type { Text } from "./origin.js";

/** A row of a table, split by the core. */
export interface SampleRow {
  line: number;
  /** Trimmed, and without the apostrophe that guards a formula. */
  cells: string[];
  /** Whether each cell is a number. */
  numeric: boolean[];
}

/** How many rows a table's layout is told from. */
export const sampleSize = 100;

const copyRows = kernel<
  (request: { text: Text; delimiter: string; firstLine: number; positions: Uint32Array }) => {
    cells: string[];
    numeric: Uint8Array;
    widths: Uint32Array;
    lines: Uint32Array;
  }
>("copyRows");

/** The rows at these ascending positions, counted from `firstLine`. Empty rows do not count. */
export function rowsAt(
  text: Text,
  start: { delimiter: string; firstLine: number },
  positions: Uint32Array,
): SampleRow[] {
  const { cells, numeric, widths, lines } = copyRows({ text, ...start, positions });
  let end = 0;
  return Array.from(lines, (line, row) => {
    const begin = end;
    end += widths[row] ?? 0;
    const own = cells.slice(begin, end).map((cell) => cell.trim());
    return { line, cells: own, numeric: own.map((_, column) => numeric[begin + column] === 1) };
  });
}

/** The first rows from `firstLine` on. */
export function firstRows(text: Text, delimiter: string, firstLine: number, count = sampleSize): SampleRow[] {
  return rowsAt(
    text,
    { delimiter, firstLine },
    new Uint32Array(count).map((_, row) => row),
  );
}

/** The number of cells, but for empty ones at the end. */
export const filledWidth = ({ cells }: SampleRow): number => cells.findLastIndex(Boolean) + 1;

/** Whether a cell is a word: not a number, and not a way to say that one is missing. */
export const isWord = ({ cells, numeric }: SampleRow, column: number): boolean =>
  !numeric[column] &&
  /\p{L}/u.test(cells[column] ?? "") &&
  !/^([+-]?inf(inity)?|#?n\/?a|nan|null|none)$/i.test(cells[column] ?? "");

/** The number of cells that are not empty. */
export const filledCells = ({ cells }: SampleRow): number => cells.filter(Boolean).length;

/** The commonest of some numbers; the largest, if several are. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a, timesA], [b, timesB]) => timesB - timesA || b - a)[0]?.[0] ?? 0;
}
