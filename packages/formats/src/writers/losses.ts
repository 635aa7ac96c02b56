import type { Maze } from "@bearings/core";
import { boardOf, endsOf, hasMask, LinkSigns } from "@bearings/core/internal/maze";
import { captionFor } from "../documents/text-caption.ts";
import { type Notice, notice } from "../facts/fact.ts";
import { type LayoutOptions, layoutOf } from "../layouts/layout.ts";
import { setting, textOfPoint } from "../reading/advice.ts";
import { unmarkedEnds } from "../reading/ends.ts";
import { type FileFormat, FORMATS } from "./formats.ts";
import { holdsEnds as layoutHoldsEnds } from "./layout.ts";
import type { Markup } from "./markup.ts";

const MOST_GOALS_LISTED = 8;

/** What `format` cannot hold of a maze. `written` is the maze after any widening, or the loss of its border. */
export function lossesOf(maze: Maze, written: Maze, format: FileFormat, options: Markup & LayoutOptions): Notice[] {
  const { path = [], searched, diagonals = "never" } = options;
  const board = boardOf(maze);
  const { holds } = FORMATS[format];
  const losses: Notice[] = [];
  const sizes = { from: `${maze.width}x${maze.height}`, to: `${written.width}x${written.height}` };
  if (written.shape !== maze.shape) losses.push(notice("widened", { format, ...sizes }));
  else if (written !== maze) losses.push(notice("lost-border", sizes));
  if (board.hasCosts && !holds.includes("costs")) losses.push(notice("lost-costs", { format }));
  if (board.unitSize > 1 && path.length === 0) losses.push(notice("lost-size", { size: board.unitSize }));
  if (!holds.includes("layout")) {
    if (hasMask(board)) losses.push(notice("lost-mask", { format }));
    if (maze.tiling !== undefined) losses.push(notice("lost-tiling", { format, tiling: maze.tiling }));
    if (maze.wrap !== undefined) losses.push(notice("lost-wrap", { format }));
    if (board.hasOneWayTiles) losses.push(notice("lost-one-ways", { format }));
    if (LinkSigns.of(board).links.length > 0) losses.push(notice("lost-links", { format }));
    const isCaptioned = format === "text" && captionFor(maze) !== undefined;
    if (board.floors !== null && !isCaptioned) losses.push(notice("lost-floors", { format }));
    if (board.hasKeys && !isCaptioned) losses.push(notice("lost-keys", { format }));
    if (diagonals !== "never") losses.push(notice("lost-diagonals", { format, diagonals }));
  }
  if (!(format === "layout" ? layoutHoldsEnds(written, layoutOf(options)) : holdsEnds(written, format))) {
    const goals = written.goals.slice(0, MOST_GOALS_LISTED).map((goal) => setting("to", textOfPoint(goal)));
    const advice = [setting("from", textOfPoint(written.start)), ...goals];
    losses.push(notice(written.goals.length > MOST_GOALS_LISTED ? "lost-many-ends" : "lost-ends", { format, advice }));
  }
  if (path.length > 0 && !holds.includes("route")) losses.push(notice("lost-route", { format }));
  else if (searched !== undefined && !holds.includes("search")) losses.push(notice("lost-search", { format }));
  return losses;
}

function holdsEnds(maze: Maze, format: FileFormat): boolean {
  if (FORMATS[format].holds.includes("layout")) return true;
  const board = boardOf(maze);
  const { start, goals } = endsOf(maze);
  if (format === "text") return !goals.includes(start) && [start, ...goals].every((end) => board.isFloor(end));
  if (format === "c") return goals.length === 1;
  const assumed = unmarkedEnds(board, format);
  return start === assumed.start && `${[...new Set(goals)]}` === `${assumed.goals}`;
}
