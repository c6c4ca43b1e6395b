import { requireWithin } from "../core/limits.js";
import { EdgesiftError } from "../error.js";
import { checkOptions, type OptionTable } from "../options.js";
import { chooseColumns, columnsNote } from "../read/table/columns.js";
import { directionByType } from "../read/table/gephi-type.js";
import { isTypeName } from "../read/table/names.js";
import { readOptions } from "../read/options.js";
import type { Values } from "./from-values.js";
import { LabelPacker } from "./label-packer.js";
import { labelOf } from "./rows.js";
import { type NetworkOptions, networkOptions } from "./rules.js";

/** A column: its name, its 0-based position, or a function of the row. */
export type Column<Row> = string | number | ((row: Row, index: number) => unknown);

/** The options of `fromRows`. Columns that are left out are told from their names. */
export interface RowOptions<Row> extends NetworkOptions {
  readonly source?: Column<Row>;
  readonly target?: Column<Row>;
  /** `false` counts rows. */
  readonly weight?: Column<Row> | false;
  /** The decimal mark of weights that are text. */
  readonly decimal?: "." | ",";
}

const rowOptions: OptionTable<RowOptions<never>> = {
  source: { ...readOptions.source, callback: true },
  target: { ...readOptions.target, callback: true },
  weight: { ...readOptions.weight, callback: true },
  decimal: readOptions.decimal,
  ...networkOptions,
};

interface ArrowTable<Row> {
  numRows: number;
  schema: { fields: { name: string; type: { scale?: number } }[] };
  get(row: number): Row;
  getChild(name: string): { get(row: number): unknown };
}

/** Gives a column's value in the row at a position. */
type Cells = (row: number) => unknown;

/** Objects, arrays or an Arrow table, seen as columns. */
interface Frame<Row> {
  count: number;
  /** Absent where rows are arrays. */
  names?: string[];
  width: number;
  row(index: number): Row;
  column(position: number): Cells;
}

const sampleSize = 100;

/** Arrow holds a decimal, such as a sum from DuckDB, as words whose `toString` gives its digits without the point. */
function fromDecimal(value: unknown, scale: number): unknown {
  if (!ArrayBuffer.isView(value)) return value;
  const digits = (value as Uint32Array).toString();
  return scale === 0 ? digits : Number(`${digits}e${-scale}`);
}

function arrowFrame<Row>(table: ArrowTable<Row>): Frame<Row> {
  const names = table.schema.fields.map(({ name }) => name);
  const column = (position: number): Cells => {
    const { name = "", type } = table.schema.fields[position] ?? {};
    const vector = table.getChild(name);
    const scale = type?.scale;
    return scale === undefined ? (row) => vector.get(row) : (row) => fromDecimal(vector.get(row), scale);
  };
  return { count: table.numRows, names, width: names.length, row: (index) => table.get(index), column };
}

function frameOf<Row>(input: Iterable<Row>): Frame<Row> {
  const given: unknown = input;
  if (typeof given !== "object" || given === null || !(Symbol.iterator in given)) {
    throw new EdgesiftError(
      "bad-option",
      "fromRows takes an array of objects, or an Arrow table. Give text to readNetwork.",
    );
  }
  if ("getChild" in given && "schema" in given) return arrowFrame(given as unknown as ArrowTable<Row>);
  const rows: readonly Row[] = Array.isArray(input) ? input : [...input];
  const keys = [...new Set(rows.slice(0, sampleSize).flatMap((row) => Object.keys(row ?? {})))];
  const cells = rows as readonly (Record<string, unknown> | null | undefined)[];
  return {
    count: rows.length,
    names: Array.isArray(rows[0]) ? undefined : keys,
    width: keys.length,
    row: (index) => rows[index] as Row,
    column(position) {
      const key = keys[position] ?? "";
      return (row) => cells[row]?.[key];
    },
  };
}

/** Finds the columns of the user's rows, and runs their accessors. */
export function valuesOfRows<Row>(rows: Iterable<Row>, options: RowOptions<Row>): Values {
  checkOptions(options, rowOptions, "fromRows");
  const frame = frameOf(rows);
  if (frame.count === 0) throw new EdgesiftError("empty", "There are no rows.");
  requireWithin("rows", frame.count, "rows");

  // An accessor takes part as one more column, so that the other roles are told in the usual way.
  const columns = Array.from({ length: frame.width }, (_, position) => frame.column(position));
  const names = frame.names && [...frame.names];
  const place = <Other>(role: string, column: Column<Row> | Other): string | number | Other => {
    if (typeof column !== "function") return column;
    const accessor = column as (row: Row, index: number) => unknown;
    names?.push(`(${role} accessor)`);
    return columns.push((row) => accessor(frame.row(row), row)) - 1;
  };
  const wanted = {
    source: place("source", options.source),
    target: place("target", options.target),
    weight: place("weight", options.weight),
  };
  const sample = (position: number): string[] =>
    Array.from({ length: Math.min(frame.count, sampleSize) }, (_, row) => labelOf(columns[position]?.(row)));
  const byAccessor = [options.source, options.target].some((column) => typeof column === "function");
  const roles = chooseColumns({ names, width: columns.length, sample, weightByNameOnly: byAccessor }, wanted);

  const read = <Value>(position: number, convert: (cell: unknown) => Value): Value[] => {
    const values = new Array<Value>(frame.count);
    for (let row = 0; row < frame.count; row++) values[row] = convert(columns[position]?.(row));
    return values;
  };
  const typeColumn = names?.findIndex(isTypeName) ?? -1;
  const types = typeColumn < 0 ? [] : read(typeColumn, (cell) => labelOf(cell).trim().toLowerCase());
  const count = (type: string): number => types.filter((other) => other === type).length;
  const ends = new LabelPacker();
  for (let row = 0; row < frame.count; row++) {
    ends.add(labelOf(columns[roles.source]?.(row)));
    ends.add(labelOf(columns[roles.target]?.(row)));
  }
  return {
    ends: ends.finish(),
    weight:
      roles.weight === undefined
        ? undefined
        : read(roles.weight, (cell) => (typeof cell === "number" ? cell : labelOf(cell))),
    decimal: options.decimal,
    directed:
      directionByType({ directedRows: count("directed"), undirectedRows: count("undirected") }, options) ??
      roles.directed,
    notes: [columnsNote(roles, names, columns.length)],
  };
}
