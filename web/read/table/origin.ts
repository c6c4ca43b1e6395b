import type { RowEdges } from "../../network/rows.js";
import type { Network } from "../../types.js";
import { bytesOf } from "../bytes.js";
import type { Layout } from "./edge-list.js";

/** UTF-8 text as the core takes it, a piece at a time: the Text of cpp/read/text.hpp. */
export interface Text {
  length: number;
  subarray(start: number, end: number): Uint8Array;
}

/** What a network keeps of its table, to write the user's own rows again. */
export interface Origin<Held = Text> {
  text: Held;
  layout: Layout;
  names?: string[];
  rowEdges: RowEdges;
}

/** The same network with its table in a Blob, which threads share where they would each copy bytes. */
export function withSharedOrigin(network: Network): Network {
  const origin = network.origin as Origin<Uint8Array<ArrayBuffer>> | undefined;
  return origin ? { ...network, origin: { ...origin, text: new Blob([origin.text]) } } : network;
}

/** Only a browser's workers have this. */
declare const FileReaderSync: (new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer }) | undefined;

/** A Blob's text. A worker reads it as it is asked for, and so never holds a large table again. */
async function textOf(blob: Blob): Promise<Text> {
  if (typeof FileReaderSync === "undefined") return bytesOf(blob);
  const reader = new FileReaderSync();
  let [offset, held] = [0, new Uint8Array()];
  return {
    length: blob.size,
    subarray(start, end) {
      if (start < offset || end > offset + held.length) {
        [offset, held] = [start, new Uint8Array(reader.readAsArrayBuffer(blob.slice(start, end + 2 ** 22)))];
      }
      return held.subarray(start - offset, end - offset);
    },
  };
}

/** A network's origin, ready for the core. */
export async function originOf(network: Network): Promise<Origin | undefined> {
  const origin = network.origin as Origin<Uint8Array | Blob> | undefined;
  return origin && { ...origin, text: "size" in origin.text ? await textOf(origin.text) : origin.text };
}
