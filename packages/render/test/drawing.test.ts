import { fromCosts, generate, solve } from "@bearings/core";
import { boardOf, includes, listDirections, NONE, openings, SHAPE_NAMES, WALL } from "@bearings/core/internal/maze";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mazeToPdf } from "../../print/src/pdf/index.ts";
import { centreOf, mazeToSvg, outlinePosition, outlineWalls, positionsIn, positionUnder } from "../src/index.ts";
import { SvgPen } from "../src/svg/svg-pen.ts";
import { crossings, gap, lengthOf, pdfPages, pdfStrokes, segmentsOf, svgStrokes } from "./paths.ts";

const THIN_SHAPES = SHAPE_NAMES.filter((shape) => shape !== "blocks");
const RING = ["11111", "11111", "11011", "11111", "01111"].map((row) => [...row].map(Number));

const mazesOf = (shape) =>
  fc
    .record({
      seed: fc.nat(),
      generator: fc.constantFrom("backtracker", "kruskal"),
      braid: fc.constantFrom(0, 0.5),
      ends: fc.constantFrom("corners", "farthest"),
      mask: fc.constantFrom(undefined, RING),
    })
    .map((options) => generate({ shape, width: shape === "circle" ? 7 : 13, ...options }));

const WALLS_IN = {
  SVG: async (maze) => svgStrokes(mazeToSvg(maze), "walls"),
  PDF: async (maze) => pdfStrokes((await pdfPages(await mazeToPdf(maze)))[0]),
};

function strokesOf(draw) {
  const pen = new SvgPen();
  draw(pen);
  return svgStrokes(`<g id="test">\n<path  d="${pen.text}"`, "test");
}

/** Two points on either side of one side of a cell. */
function across(grid, cell, side) {
  const { from, to } = grid.edge(cell, side);
  const point = { x: 0.57 * from.x + 0.43 * to.x, y: 0.57 * from.y + 0.43 * to.y };
  const reach = 0.2 / gap(from, to);
  return [-reach, reach].map((way) => ({ x: point.x + way * (to.y - from.y), y: point.y - way * (to.x - from.x) }));
}

const isInside = (segments, point) => crossings(segments, point, { x: -7.123, y: -3.456 }) % 2 === 1;

describe.each(Object.entries(WALLS_IN))("the walls in %s", (_, wallsIn) => {
  it.each(THIN_SHAPES)("stand once on every side of a %s cell that is no exit or opening, and nowhere else", (shape) =>
    fc.assert(
      fc.asyncProperty(mazesOf(shape), async (maze) => {
        const board = boardOf(maze);
        const strokes = await wallsIn(maze);
        const [segments, gaps] = [segmentsOf(strokes), openings(maze)];
        let length = 0;
        for (const cell of board.kinds.keys()) {
          for (const side of board.isFloor(cell) ? listDirections(board.grid.sides(cell)) : []) {
            const isWall = !includes(board.exits[cell], side) && gaps.get(cell) !== side;
            const [inside, outside] = across(board.grid, cell, side);
            expect(crossings(segments, inside, outside)).toBe(Number(isWall));
            const { from, to, arc } = board.grid.edge(cell, side);
            const share = positionUnder(maze, outside) === NONE ? 1 : 0.5;
            if (isWall) length += share * (arc ? arc.radius * Math.abs(arc.to - arc.from) : gap(from, to));
          }
        }
        expect(lengthOf(strokes)).toBeCloseTo(length, 0);
      }),
      { numRuns: 8 },
    ),
  );

  it("cover the wall tiles of blocks, and no others", () =>
    fc.assert(
      fc.asyncProperty(mazesOf("blocks"), async (maze) => {
        const { kinds } = boardOf(maze);
        const segments = segmentsOf(await wallsIn(maze));
        expect([...kinds.keys()].map((tile) => isInside(segments, centreOf(maze, tile)))).toEqual(
          [...kinds].map((kind) => kind === WALL),
        );
      }),
      { numRuns: 8 },
    ));
});

describe.each(SHAPE_NAMES)("%s", (shape) => {
  it("has a solution that runs from start to goal and crosses no wall", () => {
    fc.assert(
      fc.property(mazesOf(shape), (maze) => {
        const { grid } = boardOf(maze);
        const svg = mazeToSvg(maze, { solution: solve(maze).path });
        const [route, ...others] = svgStrokes(svg, "solution");
        const [start, goal] = [maze.start, maze.goals[0]].map(({ x, y }) => grid.centre(grid.positionOf(x, y)));
        expect(others.length + gap(route[0], start) + gap(route.at(-1), goal)).toBeCloseTo(0);
        const walls = segmentsOf(svgStrokes(svg, "walls"));
        expect(segmentsOf([route]).filter(([from, to]) => crossings(walls, from, to) > 0)).toEqual([]);
      }),
      { numRuns: 8 },
    );
  });

  it("outlines each position round its own centre and no other", () => {
    const maze = generate({ shape, width: 5 });
    const positions = [...boardOf(maze).kinds.keys()];
    for (const position of positions) {
      const outline = segmentsOf(strokesOf((pen) => outlinePosition(pen, maze, position)));
      expect(positions.filter((other) => isInside(outline, centreOf(maze, other)))).toEqual([position]);
    }
  });

  it("lists every position in a window, whose walls are those of the whole maze there", () => {
    const maze = generate({ shape, width: 21 });
    const whole = segmentsOf(strokesOf((pen) => outlineWalls(pen, maze)));
    const coordinate = fc.integer({ min: -200, max: 1400 }).map((hundredths) => hundredths / 100 + 0.0037);
    fc.assert(
      fc.property(coordinate, coordinate, (left, top) => {
        const corners = [
          { x: left, y: top },
          { x: left + 3, y: top },
          { x: left + 3, y: top + 2 },
          { x: left, y: top + 2 },
        ];
        const positions = positionsIn(maze, { left, top, right: left + 3, bottom: top + 2 });
        const part = segmentsOf(strokesOf((pen) => outlineWalls(pen, maze, positions)));
        expect(positions.length).toBeLessThan(100);
        for (const corner of corners) expect([...positions, NONE]).toContain(positionUnder(maze, corner));
        for (const corner of corners.slice(1))
          expect(crossings(part, corners[0], corner)).toBe(crossings(whole, corners[0], corner));
      }),
    );
  });
});

it("draws every wall once where a large maze is merged in bands", () => {
  // A perfect maze of n by n has 2n(n + 1) sides, less n² - 1 passages and two openings.
  const maze = generate({ shape: "square", width: 300 });
  expect(lengthOf(strokesOf((pen) => outlineWalls(pen, maze)))).toBe(2 * 300 * 301 - (300 ** 2 - 1) - 2);
});

describe("SVG", () => {
  it("merges walls into long strokes, and keeps arcs as arcs", () => {
    expect(
      svgStrokes(mazeToSvg(generate({ shape: "square", width: 50, height: 1 })), "walls").flat().length,
    ).toBeLessThan(8);
    for (const shape of THIN_SHAPES) {
      const strokes = svgStrokes(mazeToSvg(generate({ shape })), "walls");
      expect(lengthOf(strokes) / strokes.length).toBeGreaterThan(3);
    }
    expect(mazeToSvg(generate({ shape: "circle", width: 6 }))).toMatch(/A6 6 0 0 1 /);
  });

  it("has layers, no styles or scripts, and a title that stays text", () => {
    const maze = generate();
    const svg = mazeToSvg(maze, { solution: solve(maze).path, title: "</text><script>\n& co" });
    expect([...svg.matchAll(/<g id="(\w+)"/g)].map(([, id]) => id)).toEqual([
      "paper",
      "title",
      "walls",
      "solution",
      "ends",
    ]);
    expect(svg).toContain(">&lt;/text&gt;&lt;script&gt; &amp; co</text>");
    expect(svg).not.toMatch(/<script|style|class=/);
    expect(() => mazeToSvg(maze, { title: "a\u0007" })).toThrow(/control characters/);
  });

  it("frames tiles that have no outer wall", () => {
    expect(mazeToSvg(fromCosts([[1, 1, 1]]))).toContain('id="edge"');
    expect(mazeToSvg(generate({ width: 5 }))).not.toContain('id="edge"');
  });

  it("tints costly ground", () => {
    expect(svgStrokes(mazeToSvg(fromCosts([[1, 9, 1]])), "terrain")[0][0]).toEqual({ x: 1, y: 0 });
  });

  it("refuses a maze too large to open", () => {
    expect(() => mazeToSvg(fromCosts(Array(2049).fill(new Uint8Array(2049).fill(1))))).toThrow(/4,194,304 positions/);
  });
});
