import { requireWithin } from "../core/limits.js";
import { refuseNul } from "./rows.js";

/** Labels as UTF-8 with a NUL after each, in pieces that end where a label does. */
export type PackedLabels = Uint8Array[];

/** So small that the labels' strings die young, which costs the garbage collector nothing. */
const pieceSize = 8192;

/** Packs labels as they come, for the core to number. That is faster than a Map, and than cloning them to a worker. */
export class LabelPacker {
  private readonly pieces: PackedLabels = [];
  private size = 0;
  private pending: string[] = [];
  private pendingSize = 0;

  add(label: string): void {
    refuseNul(label);
    this.pending.push(label);
    if ((this.pendingSize += label.length + 1) > pieceSize) this.flush();
  }

  finish(): PackedLabels {
    this.flush();
    return this.pieces;
  }

  private flush(): void {
    this.pending.push("");
    const piece = new TextEncoder().encode(this.pending.join("\0"));
    requireWithin("fileBytes", (this.size += piece.length), "bytes of labels or more");
    this.pieces.push(piece);
    [this.pending, this.pendingSize] = [[], 0];
  }
}
