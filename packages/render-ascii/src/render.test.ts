import { fromCosts, fromMatrix, generate, solve } from "@bearings/core";
import { createBoard, createMaze, EAST, SOUTH } from "@bearings/core/internal/maze";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  endsOverlay,
  follow,
  MARKS,
  pictureOf,
  plainText,
  positionsOverlay,
  renderRows,
  renderText,
  stack,
} from "./index.ts";

const TILES = fromMatrix([
  [1, 1, 1, 1],
  [0, 0, 1, 0],
  [1, 0, 0, 0],
]);

function cells() {
  const board = createBoard("square", 2, 2);
  for (const [cell, side] of [
    [0, EAST],
    [0, SOUTH],
    [1, SOUTH],
  ])
    board.setPassage(cell, side, true);
  return createMaze(board);
}

const lines = (maze, look) =>
  renderText(maze, { charset: "ascii", ...look })
    .split("\n")
    .slice(0, -1);
const solved = (maze) =>
  stack(
    endsOverlay(maze),
    positionsOverlay(
      solve(maze).path.map(({ x, y }) => y * maze.width + x),
      "route",
    ),
  );

describe("tiles", () => {
  test("are drawn in either charset, one or two columns wide", () => {
    expect(lines(TILES)).toEqual(["####", "S # ", "#  E"]);
    expect(lines(TILES, { charset: "utf8", tileWidth: 2, overlay: solved(TILES) })).toEqual([
      "████████",
      "S * ██  ",
      "██* * E ",
    ]);
  });

  test("that are blank walls keep their style, merged into runs", () => {
    const [top] = renderRows(pictureOf(TILES, { charset: "utf8", blankWalls: true }));
    expect(top).toEqual([{ text: "    ", style: "wall" }]);
  });

  test("that cost more than the least are marked", () => {
    expect(lines(fromCosts([[1, 5, 1, 1]]))).toEqual(["S~ E"]);
  });

  test("in fog hide wall and floor alike, but not the exit", () => {
    expect(lines(TILES, { isSeen: (tile) => tile % 4 < 2 })).toEqual(["##//", "S //", "# /E"]);
  });

  test("take marks on walls only from the wall overlay", () => {
    const everywhere = () => "frontier";
    expect(lines(TILES, { overlay: everywhere })[1]).toBe("::#:");
    expect(lines(TILES, { wallOverlay: everywhere })[1]).toBe("S : ");
  });
});

describe("thin walls", () => {
  test("are drawn in either charset, with the route as a line", () => {
    expect(lines(cells())).toEqual(["+---+---+", "| S     |", "+   +   +", "|   | E |", "+---+---+"]);
    const maze = cells();
    expect(lines(maze, { charset: "utf8", overlay: solved(maze) })).toEqual([
      "┌───────┐",
      "│ S * * │",
      "│   ╷ * │",
      "│   │ E │",
      "└───┴───┘",
    ]);
  });

  test("carry a trail's colour, and not its mark, through the gap between two cells", () => {
    const [, row] = renderRows(pictureOf(cells(), { charset: "ascii", overlay: () => "visited" }));
    expect(row[1]).toEqual({ text: " .   . ", style: "visited" });
  });

  test("in fog show only round the cells that are seen", () => {
    expect(lines(cells(), { isSeen: (cell) => cell === 0 })).toEqual([
      "+---+    ",
      "| S   /  ",
      "+   +    ",
      "  /   E  ",
      "         ",
    ]);
  });
});

test("every mark is a different ASCII character", () => {
  const marks = Object.values(MARKS);
  expect(new Set(marks).size).toBe(marks.length);
  expect(marks.join("")).toMatch(/^[ -~]+$/);
});

test("a shape without a text form names the formats that work", () => {
  expect(() => lines(generate({ shape: "hex" }))).toThrow(/svg, pdf/);
});

describe("a viewport", () => {
  const room = fc.record({ columns: fc.integer({ min: 1, max: 90 }), rows: fc.integer({ min: 1, max: 50 }) });
  const point = fc.record({ x: fc.nat(18), y: fc.nat(18) });

  test("always holds its focus, and shows exactly that part of the whole", () => {
    fc.assert(
      fc.property(fc.constantFrom("blocks", "square"), room, point, point, (shape, size, before, focus) => {
        const picture = pictureOf(generate({ shape, width: 19 }), { charset: "utf8", tileWidth: 2 });
        const viewport = follow(picture, size, focus, follow(picture, size, before));
        const { left, top, columns, rows } = viewport;
        const { x, y } = picture.place(focus);
        expect(x >= left && x < left + columns && y >= top && y < top + rows).toBe(true);
        const whole = Array.from(renderRows(picture), plainText);
        const part = whole.slice(top, top + rows).map((line) => line.slice(left, left + columns));
        expect(Array.from(renderRows(picture, viewport), plainText)).toEqual(part);
      }),
    );
  });

  test("holds still while the focus moves near its middle", () => {
    const picture = pictureOf(generate({ width: 101 }), { charset: "ascii" });
    const first = follow(picture, { columns: 40, rows: 20 }, { x: 50, y: 50 });
    expect(follow(picture, first, { x: 53, y: 48 }, first)).toEqual(first);
  });

  test("asks only about the positions that it shows", () => {
    let asked = 0;
    const picture = pictureOf(generate({ width: 501 }), { charset: "ascii", overlay: () => void asked++ });
    expect([...renderRows(picture, { left: 200, top: 200, columns: 10, rows: 10 })]).toHaveLength(10);
    expect(asked).toBeLessThanOrEqual(100);
  });
});
