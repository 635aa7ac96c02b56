import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { generate, solve } from "../index.ts";
import { boardOf, endsOf, FLOOR, openings, outerSides, pointOf, SHAPE_NAMES } from "../internal/maze.ts";
import { sizeForMask } from "../internal/puzzle.ts";

const drawn = (picture) => picture.split("/").map((row) => [...row].map((mark) => mark === "#"));
const THIN_SHAPES = SHAPE_NAMES.filter((shape) => shape !== "blocks");
const FRAME = drawn("######/######/##..##/##..##/######/######");

function floorOf(maze) {
  const board = boardOf(maze);
  return [...board.kinds.keys()].filter((position) => board.isFloor(position));
}

describe("a mask", () => {
  it("is taken cell for cell at its own size", () => {
    const mask = drawn(".##./####/#..#");
    const maze = generate({ shape: "square", ...sizeForMask("square", mask), mask });
    expect([...boardOf(maze).kinds].map((kind) => kind === FLOOR)).toEqual(mask.flat());
  });

  it.each(THIN_SHAPES)("keeps its proportions and its corners on %s", (shape) => {
    const maze = generate({ shape, width: 40, mask: drawn("########/########/########/########") });
    const centres = floorOf(maze).map((cell) => boardOf(maze).grid.centre(cell));
    const span = (measure) => Math.max(...centres.map(measure)) - Math.min(...centres.map(measure));
    expect(span(({ x }) => x) / span(({ y }) => y)).toBeCloseTo(2, 0);
    expect(span(({ x, y }) => x + y) / (span(({ x }) => x) + span(({ y }) => y))).toBeGreaterThan(0.94);
  });

  it.each([
    [drawn("##.#/##.."), /in 2 pieces.*piece at 3,0/],
    [drawn("#./.#"), /in 2 pieces.*more than a corner/],
    [drawn("../.."), /empty/],
    [[[1, 2]], /mask\[0\]\[1\] must be 0, 1/],
    ["##", /mask must be an array/],
  ])("is refused with its fault named: %#", (mask, message) => {
    expect(() => generate({ mask })).toThrow(message);
  });

  it("that would fall apart asks for a larger size, and is given one when the size is left open", () => {
    const weight = "#".repeat(40);
    const rows = Array.from({ length: 40 }, (_, y) => weight + (y === 3 || y === 4 ? "#" : ".").repeat(20) + weight);
    const mask = drawn(rows.join("/"));
    expect(() => generate({ shape: "square", width: 10, height: 4, mask })).toThrow(/larger size/);
    for (const shape of SHAPE_NAMES)
      expect(solve(generate({ shape, ...sizeForMask(shape, mask), mask })).status).toBe("found");
  });
});

describe.each(THIN_SHAPES)("the ends of %s", (shape) => {
  it("are the two cells of the outline that are farthest apart, when asked to be", () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const maze = generate({
          shape,
          width: shape === "circle" ? 3 : 6,
          seed,
          generator: "wilson",
          ends: "farthest",
        });
        const board = boardOf(maze);
        const outline = floorOf(maze)
          .filter((cell) => outerSides(board, cell) !== 0)
          .map((cell) => pointOf(board.grid, cell));
        const longest = Math.max(...outline.flatMap((from) => outline.map((to) => solve(maze, { from, to }).moves)));
        expect([solve(maze).moves, openings(maze).size]).toEqual([longest, 2]);
      }),
      { numRuns: 10 },
    );
  });

  it("open to the outside, never into a hole", () => {
    for (let seed = 0; seed < 30; seed++) {
      const maze = generate({ shape, width: 18, seed, mask: FRAME, ends: "farthest" });
      const { grid } = boardOf(maze);
      const { start, goals } = endsOf(maze);
      const offCentre = ({ x, y }) =>
        Math.max(Math.abs(x - grid.extent.width / 2), Math.abs(y - grid.extent.height / 2));
      const halfSide = Math.max(...floorOf(maze).map((cell) => offCentre(grid.centre(cell))));
      expect([...openings(maze).keys()]).toEqual([start, ...goals]);
      for (const end of [start, ...goals]) expect(offCentre(grid.centre(end))).toBeGreaterThan(0.7 * halfSide);
    }
  });
});

it("enters a circle at its rim and solves it at its centre", () => {
  const maze = generate({ shape: "circle", width: 5 });
  expect([maze.start, maze.goals, openings(maze).size]).toEqual([{ x: 0, y: 4 }, [{ x: 0, y: 0 }], 1]);
});
