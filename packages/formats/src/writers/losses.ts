import type { Maze, Point } from "@bearings/core";
import { boardOf, endsOf, MASKED } from "@bearings/core/internal/maze";
import { unmarkedEnds } from "../reading/ends.ts";
import type { OutputFormat } from "./formats.ts";
import type { Markup } from "./markup.ts";

/** What `format` cannot hold of a maze, a line each. `written` is the maze after any widening. */
export function lossesOf(maze: Maze, written: Maze, format: OutputFormat, { path = [], searched }: Markup): string[] {
  const board = boardOf(maze);
  const losses: string[] = [];
  if (written !== maze) {
    losses.push(
      `${format} holds only tiles, so ${maze.width}x${maze.height} cells became ${written.width}x${written.height} tiles`,
    );
  }
  if (board.hasCosts && format !== "json") losses.push(`${format} cannot hold the costs; json can`);
  if (format !== "json" && format !== "png" && board.kinds.includes(MASKED)) {
    losses.push(`${format} cannot hold the mask, only the walls; json can`);
  }
  if (!holdsEnds(written, format)) {
    const flags = [
      `--from ${textOf(written.start)}`,
      ...written.goals.slice(0, 8).map((goal) => `--to ${textOf(goal)}`),
    ];
    losses.push(
      `${format} cannot hold the ends; read it with ${flags.join(" ")}${written.goals.length > 8 ? " ..." : ""}`,
    );
  }
  if (format !== "text" && format !== "png" && (path.length > 0 || searched !== undefined)) {
    losses.push(`${format} cannot hold the ${path.length > 0 ? "route" : "search"}; text and png can`);
  }
  return losses;
}

const textOf = ({ x, y }: Point): string => `${x},${y}`;

function holdsEnds(maze: Maze, format: OutputFormat): boolean {
  if (format === "json" || format === "png") return true;
  const board = boardOf(maze);
  const { start, goals } = endsOf(maze);
  if (format === "text") return !goals.includes(start) && [start, ...goals].every((end) => board.isFloor(end));
  if (format === "c") return goals.length === 1;
  const assumed = unmarkedEnds(board);
  return start === assumed.start && goals.every((goal) => goal === assumed.goals[0]);
}
