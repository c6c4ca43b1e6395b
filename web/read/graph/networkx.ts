import type { ReadOptions } from "../options.js";
import { hasMark, linesOf } from "../table/preamble.js";
import { Collector } from "./collector.js";
import { Direction, type Graph } from "./graph.js";
import { numberNodes } from "./number-nodes.js";

const edge = /^([^ \t,;]+)[ \t,;]([^ \t,;]+)[ \t,;]\{(.*)\}$/;

/** A key and its value, which NumPy may have wrapped, as in np.float64(2.5). */
const entry = /(?:^|, )'([^']*)': (?:np\.\w+\()?(?:'([^']*)'|([^,)]*))/g;

/** Reads what networkx's write_edgelist writes: on each line two ends and a Python dictionary. */
export function readNetworkx(bytes: Uint8Array, options: ReadOptions): Graph {
  const graph = new Collector(options.weight);
  for (const { line, text } of linesOf(bytes)) {
    const [whole, source, target, entries = ""] = edge.exec(text.trim()) ?? [];
    if (!whole && hasMark(text)) continue;
    graph.addEdge(source, target, Direction.unstated, line);
    // matchAll would copy the pattern for each line.
    for (let found; (found = entry.exec(entries));) graph.setTextOnEdge(found[1] ?? "", found[2] ?? found[3] ?? "");
  }
  return { ...numberNodes(graph.finish()), fault: "The line is not two labels without spaces and a dictionary" };
}
