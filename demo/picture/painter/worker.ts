// The worker that paints. Neither compiling shaders nor drawing a frame can hold up the page.
import fontAddress from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url";
import { expose } from "comlink";
import { type Pane, paneTitles } from "../scene.js";
import { type Pen, writeLabels } from "./labels.js";
import { planLegend } from "./legend.js";
import { type Marks, marksOf } from "./marks.js";
import { lensOf, pointOf, radiusOf, type View } from "./view.js";
import { renderer } from "./webgl.js";

const inter = new FontFace("Inter", `url("${fontAddress}")`, { weight: "100 900" });
(self as unknown as Document).fonts.add(inter);
// Without it, the labels stay in the system's font.
const fontLoaded = inter.load().catch(() => undefined);

const known: Partial<View> = {};
let marks: Partial<Record<Pane, Marks>> = {};
let screen: Pen | undefined;
let frame: number | undefined;

const viewNow = (): View | undefined => (known.scene && known.width && known.height ? (known as View) : undefined);

function paint(pen: Pen, view: View, extraHeight = 0): void {
  const { pixelRatio, theme, focus, hovered } = view;
  const [lens, render] = [lensOf(view), renderer()];
  Object.assign(pen.canvas, { width: view.width * pixelRatio, height: (view.height + extraHeight) * pixelRatio });
  pen.scale(pixelRatio, pixelRatio);
  pen.fillStyle = theme.paper;
  pen.fillRect(0, 0, view.width, view.height + extraHeight);
  view.panes.forEach((pane, index) => {
    const own = (marks[pane] ??= marksOf(view, pane));
    pen.save();
    pen.translate(index * (view.width - lens.width), index * (view.height - lens.height));
    if (render) pen.drawImage(render(own, lens, pixelRatio, theme.paper), 0, 0, lens.width, lens.height);
    const first = [hovered, focus && "node" in focus ? focus.node : undefined].filter((node) => node !== undefined);
    writeLabels(pen, view.showLabels ? [...first, ...own.labelled] : first, view, lens);
    if (view.panes.length > 1) pen.fillText(paneTitles[pane], 10, 18);
    pen.restore();
  });
}

function update(change: Partial<View>): void {
  Object.assign(known, change);
  if ("scene" in change || "focus" in change || "theme" in change) marks = {};
  frame ??= requestAnimationFrame(() => {
    frame = undefined;
    const view = viewNow();
    if (screen && view) paint(screen, view);
  });
}

const painter = {
  update,

  /** Takes over the page's canvas, and says whether it can draw. */
  start(canvas: OffscreenCanvas): boolean {
    screen = canvas.getContext("2d") ?? undefined;
    void fontLoaded.then(() => update({}));
    // A reset of the graphics driver leaves this canvas blank too.
    canvas.addEventListener("contextrestored", () => update({}));
    return renderer() !== undefined;
  },

  /** The node at a point of a pane, or close by. */
  nodeAt(x: number, y: number): number | undefined {
    const view = viewNow();
    if (!view) return undefined;
    const lens = lensOf(view);
    let nearest: { node?: number; gap: number } = { gap: 8 };
    for (let node = 0; node < view.scene.whole.nodes; node++) {
      const [across, down] = pointOf(view.scene, lens, node);
      const gap = Math.hypot(across - x, down - y) - radiusOf(view.scene, node) * lens.magnify;
      if (gap < nearest.gap) nearest = { node, gap };
    }
    return nearest.node;
  },

  /** Where a node is in a pane. */
  pointOf(node: number): [number, number] | undefined {
    const view = viewNow();
    return view && pointOf(view.scene, lensOf(view), node);
  },

  /** The picture as it is on screen, at print resolution and with its legend. */
  async png(names: string[]): Promise<Blob> {
    await fontLoaded;
    const [view, pen] = [viewNow(), new OffscreenCanvas(1, 1).getContext("2d")];
    if (!view || !pen) throw new Error("The picture is not ready yet.");
    const legend = planLegend(pen, names, view.width);
    paint(pen, { ...view, hovered: undefined, pixelRatio: 3000 / Math.max(view.width, view.height) }, legend.height);
    legend.write(view.height, view.theme);
    return pen.canvas.convertToBlob();
  },
};

export type Painter = typeof painter;
expose(painter);
