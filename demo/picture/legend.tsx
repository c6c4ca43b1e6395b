import { counted, grouped } from "../words/numbers.js";
import { capitalised } from "../words/options.js";
import { type Drawing, legendOf } from "./drawing.js";
import type { Focus } from "./scene.js";

/** What the picture leaves out. */
function omissions({ cast: { stage }, scene, style }: Drawing): string[] {
  const { x, y, reach } = scene.places;
  const unplaced = style.exploded ? 0 : x.filter((across, node) => Number.isNaN(across + (y[node] ?? 0))).length;
  const remote = x.some((across, node) => Math.abs(across) > 1.1 * reach[0] || Math.abs(y[node] ?? 0) > 1.1 * reach[1]);
  return [
    remote && "Zoom out for the remote nodes.",
    stage.partial &&
      `“Before” and the nodes' sizes are of the heaviest ${grouped(stage.whole.length)} edges, and the communities are of the edges drawn.`,
    unplaced > 0 && `Left out for want of coordinates: ${counted(unplaced, "node")}.`,
  ].filter((text) => text !== false);
}

export function Legend({
  drawing,
  focus,
  onFocus,
}: {
  drawing: Drawing;
  focus: Focus;
  onFocus: (focus: Focus) => void;
}) {
  const { scene, style, cast } = drawing;
  const picked = focus && "colour" in focus ? focus.colour : undefined;
  return (
    <div class="legend">
      <div hidden={scene.count === 0}>
        <h3>{style.colourBy === "group" ? capitalised(cast.columns.group ?? "") : "Communities"}</h3>
        <p class="quiet">
          {style.colourBy === "group"
            ? "The largest groups, and their nodes."
            : "Found in the backbone by Louvain, and named by their main node."}
        </p>
      </div>
      <div>
        {legendOf(drawing).map((name, colour) => (
          <button aria-pressed={colour === picked} onClick={() => onFocus(colour === picked ? undefined : { colour })}>
            <i style={{ background: `var(--class-${colour})` }} />
            <span>{name}</span>
            <span class="quiet">{scene.classes[colour]?.size.toLocaleString("en-US")}</span>
          </button>
        ))}
      </div>
      {scene.agreement !== undefined && (
        <p id="agreement" class="quiet">
          <b>{scene.agreement.toFixed(2)}</b> agreement of communities with “{cast.columns.group}”, from 0 to 1
          (normalised mutual information).
        </p>
      )}
      <p class="quiet">
        Click a node for its edges. A pale node has no kept edge.
        {scene.backbone.directed && " An edge curves clockwise from its source, and has its target's colour."}
      </p>
      {omissions(drawing).map((text) => (
        <p class="quiet">{text}</p>
      ))}
    </div>
  );
}
