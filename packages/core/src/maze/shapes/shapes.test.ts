import { describe, expect, it } from "vitest";
import { includes, listDirections, NONE } from "../directions.ts";
import { createGrid } from "./registry.ts";

import { TILINGS, tileGrid } from "./tilings.ts";

const between = (grid, a, b) => grid.distance(grid.xOf(a), grid.yOf(a), grid.xOf(b), grid.yOf(b), 2);

const SIZES = {
  square: [
    [1, 1],
    [5, 4],
  ],
  hex: [
    [1, 1],
    [1, 4],
    [4, 1],
    [6, 5],
    [5, 6],
  ],
  triangle: [
    [2, 1],
    [2, 5],
    [7, 4],
    [8, 5],
  ],
  circle: [
    [2, 2],
    [3, 3],
    [9, 9],
  ],
};
const cases = Object.entries(SIZES).flatMap(([shape, sizes]) => sizes.map((size) => [shape, ...size]));
for (const tiling of TILINGS.slice(1)) cases.push([tiling, 6, 5], [tiling, 3, 4]);

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function movesFrom(grid, source) {
  const moves = new Map([[source, 0]]);
  for (const [cell, count] of moves) {
    for (const side of listDirections(grid.neighbours(cell))) {
      if (!moves.has(grid.step(cell, side))) moves.set(grid.step(cell, side), count + 1);
    }
  }
  return moves;
}

describe.each(cases)("%s %ix%i", (shape, width, height) => {
  const grid = (shape in SIZES ? createGrid : tileGrid)(shape, width, height);
  const cells = [...Array(grid.size).keys()];
  const steps = cells.flatMap((cell) => listDirections(grid.neighbours(cell)).map((side) => [cell, side]));

  it("names each cell by one x,y", () => {
    expect(cells.map((cell) => grid.positionOf(grid.xOf(cell), grid.yOf(cell)))).toEqual(cells);
    expect([grid.positionOf(-1, 0), grid.positionOf(grid.width, 0), grid.positionOf(0, height)]).toEqual([
      NONE,
      NONE,
      NONE,
    ]);
  });

  it("leads back from every step, across the same edge", () => {
    for (const [cell, side] of steps) {
      const [next, back] = [grid.step(cell, side), grid.back(cell, side)];
      expect(includes(grid.neighbours(next), back) && grid.step(next, back)).toBe(cell);
      const [here, there] = [grid.edge(cell, side), grid.edge(next, back)];
      expect(gap(here.from, there.to) + gap(here.to, there.from)).toBeCloseTo(0);
    }
  });

  it("closes each cell's sides round it, inside the drawing", () => {
    for (const cell of cells) {
      const edges = grid.clockwise
        .filter((side) => includes(grid.sides(cell), side))
        .map((side) => grid.edge(cell, side));
      for (const [index, { from, to }] of edges.entries()) {
        expect(gap(to, edges[(index + 1) % edges.length].from)).toBeCloseTo(0);
        expect(Math.min(from.x, from.y, grid.extent.width - from.x, grid.extent.height - from.y)).toBeGreaterThan(
          -1e-9,
        );
      }
    }
  });

  it("finds a cell just inside each of its sides, and its neighbour or nothing just outside", () => {
    for (const cell of cells) {
      const centre = grid.centre(cell);
      for (const side of listDirections(grid.sides(cell))) {
        const { from, to, arc } = grid.edge(cell, side);
        const angle = arc && 0.7 * arc.from + 0.3 * arc.to;
        const onSide = arc
          ? { x: arc.centre.x + arc.radius * Math.cos(angle), y: arc.centre.y + arc.radius * Math.sin(angle) }
          : { x: 0.7 * from.x + 0.3 * to.x, y: 0.7 * from.y + 0.3 * to.y };
        const at = (share) =>
          grid.locate({ x: centre.x + share * (onSide.x - centre.x), y: centre.y + share * (onSide.y - centre.y) });
        expect([at(0), at(0.98), at(1.02)]).toEqual([
          cell,
          cell,
          includes(grid.neighbours(cell), side) ? grid.step(cell, side) : NONE,
        ]);
      }
    }
  });

  it("is connected, and knows the moves between two cells", () => {
    for (const cell of cells) {
      const moves = movesFrom(grid, cell);
      expect(moves.size).toBe(grid.size);
      expect([...moves].filter(([other, count]) => between(grid, cell, other) !== count)).toEqual([]);
    }
  });
});

it("keeps a large circle's cells near square, each ring holding one or two for each of the ring inside", () => {
  const grid = createGrid("circle", 600, 600);
  for (let ring = 2; ring < 600; ring++) {
    const first = grid.positionOf(0, ring);
    const width = gap(grid.centre(first), grid.centre(first + 1));
    expect(width > 0.7 && width < 1.75, `ring ${ring}`).toBe(true);
    const inward = 3;
    expect(between(grid, first, grid.step(first, inward))).toBe(1);
  }
});
