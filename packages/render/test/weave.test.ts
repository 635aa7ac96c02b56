import { generate, solve } from "@bearings/core";
import {
  boardOf,
  includes,
  listDirections,
  openings,
  STEP_X,
  STEP_Y,
  underpassesFrom,
} from "@bearings/core/internal/maze";
import { expect, it } from "vitest";
import { mazeToSvg } from "../src/index.ts";
import { crossings, segmentsOf, svgStrokes } from "./paths.ts";

const maze = generate({ width: 12, weave: 1, seed: 3 });
const board = boardOf(maze);
const { path } = solve(maze);
const svg = mazeToSvg(maze, { solution: path });
const walls = segmentsOf(svgStrokes(svg, "walls"));

it("puts between two cells no wall for a passage, two for none, and only the upper one's for an underpass", () => {
  for (let cell = 0; cell < board.grid.size; cell++) {
    for (const side of listDirections(board.grid.neighbours(cell))) {
      const next = board.grid.step(cell, side);
      const isUnder = includes(underpassesFrom(board, cell), side) || includes(underpassesFrom(board, next), side ^ 2);
      const expected = includes(board.exits[cell], side) ? 0 : isUnder ? 1 : 2;
      expect(crossings(walls, board.grid.centre(cell), board.grid.centre(next))).toBe(expected);
    }
  }
  for (const [end, side] of openings(maze)) {
    const { x, y } = board.grid.centre(end);
    expect(crossings(walls, { x, y }, { x: x + STEP_X[side], y: y + STEP_Y[side] })).toBe(0);
  }
});

it("breaks the answer at each underpass, short of the walls above it, and draws no link", () => {
  const underpasses = path.slice(1).filter((to, at) => Math.hypot(to.x - path[at].x, to.y - path[at].y) === 2);
  const strokes = svgStrokes(svg, "solution");
  expect(underpasses.length).toBeGreaterThan(0);
  expect(strokes).toHaveLength(underpasses.length + 1);
  expect(segmentsOf(strokes).filter(([from, to]) => crossings(walls, from, to) > 0)).toEqual([]);
  expect(svg).not.toContain('id="links"');
});
