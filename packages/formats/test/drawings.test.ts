import { generate, solve, toMatrix } from "@bearings/core";
import { decodeImage } from "@bearings/pictures";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { placeOfText, readMaze } from "../src/index.ts";
import { bytesOf, errorOf, reasonsOf } from "./helpers.ts";
import {
  BLACK,
  ENCODERS,
  GREEN,
  gappedTiles,
  MARGIN,
  mazeScene,
  RED,
  shot,
  unevenlyLit,
  WHITE,
  withDot,
  wobbled,
} from "./picture-styles.ts";

const LOOK = { pitch: 30, thickness: 4 };
const maze = generate({ shape: "square", width: 6, height: 5, seed: 3 });
const plain = mazeScene(gappedTiles(maze), LOOK);

const pixelOf = ({ x, y }) => ({ x: Math.floor(x + MARGIN), y: Math.floor(y + MARGIN) });

function traced(scene, options = {}, how = {}) {
  const reading = readMaze(ENCODERS.png(shot(scene, how)), { inputFormat: "drawing", ...options });
  return { ...reading, ...solve(reading.maze) };
}

/** The cells of `maze` that a route passes through, in order. */
function cellsAlong(path, { width, height }) {
  const cells = path.map(({ x, y }) => [x, y].map((at) => Math.floor((at - MARGIN - LOOK.thickness / 2) / LOOK.pitch)));
  return [...new Set(cells.filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height).map(String))];
}

const solutionOf = (solved, from = { x: 0, y: 0 }, to = { x: solved.width - 1, y: solved.height - 1 }) =>
  solve(solved, { from, to }).path.map(({ x, y }) => `${x},${y}`);

it("follows a hand-drawn maze under uneven light from gap to gap, down the middle of the right corridors", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 4, max: 7 }), (seed, width) => {
      const drawn = generate({ shape: "square", width, height: 5, seed });
      const scene = wobbled(mazeScene(gappedTiles(drawn), LOOK));
      const { path } = traced(unevenlyLit(scene), {}, { noise: 6 });
      expect(cellsAlong(path, drawn)).toEqual(solutionOf(drawn));
      const isNearWall = ({ x, y }) =>
        [
          [8, 0],
          [-8, 0],
          [0, 8],
          [0, -8],
        ].some(([dx, dy]) => scene.isWall(x - MARGIN + dx, y - MARGIN + dy));
      expect(path.filter(isNearWall)).toEqual([]);
    }),
    { numRuns: 6, endOnFailure: true },
  );
});

it("goes through the maze, and not round it, between ends that lie outside", () => {
  const [from, to] = [pixelOf({ x: 30, y: -20 }), pixelOf({ x: plain.width - 30, y: plain.height + 20 })];
  const { path } = traced(plain, { from, to });
  expect([path[0], path.at(-1)]).toEqual([from, to]);
  expect(cellsAlong(path, maze)).toEqual(solutionOf(maze));
});

it("finds no route where the way is walled up, though both gaps open on the same paper", () => {
  const tiles = gappedTiles(maze);
  const [a, b] = solve(maze, { from: { x: 0, y: 0 }, to: { x: 5, y: 4 } }).path.slice(4);
  tiles[a.y + b.y + 1][a.x + b.x + 1] = 1;
  const { reason, values } = errorOf(() => traced(mazeScene(tiles, LOOK)));
  expect(reason).toBe("ends-apart");
  expect(traced(mazeScene(tiles, LOOK), { from: placeOfText(values.start), to: placeOfText(values.goal) }).status).toBe(
    "unreachable",
  );
});

it("does not slip through the cracks that a pen leaves", () => {
  const cracked = {
    ...plain,
    at: (x, y) => (Math.abs((x % 30) - 17) < 1.5 || Math.abs((y % 30) - 17) < 1.5 ? WHITE : plain.at(x, y)),
  };
  const [from, to] = [
    { x: 0, y: 0 },
    { x: 5, y: 4 },
  ].map((cell) => pixelOf(plain.middleOf(cell)));
  expect(cellsAlong(traced(cracked, { from, to }).path, maze)).toEqual(solutionOf(maze));
});

it("crosses a pencil stroke among thick walls, and says so", () => {
  const thick = mazeScene(gappedTiles(maze), { pitch: 44, thickness: 16 });
  const result = traced({
    ...thick,
    at: (x, y) => (Math.abs(y - 100 - x / 9) < 1 && x > 0 && x < thick.width ? BLACK : thick.at(x, y)),
  });
  expect([result.status, reasonsOf(result).at(-1)]).toEqual(["found", "crossed-scribble"]);
});

describe("the ends", () => {
  const shut = mazeScene(toMatrix(maze), LOOK);
  const [a, b] = [
    { x: 4, y: 1 },
    { x: 1, y: 3 },
  ];

  it("are the marks, on light paper or on dark", () => {
    for (const scene of [shut, mazeScene(toMatrix(maze), { ...LOOK, wall: WHITE, floor: BLACK })]) {
      expect(cellsAlong(traced(withDot(withDot(scene, a, GREEN), b, RED)).path, maze)).toEqual(solutionOf(maze, a, b));
    }
  });

  it("must be given where there is neither mark nor gap, and move off a line", () => {
    expect(errorOf(() => traced(shut)).reason).toBe("no-drawing-ends");
    const result = traced(shut, { from: pixelOf({ x: 3, y: 17 }), to: pixelOf(shut.middleOf(b)) });
    expect([result.status, reasonsOf(result)]).toEqual(["found", ["end-on-wall"]]);
    expect(errorOf(() => traced(shut, { from: { x: 900, y: 0 } })).reason).toBe("end-outside");
  });
});

it("reads rings as a drawing unasked, from their one gap to their middle", () => {
  const at = (x, y) => {
    const radius = Math.hypot(x - 90, y - 90);
    const isGap = Math.abs(x - 90) < 8 && Math.round(radius / 20) % 2 === Number(y > 90);
    return radius > 10 && radius < 90 && Math.abs(radius - 20 * Math.round(radius / 20)) < 1.5 && !isGap
      ? BLACK
      : WHITE;
  };
  const reading = readMaze(ENCODERS.jpeg(shot({ width: 180, height: 180, at })));
  expect(reasonsOf(reading)).toEqual(["found-drawing", "start-in-gap", "goal-in-middle"]);
  const { path } = solve(reading.maze);
  expect(Math.hypot(path.at(-1).x - MARGIN - 90, path.at(-1).y - MARGIN - 90)).toBeLessThan(3);
  expect(path.filter(({ x, y }) => at(x - MARGIN, y - MARGIN) === BLACK)).toEqual([]);
});

it("reads square corridors that keep to no grid as a drawing at once", () => {
  const uneven = { ...plain, at: (x, y) => plain.at(x + 13 * Math.sin(x / 23), y + 12 * Math.sin(y / 19)) };
  const reading = readMaze(ENCODERS.png(shot(uneven)));
  expect([reading.format, solve(reading.maze).status]).toEqual(["drawing", "found"]);
});

it("keeps a robot off what its map does not know", () => {
  const greyAt = (x, y) =>
    x < 0 || y < 0 || x > 100 || y > 60 || (x > 40 && x < 60 && y < 45) ? 205 : y < 2 ? 0 : 254;
  const room = { width: 100, height: 60, at: (x, y) => Array(3).fill(greyAt(Math.floor(x), Math.floor(y))) };
  const { path } = traced(room, { from: pixelOf({ x: 20, y: 10 }), to: pixelOf({ x: 80, y: 10 }) });
  expect(new Set(path.map(({ x, y }) => greyAt(x - MARGIN, y - MARGIN)))).toEqual(new Set([254]));
});

it("counts in the pixels of a large picture, and draws on it", () => {
  const small = shot(plain);
  const [width, height] = [5 * small.width, 5 * small.height];
  const colours = new Uint32Array(small.data.buffer);
  const large = Uint32Array.from(
    { length: width * height },
    (_, pixel) => colours[Math.floor(pixel / width / 5) * small.width + Math.floor((pixel % width) / 5)],
  );
  const png = ENCODERS.png({ width, height, data: new Uint8Array(large.buffer) });
  const cellsOf = (path) =>
    cellsAlong(
      path.map(({ x, y }) => ({ x: x / 5, y: y / 5 })),
      maze,
    );

  const shares = [];
  const { maze: read, picture } = readMaze(png, { inputFormat: "drawing", onProgress: (share) => shares.push(share) });
  const { path } = solve(read);
  expect(cellsOf(path)).toEqual(solutionOf(maze));
  expect([shares.length > 3, shares]).toEqual([true, shares.toSorted((a, b) => a - b)]);

  const solved = decodeImage(bytesOf(read, "png", { picture, path }));
  const { x, y } = path[path.length >> 1];
  expect([solved.width, ...solved.data.subarray(4 * (y * width + x)).slice(0, 3)]).toEqual([width, 176, 18, 74]);
});

it("asks again for an end that only a way round the outside could reach", () => {
  const error = errorOf(() => traced(plain, { from: pixelOf({ x: -12, y: 150 }), to: pixelOf({ x: 75, y: 75 }) }));
  expect(error.reason).toBe("end-outside-walls");
});
