import { COMPASS, type CompassPoint } from "@bearings/core/internal/game";
import { playText } from "@bearings/messages/play";
import { type GameSession, hasSlants } from "@bearings/view-models/game";
import type { CSSProperties, ReactNode } from "react";
import { IconButton } from "../ui/button.tsx";

const POINTS = Object.keys(COMPASS) as CompassPoint[];

/** A button for each compass direction that the maze uses, around one that runs to the next junction. */
export function ArrowPad({ session }: { readonly session: GameSession }): ReactNode {
  const points = POINTS.filter((point) => hasSlants(session.maze) || !point.includes("-"));
  const placed = (point: CompassPoint): CSSProperties => {
    const { x, y } = COMPASS[point];
    return { gridColumn: 2 + x, gridRow: 2 + y, "--heading": `${Math.atan2(y, x)}rad` } as CSSProperties;
  };
  return (
    <div className="arrow-pad for-touch">
      {points.map((point) => (
        <span key={point} style={placed(point)}>
          <IconButton icon="arrow" label={playText[point]()} onClick={() => session.steer(point, "step")} />
        </span>
      ))}
      <span>
        <IconButton icon="run" label={playText.runOn()} onClick={() => session.runOnward()} />
      </span>
    </div>
  );
}
