import { gunzipSync } from "fflate";
import { decompress } from "fzstd";
import {
  type ColumnData,
  type Compressors,
  parquetMetadata,
  parquetRead,
  parquetSchema,
  type SchemaElement,
} from "hyparquet";
import { EdgesiftError } from "../../error.js";
import { labelOf } from "../../network/rows.js";
import { csvCell, CsvText, dateText, numberText } from "./csv.js";
import { requireReadable } from "./parquet-pages.js";

const compressors: Compressors = {
  GZIP: (page, size) => gunzipSync(page, { out: new Uint8Array(size) }),
  ZSTD: (page, size) => decompress(page, new Uint8Array(size)),
};

function cellOf(value: unknown, decimal?: string): string {
  if (typeof value === "number") return csvCell(numberText(value, decimal));
  if (value instanceof Date) return dateText(value);
  if (typeof value !== "object" || value === null) return csvCell(labelOf(value));
  return csvCell(JSON.stringify(value, (_, inner: unknown) => (typeof inner === "bigint" ? String(inner) : inner)));
}

/** Makes the library leave whole decimals as they are stored. They may be long ids, which a double would round. */
function keepDigits(element: SchemaElement): boolean {
  const isWhole = element.converted_type === "DECIMAL" && !element.scale && element.type !== "BYTE_ARRAY";
  if (isWhole) element.converted_type = element.logical_type = undefined;
  return isWhole;
}

/** A whole decimal: an integer, or its bytes in two's complement. */
function digitsOf(value: unknown): string {
  if (!ArrayBuffer.isView(value)) return labelOf(value);
  const bytes = value as Uint8Array;
  return String(
    BigInt.asIntN(
      8 * bytes.length,
      bytes.reduce((whole, byte) => (whole << 8n) + BigInt(byte), 0n),
    ),
  );
}

/** Gives a column's values one by one. */
function inTurn(chunks: readonly ColumnData[]): () => unknown {
  let [chunk, at] = [0, 0];
  return () => {
    for (; at === chunks[chunk]?.columnData.length; at = 0) chunk++;
    const values = chunks[chunk]?.columnData;
    if (!values) throw new Error("a column has too few values.");
    return values[at++] as unknown;
  };
}

async function convert(
  bytes: Uint8Array<ArrayBuffer>,
  mostRows: number,
  decimal?: string,
): Promise<Uint8Array<ArrayBuffer>> {
  const metadata = parquetMetadata(bytes.buffer);
  requireReadable(metadata, bytes);
  const text = new CsvText(bytes.length);
  const columns = parquetSchema(metadata).children.map(({ element }) => element);
  text.addLine(columns.map(({ name }) => csvCell(name)).join());
  const areDigits = columns.map(keepDigits);
  const writers = areDigits.map((isDigits) => (isDigits ? digitsOf : (value: unknown) => cellOf(value, decimal)));
  // A group at a time, so that only its values are held at once.
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const rowEnd = Math.min(rowStart + Number(group.num_rows), mostRows);
    const chunks = new Map(columns.map(({ name }) => [name, [] as ColumnData[]]));
    const onChunk = (chunk: ColumnData): unknown => chunks.get(chunk.columnName)?.push(chunk);
    if (rowEnd > rowStart) await parquetRead({ file: bytes.buffer, metadata, compressors, rowStart, rowEnd, onChunk });
    const readers = Array.from(chunks.values(), inTurn);
    for (; rowStart < rowEnd; rowStart++) {
      let line = "";
      readers.forEach((next, column) => (line += (column > 0 ? "," : "") + (writers[column]?.(next()) ?? "")));
      text.addLine(line);
    }
  }
  return text.finish();
}

/** A Parquet file's first rows as CSV, with a header. */
export async function parquetAsCsv(
  bytes: Uint8Array<ArrayBuffer>,
  mostRows: number,
  decimal?: string,
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return await convert(bytes, mostRows, decimal);
  } catch (thrown) {
    if (thrown instanceof EdgesiftError) throw thrown;
    throw new EdgesiftError("bad-format", `The Parquet file is damaged or cut short: ${(thrown as Error).message}`);
  }
}
