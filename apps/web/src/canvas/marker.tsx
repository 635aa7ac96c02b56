import type { Maze } from "@bearings/core";
import { boardOf, endsOf } from "@bearings/core/internal/maze";
import type { CSSProperties, ReactNode } from "react";

/** More goals than this would cover the map, and slow the page. */
const MOST_GOALS_MARKED = 256;

interface MarkerProps {
  readonly maze: Maze;
  readonly position: number;
  /** If this is given, the marker is half-way between the two positions. */
  readonly and?: number;
  readonly kind: "start" | "goal" | "current" | "rejected" | "cursor" | "player" | "ghost";
  readonly children?: ReactNode;
}

/** Something that stands on a position, above the canvas. It stays visible however far the view zooms out. */
export function Marker({ maze, position, and = position, kind, children }: MarkerProps): ReactNode {
  const [one, other] = [position, and].map((end) => boardOf(maze).grid.centre(end));
  const [x, y] = [(one.x + other.x) / 2, (one.y + other.y) / 2];
  return (
    <span className={`marker marker-${kind}`} style={{ "--x": x, "--y": y } as CSSProperties}>
      {children}
    </span>
  );
}

export function EndMarkers({ maze }: { readonly maze: Maze }): ReactNode {
  const { start, goals } = endsOf(maze);
  return (
    <>
      {[...new Set(goals.slice(0, MOST_GOALS_MARKED))].map((goal) => (
        <Marker key={goal} maze={maze} position={goal} kind="goal" />
      ))}
      <Marker maze={maze} position={start} kind="start" />
    </>
  );
}
