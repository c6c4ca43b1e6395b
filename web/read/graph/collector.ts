import { requireWithin } from "../../core/limits.js";
import { LabelPacker, type PackedLabels } from "../../network/label-packer.js";
import { type Graph, numberOrText, type Value } from "./graph.js";
import { chooseWeightKey, mayBeWeightKey, type WantedWeight, weightNotes } from "./weight-key.js";

type Weight = number | string;

/** A graph whose ids are yet to be numbered. That takes the core, which the worker entry's caller does not have. */
export interface Collected extends Omit<Graph, "ids" | "source" | "target"> {
  /** The ids in the list of nodes. `attributes` go by this list. */
  nodes: PackedLabels;
  nodeLines: (number | undefined)[];
  nodeDefaults: Map<string, Value>;
  /** Each edge's source and then its target. */
  ends: PackedLabels;
}

/** Gathers a graph from nodes and edges that come one at a time, in any order. */
export class Collector {
  readonly attributes: Graph["attributes"] = new Map();
  readonly nodeDefaults = new Map<string, Value>();
  private readonly nodes = new LabelPacker();
  private readonly nodeLines: (number | undefined)[] = [];
  private readonly ends = new LabelPacker();
  private readonly edgeDefaults = new Map<string, Weight>();
  /** Every attribute of the edges; with its values if it could be the weight. */
  private readonly edgeColumns = new Map<string, Weight[] | null>();
  private readonly directions: number[] = [];
  private readonly lines: number[] = [];

  constructor(private readonly wanted: WantedWeight) {}

  /** Adds to the list of nodes, and returns the node's number. */
  addNode(id = "", line?: number): number {
    requireWithin("nodes", this.nodeLines.push(line), "nodes or more");
    this.nodes.add(id);
    return this.nodeLines.length - 1;
  }

  addEdge(source: string | undefined, target: string | undefined, direction: number, line?: number): void {
    requireWithin("rows", this.directions.push(direction), "rows or more");
    this.ends.add(source ?? "");
    this.ends.add(target ?? "");
    if (line !== undefined) this.lines.push(line);
  }

  /** Sets an attribute of the latest edge. Two different values, as in a dynamic graph, make no weight. */
  setOnEdge(name: string, value: Weight): void {
    const column = this.edgeColumn(name);
    if (!column) return;
    const edge = this.directions.length - 1;
    const earlier = column[edge] ?? value;
    column[edge] = Object.is(earlier, value) ? value : `${String(earlier).slice(0, 20)}, then ${value}`;
  }

  /** The same for a value that a program wrote as text. Most attributes are no weights, and are not parsed. */
  setTextOnEdge(name: string, text: string): void {
    if (this.edgeColumn(name)) this.setOnEdge(name, numberOrText(text));
  }

  setEdgeDefault(name: string, value: Weight): void {
    this.edgeColumn(name);
    this.edgeDefaults.set(name, value);
  }

  finish(): Collected {
    const { attributes, nodeLines, nodeDefaults, directions, lines } = this;
    const keys = [...this.edgeColumns.keys()];
    const key = chooseWeightKey(keys, this.wanted);
    const given = (key !== undefined && this.edgeColumns.get(key)) || [];
    const fallback = (key === undefined ? undefined : this.edgeDefaults.get(key)) ?? 1;
    const missing = given.reduce<number>((count) => count - 1, directions.length);
    return {
      nodes: this.nodes.finish(),
      nodeLines,
      nodeDefaults,
      attributes,
      ends: this.ends.finish(),
      weight: missing > 0 ? directions.map((_, edge) => given[edge] ?? fallback) : given,
      directions: new Uint8Array(directions),
      lines: lines.length > 0 ? new Uint32Array(lines) : undefined,
      notes: weightNotes(keys, key, missing, String(fallback)),
    };
  }

  private edgeColumn(name: string): Weight[] | null {
    let column = this.edgeColumns.get(name);
    if (column === undefined) this.edgeColumns.set(name, (column = mayBeWeightKey(name, this.wanted) ? [] : null));
    return column;
  }
}
