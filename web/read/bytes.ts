import { requireWithin } from "../core/limits.js";
import { EdgesiftError } from "../error.js";

/** What `readNetwork` reads. A string is the text itself, never a path. */
export type Input =
  | string
  | Blob
  | Response
  | ArrayBuffer
  | ArrayBufferView
  | ReadableStream<Uint8Array>
  | AsyncIterable<Uint8Array | string>;

/** The pieces, end to end. */
export function concatenate(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** Not every browser can iterate over a stream. */
export async function* piecesOf<Piece>(stream: ReadableStream<Piece>): AsyncGenerator<Piece> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

/** How a reading may end early. */
export interface Stops {
  signal?: AbortSignal;
  /** Given the first piece, the number of bytes after which the rest may be left unread. */
  enough?: (start: Uint8Array) => number;
}

async function drain(stream: AsyncIterable<Uint8Array | string>, stops: Stops): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const next of stream) {
    stops.signal?.throwIfAborted();
    const piece = await bytesOf(next);
    requireWithin("fileBytes", (size += piece.length), "bytes or more");
    if (piece.length > 0) pieces.push(piece);
    if (size >= (stops.enough?.(pieces[0] ?? piece) ?? Infinity)) break;
  }
  return concatenate(pieces);
}

/** The bytes of an input, which the caller does not share. Inputs are known by shape, whatever their realm. */
export async function bytesOf(input: Input, stops: Stops = {}): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof input === "string") return new TextEncoder().encode(input.slice(0, stops.enough?.(new Uint8Array())));
  if (Object(input) === input) {
    if ("byteLength" in input) {
      requireWithin("fileBytes", input.byteLength, "bytes");
      const view = ArrayBuffer.isView(input)
        ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
        : new Uint8Array(input);
      return new Uint8Array(view.subarray(0, stops.enough?.(view)));
    }
    if ("ok" in input) {
      if (!input.ok)
        throw new EdgesiftError("bad-format", `The response has the status ${input.status}, and so is not the file.`);
      return input.body ? bytesOf(input.body, stops) : new Uint8Array();
    }
    if ("arrayBuffer" in input) {
      const enough = stops.enough?.(await bytesOf(input.slice(0, 16))) ?? Infinity;
      const wanted = enough < input.size ? input.slice(0, enough) : input;
      requireWithin("fileBytes", wanted.size, "bytes");
      return new Uint8Array(await wanted.arrayBuffer());
    }
    if ("getReader" in input) return drain(piecesOf(input), stops);
    if (Symbol.asyncIterator in input) return drain(input, stops);
  }
  throw new EdgesiftError(
    "bad-option",
    "The input must be a Blob, a Response, a stream, bytes or text. Give objects to fromRows or fromGraph.",
  );
}
