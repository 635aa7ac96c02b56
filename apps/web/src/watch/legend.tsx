import { formatNumber } from "@bearings/messages";
import { learnText } from "@bearings/messages/learn";
import type { ReactNode } from "react";
import { css, usePalette } from "../canvas/palette.ts";
import { useStore } from "../state/store.ts";
import type { Heat } from "../worker/heat.ts";
import { type Layers, layers } from "./layers.ts";

interface Props {
  readonly heat?: Heat;
  readonly hasRoute?: boolean;
  readonly hasDistance?: boolean;
}

/** The key to the colours. Each entry also switches its layer. */
export function Legend({ heat, hasRoute = true, hasDistance = hasRoute }: Props): ReactNode {
  const shown = useStore(layers);
  const palette = usePalette();
  const swatches: Partial<Record<keyof Layers, string>> = {
    frontier: css(palette.frontier),
    visited: css(palette.visited),
    ...(hasRoute && { route: css(palette.route) }),
    ...(hasDistance && { distance: `linear-gradient(90deg, ${palette.heat.map(css).join()})` }),
  };
  return (
    <fieldset className="legend" aria-label={learnText.layers()}>
      {(Object.keys(swatches) as (keyof Layers)[]).map((layer) => (
        <label key={layer}>
          <input
            type="checkbox"
            checked={shown[layer]}
            onChange={({ target }) => layers.set({ ...shown, [layer]: target.checked })}
          />
          <span className={`swatch swatch-${layer}`} style={{ background: swatches[layer] }} />
          {learnText[`${layer}Layer`]()}
          {layer === "distance" && heat && <small>0–{formatNumber(Math.round(heat.farthest))}</small>}
        </label>
      ))}
    </fieldset>
  );
}
