import { generate, solve } from "@bearings/core";
import { boardOf, SHAPE_NAMES } from "@bearings/core/internal/maze";
import { GifReader } from "omggif";
import { expect, it } from "vitest";
import { Lesson } from "../watch/index.ts";
import { watchesToGif } from "./index.ts";
import { layoutFor } from "./layout.ts";

const [VISITED, ROUTE, WALL, FLOOR] = ["b7dbf5", "b0124a", "27324a", "ffffff"];

async function filmed(plan, options = {}) {
  const captions = [];
  const caption = (facts) => captions.push(facts) && { title: facts.name, status: `${facts.work}` };
  const watches = new Lesson(plan).stages.map(({ watch }) => watch);
  const bytes = Buffer.concat(await watchesToGif(watches, { caption, width: 400, ...options }));
  const gif = new GifReader(bytes);
  const { grid, hasWallTiles } = boardOf(watches[0].lanes[0].maze);
  const {
    maze: place,
    lane,
    columns,
  } = layoutFor(grid.extent, hasWallTiles, watches[0].lanes.length, options.width ?? 400);
  /** The colour at the middle of each position, as a viewer shows a frame. */
  const frame = (last, index = 0) => {
    const pixels = Buffer.alloc(4 * gif.width * gif.height);
    for (let each = 0; each <= last; each++) gif.decodeAndBlitFrameRGBA(each, pixels);
    return ({ x, y }) => {
      const centre = grid.centre(grid.positionOf(x, y));
      const column = Math.floor((index % columns) * lane.width + place.origin.x + centre.x * place.scale);
      const row = Math.floor(Math.floor(index / columns) * lane.height + place.origin.y + centre.y * place.scale);
      return pixels.subarray(4 * (row * gif.width + column)).toString("hex", 0, 3);
    };
  };
  const delays = Array.from({ length: gif.numFrames() }, (_, index) => gif.frameInfo(index).delay);
  return { bytes, gif, frame, captions, last: gif.numFrames() - 1, seconds: delays.reduce((a, b) => a + b) / 100 };
}

it.each(SHAPE_NAMES)("a %s maze is carved, searched and shown with its route", async (shape) => {
  const recipe = { shape, width: 5, height: 5, seed: 2 };
  const { gif, frame, last, captions } = await filmed({ recipes: [recipe] }, { speed: 4 });
  const { path, visited, moves } = solve(generate(recipe), { solver: "bfs" });
  expect(gif.loopCount()).toBe(0);
  expect(gif.width).toBeLessThanOrEqual(400);
  expect(path.map(frame(0))).not.toContain(FLOOR);
  expect(new Set(path.slice(1, -1).map(frame(last)))).toContain(ROUTE);
  expect(captions[0]).toMatchObject({ name: "backtracker", state: "carving", work: 0 });
  expect(captions.at(-1)).toMatchObject({ name: "bfs", state: "found", work: visited, moves });
});

it("each lane of a race shows just what its solver visited", async () => {
  const maze = generate({ width: 11, height: 9, braid: 0.5, seed: 4 });
  const solvers = ["bfs", "dfs", "greedy"];
  const { frame, last } = await filmed({ recipes: [], maze, solvers }, { width: 640 });
  const tiles = Array.from({ length: 99 }, (_, tile) => ({ x: tile % 11, y: Math.floor(tile / 11) }));
  for (const [lane, solver] of solvers.entries()) {
    const { path, visited } = solve(maze, { solver });
    const colours = tiles.map(frame(last, lane));
    const count = (colour) => colours.filter((each) => each === colour).length;
    // The marks of the two ends lie over the route.
    expect([count(ROUTE), count(VISITED)]).toEqual([path.length - 2, visited - path.length]);
    expect(count(WALL)).toBe(boardOf(maze).kinds.filter((_, tile) => !boardOf(maze).isFloor(tile)).length);
  }
});

it("a long search is quickened to about ten seconds, and the bytes never vary", async () => {
  const plan = { recipes: [], maze: generate({ width: 61, height: 41, seed: 1 }) };
  const [usual, quick, again] = [
    await filmed(plan),
    await filmed(plan, { speed: 10 }),
    await filmed(plan, { speed: 10 }),
  ];
  expect([usual.seconds, quick.seconds]).toEqual([12.5, 3.5]);
  expect(quick.bytes.equals(again.bytes)).toBe(true);
});

it("sets a Chinese caption", async () => {
  const plan = { recipes: [], maze: generate({ width: 5, seed: 1 }) };
  const titled = async (title) => (await filmed(plan, { caption: () => ({ title, status: "" }), speed: 100 })).bytes;
  expect((await titled("广度优先")).equals(await titled("深度优先"))).toBe(false);
});

it("refuses a picture past the limit", () => {
  expect(() => layoutFor({ width: 600, height: 600 }, false, 1)).toThrow(/past the limit of 4,194,304/);
});
