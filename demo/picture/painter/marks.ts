import { max } from "d3-array";
import { rgb } from "d3-color";
import { colourCount, type Pane } from "../scene.js";
import { radiusOf, type View } from "./view.js";

/** One pane's nodes and edges, as the shaders' attributes. */
export interface Marks {
  edges: { ends: number[]; thickness: number[]; colour: number[] };
  nodes: { place: number[]; radius: number[]; colour: number[] };
  curved: boolean;
  /** The nodes in full colour, or all if there are none, the most important first. */
  labelled: number[];
}

export function marksOf({ scene, focus, theme }: View, pane: Pane): Marks {
  const { source, target, weight, directed } = scene[pane];
  const { x, y } = scene.places;
  const palette = theme.colours.map((text) => rgb(text)).map(({ r, g, b }) => [r / 255, g / 255, b / 255]);
  const paint = (colour: number | undefined, opacity: number): number[] => [...(palette[colour ?? 0] ?? []), opacity];
  const placeOf = (node: number): number[] => [x[node] ?? NaN, y[node] ?? NaN];
  const isPlaced = (node: number): boolean => placeOf(node).every(Number.isFinite);
  const inFocus = (node: number): boolean =>
    !focus || ("node" in focus ? node === focus.node : scene.colour[node] === focus.colour);

  const lit = new Set(focus && "node" in focus ? [focus.node] : []);
  const edges: Marks["edges"] = { ends: [], thickness: [], colour: [] };
  const heaviest = max([...scene.whole.weight, ...weight]) ?? 0;
  // The more edges, the fainter each, so that a crowd still shows its shape.
  const opacity = Math.min(0.7, Math.max(0.1, 12 / Math.sqrt(weight.length)));
  source.forEach((from, edge) => {
    const to = target[edge] ?? 0;
    if (!isPlaced(from) || !isPlaced(to)) return;
    const shown = focus && "node" in focus ? inFocus(from) || inFocus(to) : inFocus(from) && inFocus(to);
    if (shown) lit.add(from).add(to);
    edges.ends.push(...placeOf(from), ...placeOf(to));
    edges.thickness.push(0.8 + 2 * Math.sqrt((weight[edge] ?? 0) / heaviest || 0));
    edges.colour.push(...(shown ? paint(scene.colour[to], focus ? 0.75 : opacity) : paint(colourCount, opacity / 5)));
  });

  const order = [...x.keys()].filter(isPlaced);
  order.sort(
    (one, other) => Number(lit.has(one)) - Number(lit.has(other)) || radiusOf(scene, one) - radiusOf(scene, other),
  );
  const nodes = {
    place: order.flatMap(placeOf),
    radius: order.map((node) => radiusOf(scene, node)),
    colour: order.flatMap((node) => (lit.has(node) ? paint(scene.colour[node], 1) : paint(colourCount, 0.35))),
  };
  return {
    edges,
    nodes,
    curved: directed,
    labelled: order.filter((node) => lit.size === 0 || lit.has(node)).reverse(),
  };
}
