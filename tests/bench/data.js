import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { formats, nodeTable } from "./formats.js";
import { memberships, toCsv } from "./generate.js";
import { scratch } from "./scratch.js";

/** Five links an item make about two pairs a link, at every size. The comment says that there are two sides. */
function links({ weight: { length } }) {
  const pairs = memberships(length / 10, length / 5, length, { skews: [1, 1] });
  return Buffer.concat([Buffer.from("% bip\n"), toCsv({ ...pairs, weight: new Float64Array(length).fill(1) })]);
}

const makers = { ...formats, links, nodes: nodeTable };

/** A generated network, with its files. Each is written when it is first asked for. */
export function dataOf(edges) {
  const paths = new Map();
  return {
    edges,
    rows: edges.weight.length,
    async path(file) {
      if (!paths.has(file)) writeFileSync(paths.set(file, scratch(randomUUID())).get(file), await makers[file](edges));
      return paths.get(file);
    },
  };
}
