import { EdgesiftError } from "../../error.js";
import type { ReadOptions } from "../options.js";
import type { Element } from "../xml.js";
import { Collector } from "./collector.js";
import { Direction, type Graph, numberOrText, setAttribute, type Value } from "./graph.js";
import { numberNodes } from "./number-nodes.js";
import { typedValue } from "./typed-value.js";

/** The declaration of an attribute. */
interface Attribute {
  name: string;
  type?: string;
}

const attributeOf = ({ attributes: { title, id, type } }: Element): Attribute => ({ name: title ?? id ?? "", type });
const classOf = (attribute: Element): "node" | "edge" =>
  attribute.parent?.attributes.class === "edge" ? "edge" : "node";

function hexColour({ hex, r, g, b }: Element["attributes"]): string {
  return hex ?? `#${[r, g, b].map((part) => Number(part).toString(16).padStart(2, "0")).join("")}`;
}

/** Reads a GEXF file. Nodes inside nodes are part of the one graph, and times are ignored. */
export async function readGexf(text: Uint8Array, options: ReadOptions): Promise<Graph> {
  const { parseXml } = await import("../xml.js");
  const graph = new Collector(options.weight);
  const declared = { node: new Map<string | undefined, Attribute>(), edge: new Map<string | undefined, Attribute>() };
  const openNodes: number[] = [];
  let edgeType: string | undefined;
  const setOnNode = (owner: Element | undefined, name: string, value: Value): void => {
    if (owner?.name === "node") setAttribute(graph, openNodes.at(-1) ?? 0, name, value);
  };

  parseXml(text, {
    gexf: { open: () => (edgeType = "undirected") },
    graph: { open: ({ attributes }) => (edgeType &&= attributes.defaultedgetype ?? edgeType) },
    attribute: {
      open: (attribute) => declared[classOf(attribute)].set(attribute.attributes.id, attributeOf(attribute)),
    },
    default: {
      close({ parent: attribute, text: value }) {
        if (!attribute) return;
        const { name, type } = attributeOf(attribute);
        if (classOf(attribute) === "edge") graph.setEdgeDefault(name, numberOrText(value));
        else graph.nodeDefaults.set(name, typedValue(value, type));
      },
    },
    node: {
      open(node) {
        openNodes.push(graph.addNode(node.attributes.id, node.line));
        if (node.attributes.label !== undefined) setOnNode(node, "label", node.attributes.label);
      },
      close: () => openNodes.pop(),
    },
    edge: {
      open({ attributes: { source, target, weight, type = edgeType }, line }) {
        // A mutual edge runs both ways, which is what an undirected one does among arcs.
        const direction = type?.toLowerCase() === "directed" ? Direction.directed : Direction.undirected;
        graph.addEdge(source, target, direction, line);
        if (weight !== undefined) graph.setTextOnEdge("weight", weight);
      },
    },
    attvalue: {
      open({ attributes: { id, for: key = id, value = "" }, parent }) {
        const owner = parent?.parent;
        const attributes = owner?.name === "edge" ? declared.edge : declared.node;
        const { name, type }: Attribute = attributes.get(key) ?? { name: key ?? "" };
        if (owner?.name === "edge") graph.setTextOnEdge(name, value);
        else setOnNode(owner, name, typedValue(value, type));
      },
    },
    position: {
      open({ attributes, parent }) {
        for (const axis of ["x", "y", "z"]) {
          if (attributes[axis] !== undefined) setOnNode(parent, axis, numberOrText(attributes[axis]));
        }
      },
    },
    size: { open: ({ attributes, parent }) => setOnNode(parent, "size", typedValue(attributes.value ?? "", "float")) },
    color: { open: ({ attributes, parent }) => setOnNode(parent, "color", hexColour(attributes)) },
  });
  if (edgeType === undefined) throw new EdgesiftError("bad-format", "The file has no GEXF graph.");
  return numberNodes(graph.finish());
}
