import { adjustedLogP } from "../backbone/adjusted.js";
import type { Backbone } from "../types.js";

/** The Column of cpp/write/columns.hpp, with its name. */
export interface AddedColumn {
  name: string;
  kind: "number" | "fromLog" | "log10" | "flag";
  /** By scored edge. */
  values?: Float64Array | Int8Array;
}

/** What every format adds to an edge. */
export function addedColumns({ scores, cut }: Backbone, all: boolean): AddedColumn[] {
  const kept: AddedColumn[] = all ? [{ name: "kept", kind: "flag" }] : [];
  if ("value" in scores) return [{ name: "score", kind: "number", values: scores.value }, ...kept];
  return [
    { name: "p", kind: "fromLog", values: scores.logP },
    { name: "log10_p", kind: "log10", values: scores.logP },
    { name: "p_adjusted", kind: "fromLog", values: adjustedLogP(scores, cut) },
    ...(scores.sign ? [{ name: "sign", kind: "number", values: scores.sign } as const] : []),
    ...kept,
  ];
}
