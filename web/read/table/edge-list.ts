import { kernel } from "../../core/kernel.js";
import type { RowPlace, Rows } from "../../network/rows.js";
import type { OnProgress } from "../../types.js";
import { counted } from "../../wording.js";
import type { ReadOptions } from "../options.js";
import { chooseColumns, columnsNote, type Roles } from "./columns.js";
import { directionByType, type TypeCounts } from "./gephi-type.js";
import { isAddedName, isMergedWeight, isTypeName } from "./names.js";
import type { Opening } from "./opening.js";
import type { Origin, Text } from "./origin.js";
import { declaredIn } from "./preamble.js";
import { filledWidth, rowsAt, type SampleRow } from "./sample.js";
import { findShape, type Shape } from "./shape.js";
import { refuseBuriedHeader, refuseHiddenHeader, spoilRepeatedHeaders } from "./stray-headers.js";

/** The Layout of cpp/read/table.hpp. */
export interface Layout extends Omit<Roles, "directed"> {
  delimiter: string;
  decimal?: string;
  firstLine: number;
  width: number;
  type?: number;
}

/** The Table of cpp/read/table.hpp. */
export interface Table extends TypeCounts {
  edges: Pick<Rows, "source" | "target" | "weight">;
  labels: string[];
  decimal: string;
}

/** Parses a table's rows in the core. */
export const readTable =
  kernel<(request: { text: Text; layout: Layout; onProgress?: OnProgress }) => Table>("readTable");

function faultOf(row: SampleRow, { width, source, target }: Layout): string | undefined {
  const { cells } = row;
  if (cells.length < width || filledWidth(row) > width)
    return `The row has ${counted(cells.length, "field")}, where the table has ${width}`;
  return cells[source] && cells[target] ? "The row repeats the header" : undefined;
}

function locate(text: Uint8Array, layout: Layout, positions: Uint32Array): RowPlace[] {
  return rowsAt(text, layout, positions).map((row) => ({
    line: row.line,
    weight: row.cells[layout.weight ?? -1],
    fault: faultOf(row, layout),
  }));
}

/** Whether this is a written table whose last column has the edges' weights, and the options leave it to say so. */
function hasMergedWeight(names: readonly string[] = [], { weight, duplicates }: ReadOptions): boolean {
  const [score = "", last = ""] = names.slice(-2);
  return (
    weight === undefined && duplicates === undefined && isMergedWeight(last) && isAddedName(score, names.length - 2)
  );
}

/** The roles of a table's columns, by the options, by name or by position. */
export function rolesIn({ names, width, rows }: Pick<Shape, "names" | "width" | "rows">, options: ReadOptions): Roles {
  const sample = (column: number): string[] => rows.map(({ cells }) => cells[column] ?? "");
  const roles = chooseColumns({ names, width, sample, mayBeMatrix: true }, options);
  return hasMergedWeight(names, options) ? { ...roles, weight: width - 1 } : roles;
}

/** Parses a table's edges. If a doubtful header then recurs among the labels, it starts again without one. */
export function parseEdges(
  opening: Opening,
  shape: Shape,
  options: ReadOptions,
): { shape: Shape; roles: Roles; layout: Layout; table: Table } {
  const { text, delimiter } = opening;
  const { firstLine, width, names } = shape;
  const roles = rolesIn(shape, options);
  const { source, target, weight } = roles;
  const type = names?.some(isTypeName) ? names.findIndex(isTypeName) : undefined;
  const layout = { delimiter, firstLine, width, source, target, weight, type, decimal: options.decimal };
  const table = readTable({ text, layout, onProgress: options.onProgress });
  if (shape.doubtful && [source, target].some((column) => table.labels.includes(names?.[column] ?? ""))) {
    return parseEdges(opening, findShape(opening, { ...options, header: false }), options);
  }
  return { shape, roles, layout: { ...layout, decimal: table.decimal }, table };
}

/** Reads a delimited table that has one edge a row. */
export function readEdgeList(opening: Opening, options: ReadOptions): Rows {
  const { text } = opening;
  const declared = declaredIn(opening.comments);
  const { shape, roles, layout, table } = parseEdges(opening, findShape(opening, options), options);
  const { names, width } = shape;
  if (!names && options.header === undefined && roles.weight === undefined) {
    refuseBuriedHeader(shape, table);
    refuseHiddenHeader(shape, roles, table);
  }
  if (names && roles.weight === undefined) spoilRepeatedHeaders(names, roles, table);
  return {
    ...table.edges,
    labels: table.labels,
    distinct: true,
    directed: directionByType(table, options) ?? declared.directed ?? roles.directed,
    bipartite: declared.bipartite,
    duplicates: hasMergedWeight(names, options) ? "max" : undefined,
    notes: [...shape.notes, columnsNote(roles, names, width)],
    locate: (positions) => locate(text, layout, positions),
    origin: options.keepRows === false ? undefined : (rowEdges): Origin => ({ text, layout, names, rowEdges }),
  };
}
