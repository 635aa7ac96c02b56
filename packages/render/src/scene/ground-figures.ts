import { boardOf, isWoven, openings, passageCorners } from "@bearings/core/internal/maze";
import { type Pen, polygon } from "../outline/pen.ts";
import { outlineFloor, outlinePosition } from "../outline/positions.ts";
import { type Figure, figureOf } from "./figure.ts";
import { mix, type Rgb } from "./palette.ts";
import { groundOf, type Scene } from "./scene.ts";

const HATCH = { width: 0.04, gap: 0.16, reach: 0.16, mostStrokes: 4 };

/** A figure for each colour of floor and fog among some positions, except that of the backdrop. */
export function groundFigures(scene: Scene, positions: Iterable<number>): Figure[] {
  const { maze, palette } = scene;
  const board = boardOf(maze);
  if (!palette.hasTints) return hatching(scene, positions);
  const [colourOf, woven] = [groundOf(scene), isWoven(board)];
  const byColour = new Map<Rgb, number[]>();
  const passages: number[] = [];
  for (const position of positions) {
    const isHidden = scene.isHidden?.(position);
    if (!board.isFloor(position) && !isHidden) continue;
    if (woven && !isHidden) passages.push(position);
    const colour = colourOf(position);
    if (colour !== palette.backdrop) (byColour.get(colour) ?? byColour.set(colour, []).get(colour))?.push(position);
  }
  const gaps = woven ? openings(maze) : undefined;
  // What a weave's passage leaves of its cell is tinted, so that it is not mistaken for a passage itself.
  const outlineMargin = (pen: Pen, cell: number): void => {
    outlinePosition(pen, maze, cell);
    polygon(pen, passageCorners(board, cell, gaps?.get(cell)));
  };
  const outline = (pen: Pen, position: number): void =>
    (scene.isHidden?.(position) ? outlinePosition : outlineFloor)(pen, maze, position);
  return [
    ...figureOf(passages, outlineMargin, mix(palette.floor, palette.thinWall, 0.3)),
    ...[...byColour].sort(([a], [b]) => a - b).flatMap(([colour, some]) => figureOf(some, outline, colour)),
  ];
}

/** Floor that costs more than the cheapest has more strokes the higher its cost is. */
function hatching({ maze, palette }: Scene, positions: Iterable<number>): Figure[] {
  const board = boardOf(maze);
  if (!board.hasCosts) return [];
  const least = board.leastCost;
  const costly = [...positions].filter((position) => board.isFloor(position) && board.costOf(position) > least);
  const most = costly.reduce((cost, position) => Math.max(cost, board.costOf(position)), 0);
  const hatch = (pen: Pen, position: number): void => {
    const { x, y } = board.grid.centre(position);
    const strokes = Math.ceil(((board.costOf(position) - least) / (most - least)) * HATCH.mostStrokes);
    for (let stroke = 0; stroke < strokes; stroke++) {
      const middle = x + (stroke - (strokes - 1) / 2) * HATCH.gap;
      pen.moveTo(middle - HATCH.reach / 2, y + HATCH.reach);
      pen.lineTo(middle + HATCH.reach / 2, y - HATCH.reach);
    }
  };
  return figureOf(costly, hatch, palette.edge, HATCH.width);
}
