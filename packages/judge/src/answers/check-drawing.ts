import type { Point } from "@bearings/core";
import { boardOf, FLOOR, WALL } from "@bearings/core/internal/maze";
import type { Case } from "../cases/case.ts";
import { movesFrom, neighboursOf, type Tiles } from "../cases/plan.ts";
import type { Task } from "../task.ts";
import type { Drawing } from "./answer.ts";

/** What is wrong with a route that is drawn in the maze. */
export type DrawingFault =
  | { readonly kind: "undrawn" | "false-route" }
  | { readonly kind: "not-shortest"; readonly got: number; readonly expected: number }
  | { readonly kind: "changed-tile" | "drawn-on-wall" | "gap" | "stray"; readonly at: Point };

/** The marks must join the ends, with no extra marks. The ends themselves need no mark. */
export function checkDrawing({ marks, changed }: Drawing, { maze, route }: Case, task: Task): DrawingFault | undefined {
  const { width, height, start, goals } = maze;
  const board = boardOf(maze);
  const tileAt = ({ x, y }: Point): number => y * width + x;
  const onWall = marks.find((mark) => !board.isFloor(tileAt(mark)));
  if (onWall !== undefined) return { kind: "drawn-on-wall", at: onWall };
  if (changed !== undefined) return { kind: "changed-tile", at: changed };

  const ends = [start, goals[0]].map(tileAt);
  const between = marks.filter((mark) => !ends.includes(tileAt(mark)));
  if (between.length === 0 && (route?.length ?? Infinity) > 2) return { kind: "undrawn" };
  if (route === undefined) return { kind: "false-route" };

  const drawn: Tiles = { width, height, tiles: new Uint8Array(width * height).fill(WALL) };
  for (const tile of [...ends, ...between.map(tileAt)]) drawn.tiles[tile] = FLOOR;
  const moves = movesFrom(drawn, ends[0]);
  if (moves[ends[1]] === Infinity) {
    const reached = between.filter((mark) => moves[tileAt(mark)] < Infinity);
    return { kind: "gap", at: reached.reduce((a, b) => (moves[tileAt(b)] > moves[tileAt(a)] ? b : a), start) };
  }
  const stray = between.find(
    (mark) => moves[tileAt(mark)] === Infinity || neighboursOf(drawn, tileAt(mark)).length < 2,
  );
  if (stray !== undefined) return { kind: "stray", at: stray };
  // A longer route may touch itself, so its marks do not show the order of its steps, only their number.
  const [got, expected] = [between.length + Number(ends[0] !== ends[1]), route.length - 1];
  return got > expected && !task.anyRoute ? { kind: "not-shortest", got, expected } : undefined;
}
