import type { Maze, Point } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import { judgeReport } from "@bearings/messages/judge-report";
import {
  type Charset,
  endsOverlay,
  follow,
  type MarkStyle,
  type Overlay,
  pictureOf,
  plainText,
  positionsOverlay,
  renderRows,
  stack,
} from "@bearings/render-ascii";
import { columnsOf, padEnd, spaces } from "../terminal/columns.ts";
import { paint } from "../terminal/paint.ts";

export interface Drawing {
  readonly title: string;
  /** The route to draw. Without one, the ends are not drawn either. */
  readonly route?: readonly Point[];
  readonly faults?: readonly Point[];
}

/** The space for one drawing. Two fit side by side in 80 columns. */
const ROOM = { columns: 32, rows: 16 };

/**
 * The maze once for each drawing, side by side, with rows and columns numbered from `base`. For a large maze it shows
 * only the part around the first fault, or around the start.
 */
export function drawRoutes(maze: Maze, drawings: readonly Drawing[], base: number, charset: Charset): string[] {
  const { grid } = boardOf(maze);
  const marks = (points: readonly Point[], style: MarkStyle): Overlay =>
    positionsOverlay(
      points.map(({ x, y }) => grid.positionOf(x, y)),
      style,
    );
  const pictures = drawings.map(({ route, faults = [] }) => {
    const mistake = marks(faults, "abandoned");
    const overlay = route === undefined ? mistake : stack(mistake, endsOverlay(maze), marks(route, "route"));
    return pictureOf(maze, { charset, tileWidth: 2, overlay, wallOverlay: mistake });
  });
  const focus = drawings.flatMap(({ faults = [] }) => faults).at(0) ?? maze.start;
  const near = follow(pictures[0], ROOM, focus);
  const view = { ...near, left: near.left - (near.left % 2) };
  const [left, columns] = [view.left / 2, view.columns / 2];

  const gutter = String(view.top + view.rows - 1 + base).length;
  const width = Math.max(gutter + view.columns + 3, ...drawings.map(({ title }) => columnsOf(title))) + 2;
  const ruler = Array.from({ length: columns }, (_, x) => (left + x + base) % 10).join(" ");
  const border = `${spaces(gutter)} +${"-".repeat(view.columns)}+`;
  const panels = pictures.map((picture, index) => [
    padEnd(drawings[index].title, width),
    ...[`${spaces(gutter + 2)}${ruler}`, border].map((line) => padEnd(line, width)),
    ...Array.from(renderRows(picture, view), (row, y) => {
      const label = String(view.top + y + base).padStart(gutter);
      return `${label} |${paint(row)}|${spaces(width - gutter - plainText(row).length - 3)}`;
    }),
    padEnd(border, width),
  ]);
  const lines = panels[0].map((_, line) => `  ${panels.map((panel) => panel[line]).join("")}`.trimEnd());
  if (columns === maze.width && view.rows === maze.height) return lines;
  const [top, first] = [view.top + base, left + base];
  return [
    ...lines,
    `  ${judgeReport.partShown({ top, bottom: top + view.rows - 1, left: first, right: first + columns - 1 })}`,
  ];
}
