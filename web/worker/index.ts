// The library's calls, off the main thread. Each is async and takes a `signal` among its options.
import { splitOptions } from "../backbone/plan.js";
import { entriesOf, networkOf } from "../judge/items.js";
import { collectGraph } from "../network/graph-input.js";
import { type RowOptions, valuesOfRows } from "../network/row-values.js";
import { networkOptions } from "../network/rules.js";
import { pick } from "../options.js";
import { bytesOf, type Stops } from "../read/bytes.js";
import { enoughForHead } from "../read/format.js";
import type * as Api from "../shared.js";
import { edgeRows } from "../write/edge-rows.js";
import { plainGraph } from "../write/plain-graph.js";
import { checkControl, Connection } from "./connection.js";
import type { CallName } from "./protocol.js";
import { spreadScoring } from "./spread.js";

export * from "../shared.js";

/** What every call of the worker entry takes among its options. */
export interface Control {
  /** Aborting it stops the call at once, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called with the share of the work that is done, by the calls that read or score. */
  readonly onProgress?: Api.OnProgress;
}

/** What `score` and `backbone` take besides. */
export interface ScoringControl extends Control {
  /** How many workers share `salience` or `fdsm`. By default one a core, up to 8. The result is the same. */
  readonly workers?: number;
}

const main = /* @__PURE__ */ new Connection();

async function run<Result>(name: CallName, subject: unknown, options: Control = {}): Promise<Result> {
  return (await main.run({ name, subject, options })) as Result;
}

/** A stream that stalls must not hold up a cancel. */
function unlessAborted<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      reject(signal?.reason as Error);
    };
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** A function cannot cross to the worker, so it is run here, for every label. */
function withPlainGroups(items: (Api.Network | Api.Backbone)[], options: Api.SummaryOptions & Control): Control {
  const { groups } = Object(options) as Api.SummaryOptions;
  if (typeof groups !== "function") return options;
  const labels = [...new Set(items.map((item) => networkOf(item).labels))].flat();
  return { ...options, groups: new Map(labels.map((label) => [label, groups(label)])) } as Control;
}

/** An input in a form that reaches the worker. A Blob crosses without a copy; streams do not cross everywhere. */
async function crossing(input: Api.Input, stops: Stops): Promise<Api.Input> {
  if (input instanceof Blob || typeof input === "string" || ArrayBuffer.isView(input)) return input;
  checkControl(stops);
  return unlessAborted(bytesOf(input, stops), stops.signal);
}

/** Reads a network from a file, a response, a stream, bytes or text. */
export async function readNetwork(input: Api.Input, options: Api.ReadOptions & Control = {}): Promise<Api.Network> {
  return run("readNetwork", await crossing(input, { signal: options.signal }), options);
}

/** Tells a file's format from its head and, for an edge list, gives its first rows and the roles of its columns. */
export async function preview(input: Api.Input, options: Api.ReadOptions & Control = {}): Promise<Api.Preview> {
  return run("preview", await crossing(input, { signal: options.signal, enough: enoughForHead }), options);
}

/** The same network, with the columns of a node table among its `attributes`. */
export async function readNodes(
  network: Api.Network,
  input: Api.Input,
  options: Api.NodeOptions & Control = {},
): Promise<Api.Network> {
  const rest = [await crossing(input, { signal: options.signal })];
  return (await main.run({ name: "readNodes", subject: network, options, rest })) as Api.Network;
}

/** Makes a network from objects, arrays or an Arrow table. Accessors run on the calling thread. */
export async function fromRows<Row>(
  rows: Iterable<Row>,
  options: RowOptions<Row> & Control = {},
): Promise<Api.Network> {
  const values = valuesOfRows(rows, { ...options, signal: undefined, onProgress: undefined } as RowOptions<Row>);
  return run("fromValues", values, { ...pick(options, networkOptions), signal: options.signal });
}

/** Makes a network from a graphology graph, or from `{ nodes, links }`. It is walked on the calling thread. */
export async function fromGraph(graph: Api.GraphInput, options: Api.GraphOptions & Control = {}): Promise<Api.Network> {
  const collected = collectGraph(graph, { ...options, signal: undefined, onProgress: undefined } as Api.GraphOptions);
  return run("fromCollected", collected, options);
}

/** Makes a network from arrays of node indices. */
export function fromArrays(arrays: Api.EdgeArrays, options?: Api.NetworkOptions & Control): Promise<Api.Network> {
  return run("fromArrays", arrays, options);
}

/** Gives every edge a p-value or a rank. */
export function score<Name extends Api.MethodName = "disparity">(
  network: Api.Network,
  options?: Api.ScoreOptions<Name> & ScoringControl,
): Promise<Api.ScoresOf<Name>> {
  return spreadScoring(main, network, options ?? {}) as Promise<Api.ScoresOf<Name>>;
}

/** Cuts scored edges. The worker still has the scores, so only the kept edges are copied. */
export function select<Kind extends Api.Scores>(scores: Kind, cut?: Api.Cut & Control): Promise<Api.Backbone<Kind>> {
  return run("select", scores, cut);
}

/** Scores a network and cuts it. */
export async function backbone<Name extends Api.MethodName = "disparity">(
  network: Api.Network,
  options?: Api.BackboneOptions<Name> & ScoringControl,
): Promise<Api.Backbone<Api.ScoresOf<Name>>> {
  const { signal, workers, ...rest }: ScoringControl = options ?? {};
  const { scoring, cut } = splitOptions(network, rest);
  return run("select", await spreadScoring(main, network, { ...scoring, signal, workers }), { ...cut, signal });
}

/** Measures a backbone, or a whole network. */
export async function summarize(
  item: Api.Backbone | Api.Network,
  options: Api.SummaryOptions & Control = {},
): Promise<Api.Summary> {
  return run("summarize", item, withPlainGroups([item], options));
}

/** The counts and shares over the whole range of cuts, with one suggested. */
export function sweep(scores: Api.Scores, options?: Api.SweepOptions & Control): Promise<Api.SweepRow[]> {
  return run("sweep", scores, options);
}

/** Sets networks and backbones side by side. */
export async function compare(items: Api.Items, options: Api.SummaryOptions & Control = {}): Promise<Api.Comparison> {
  return run(
    "compare",
    items,
    withPlainGroups(
      entriesOf(items).map(([, item]) => item),
      options,
    ),
  );
}

/** Measures how uneven each node's weights are. */
export function heterogeneity(
  network: Api.Network,
  options?: Api.HeterogeneityOptions & Control,
): Promise<Api.Heterogeneity> {
  return run("heterogeneity", network, options);
}

/** A paragraph for a paper's methods section, or the sources that it cites. */
export function describe(result: Api.Backbone, options?: Api.DescribeOptions & Control): Promise<string> {
  return run("describe", result, options);
}

async function adjustedFor(result: Api.Backbone, options: Control, owner: string): Promise<Float64Array | undefined> {
  return (await main.run({ name: "adjustedFor", subject: result, options, rest: [owner] })) as Float64Array | undefined;
}

/** One object for each kept edge, or with `all: true` for each scored edge. They are made on the calling thread. */
export async function toRows<Kind extends Api.Scores>(
  result: Api.Backbone<Kind>,
  options: Api.RowsOptions & Control = {},
): Promise<Api.EdgeRow<Kind>[]> {
  return edgeRows(result, await adjustedFor(result, options, "toRows"), options);
}

/** The same edges with every node, for graphology and for d3. */
export async function toGraph<Kind extends Api.Scores>(
  result: Api.Backbone<Kind>,
  options: Api.RowsOptions & Control = {},
): Promise<Api.PlainGraph<Kind>> {
  return plainGraph(result, await adjustedFor(result, options, "toGraph"), options);
}

/** Writes a backbone as a file. */
export function writeNetwork(result: Api.Backbone, options?: Api.WriteOptions & Control): Promise<Blob> {
  return run("writeNetwork", result, options);
}
