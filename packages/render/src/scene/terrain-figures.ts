import type { Maze } from "@bearings/core";
import { boardOf, isWoven, openings, passageCorners } from "@bearings/core/internal/maze";
import { type Pen, polygon } from "../outline/pen.ts";
import { outlineFloor, outlinePosition } from "../outline/positions.ts";
import type { Figure } from "./figure.ts";
import type { Ink } from "./inks.ts";

/** From slightly dear ground to the dearest. */
const TINTS = ["#f3ead3", "#e6d5ab", "#d5bd85", "#c2a463"];
const BETWEEN_PASSAGES = "#c3cad8";
const HATCH = { width: 0.04, gap: 0.16, reach: 0.16 };

/** Floor that costs more than the cheapest is tinted more deeply the dearer it is, or hatched with more strokes. */
export function terrainFigures(maze: Maze, ink: Ink): Figure[] {
  const board = boardOf(maze);
  if (!board.hasCosts) return [];
  const floor = Int32Array.from(board.kinds.keys()).filter((position) => board.isFloor(position));
  const least = board.leastCost;
  const most = floor.reduce((cost, position) => Math.max(cost, board.costOf(position)), 0);
  const shadeOf = (position: number): number =>
    Math.ceil(((board.costOf(position) - least) / (most - least)) * TINTS.length) - 1;

  return TINTS.flatMap((colour, shade): Figure[] => {
    const positions = floor.filter((position) => shadeOf(position) === shade);
    if (positions.length === 0) return [];
    const fill = (pen: Pen): void => {
      for (const position of positions) outlineFloor(pen, maze, position);
    };
    const hatch = (pen: Pen): void => {
      for (const position of positions) {
        const { x, y } = board.grid.centre(position);
        for (let stroke = 0; stroke <= shade; stroke++) {
          const middle = x + (stroke - shade / 2) * HATCH.gap;
          pen.moveTo(middle - HATCH.reach / 2, y + HATCH.reach);
          pen.lineTo(middle + HATCH.reach / 2, y - HATCH.reach);
        }
      }
    };
    return [ink.hasTints ? { colour, parts: [fill] } : { colour: ink.edge, lineWidth: HATCH.width, parts: [hatch] }];
  });
}

/** Tints the ground between the passages of a weave maze, so that it is not taken for a passage itself. */
export function weaveTint(maze: Maze, ink: Ink): Figure[] {
  const board = boardOf(maze);
  if (!ink.hasTints || !isWoven(board)) return [];
  const gaps = openings(maze);
  // By the even-odd rule, each passage is a hole in its cell.
  const draw = (pen: Pen): void => {
    for (let cell = 0; cell < board.grid.size; cell++) {
      if (!board.isFloor(cell)) continue;
      outlinePosition(pen, maze, cell);
      polygon(pen, passageCorners(board, cell, gaps.get(cell)));
    }
  };
  return [{ colour: BETWEEN_PASSAGES, parts: [draw] }];
}
