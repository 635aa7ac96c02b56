import type { Maze, Point } from "@bearings/core";
import { nearestGoal } from "@bearings/core/internal/game";
import { boardOf, endsOf } from "@bearings/core/internal/maze";
import { playText } from "@bearings/messages/play";
import type { CSSProperties, ReactNode } from "react";
import type { Camera } from "../canvas/camera.ts";
import { useChanges } from "../state/store.ts";

/** How far the middle of the pointer is from the edge of the view, in CSS pixels. */
const INSET = 18;

interface Props {
  readonly maze: Maze;
  readonly player: number;
  readonly camera: Camera;
}

/** While no goal is in view, a small star at the edge of the view, with an arrowhead towards the nearest one. */
export function GoalPointer({ maze, player, camera }: Props): ReactNode {
  useChanges(camera);
  const { width, height } = camera.view;
  const placeOf = (position: number): Point => camera.toView(boardOf(maze).grid.centre(position));
  const isInView = ({ x, y }: Point): boolean => x >= 0 && x <= width && y >= 0 && y <= height;
  if (width === 0 || endsOf(maze).goals.some((goal) => isInView(placeOf(goal)))) return null;

  const goal = placeOf(nearestGoal(maze, player));
  const inside = (value: number, length: number): number => Math.max(INSET, Math.min(value, length - INSET));
  const [x, y] = [inside(goal.x, width), inside(goal.y, height)];
  // It lies among the markers, which move with the drawing.
  const style = { left: x - camera.x, top: y - camera.y, "--heading": `${Math.atan2(goal.y - y, goal.x - x)}rad` };
  return (
    <span className="goal-pointer" role="img" aria-label={playText.goalPointer()} style={style as CSSProperties}>
      ★
    </span>
  );
}
