import fc from "fast-check";
import { expect, it } from "vitest";
import { fingerprint } from "../../test/fingerprint.ts";
import {
  createRandom,
  difficultyOf,
  floorsOf,
  fromCode,
  generate,
  generatePuzzle,
  generators,
  keysOf,
  neighbours,
  pack,
  roomsOf,
  solve,
  unpack,
} from "../index.ts";
import { statisticsOf } from "../internal/analyze.ts";
import { blankMaze, startGenerate } from "../internal/generate.ts";
import { boardOf, floorBounds, floorOf, KEY_LETTERS, pointOf, stairsAt, stairsOn } from "../internal/maze.ts";
import { optionsLike } from "../internal/puzzle.ts";
import { CarvingPlayback, Trace } from "../internal/run.ts";

const keyOf = ({ x, y }) => `${x},${y}`;
const RING = Array.from({ length: 9 }, (_, y) =>
  Array.from({ length: 9 }, (_, x) => Number(Math.abs(x - 4) > 1 || Math.abs(y - 4) > 1)),
);

/** Runs a check on random options for a maze with floors, keys or both. */
function onOptions(numRuns, check, { levels = true } = {}) {
  const draw = (random) => {
    const common = { seed: random.int(1e6), floors: 1 + random.int(4), ends: random.pick(["corners", "farthest"]) };
    if (levels && random.next() < 0.2) {
      return { ...common, generator: random.pick(["caves", "dungeon"]), width: 28 + random.int(9), height: 20 };
    }
    const { name: generator, supports } = random.pick(generators);
    const shape = random.pick(supports.shapes.filter((name) => name !== "circle" || common.floors === 1));
    const side = () => (shape === "blocks" ? 19 + 2 * random.int(3) : 9 + random.int(4));
    const size = shape === "circle" ? { width: 9 } : { width: side(), height: side() };
    const weave = shape === "square" ? random.pick([0, 0.5, 1]) : 0;
    const mask = supports.masks && shape !== "triangle" && random.next() < 0.2 ? RING : undefined;
    // From the rim of a circle to its centre can be too short a way for several keys.
    return { ...common, generator, shape, ...size, weave, mask, ...(shape === "circle" && { ends: "farthest" }) };
  };
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => check(draw(createRandom(seed)), createRandom(seed + 1))),
    { numRuns },
  );
}

/** Every open position, with those that one move reaches when all doors are open. */
function waysIn(maze) {
  const board = boardOf(maze);
  const points = [...board.kinds.keys()].filter((at) => board.isFloor(at)).map((at) => pointOf(board.grid, at));
  return new Map(points.map((at) => [keyOf(at), neighbours(maze, at, { holding: [...KEY_LETTERS] }).map(keyOf)]));
}

/** Breadth-first search over (position, keys held), which shares no code with the solvers. Null without a route. */
function fewestMoves(maze, keys, ways = waysIn(maze)) {
  const found = new Map(keys.map(({ at, letter }) => [keyOf(at), letter]));
  const needed = new Map(keysOf(maze).flatMap(({ doors, letter }) => doors.map((door) => [keyOf(door), letter])));
  const states = new Map([[`${keyOf(maze.start)} `, 0]]);
  for (const [state, moves] of states) {
    const [at, held] = state.split(" ");
    if (at === keyOf(maze.goals[0])) return moves;
    for (const next of ways.get(at).filter((way) => held.includes(needed.get(way) ?? ""))) {
      const after = `${next} ${[...new Set(held + (found.get(next) ?? ""))].sort().join("")}`;
      if (!states.has(after)) states.set(after, moves + 1);
    }
  }
  return null;
}

it("floors make one perfect maze, with stairs between the same places of neighbouring floors", () => {
  const check = (options) => {
    const maze = generate(options);
    const board = boardOf(maze);
    const ways = waysIn(maze);
    const reached = new Set([keyOf(maze.start)]);
    for (const at of reached) for (const next of ways.get(at)) reached.add(next);
    expect([reached.size, [...ways.values()].flat().length]).toEqual([ways.size, 2 * (ways.size - 1)]);

    const floors = floorsOf(maze);
    expect(floors).toHaveLength(options.floors);
    if (options.floors === 1) return;
    expect(floors.at(-1)).toEqual({
      x: maze.width - options.width,
      y: 0,
      width: options.width,
      height: options.height,
    });
    const [start, goal] = [maze.start, maze.goals[0]].map(({ x, y }) => board.grid.positionOf(x, y));
    expect([floorOf(board, start), floorOf(board, goal)]).toEqual([0, options.floors - 1]);
    const landings = stairsOn(board).flatMap(({ from, to }) => [from, to]);
    expect(new Set([start, goal, ...landings]).size).toBe(landings.length + 2);
    for (const { from, to } of stairsOn(board)) {
      const across = (at) => board.grid.centre(at).x - floorBounds(board, floorOf(board, at)).x;
      expect(floorOf(board, to)).toBe(floorOf(board, from) + 1);
      expect(across(to)).toBeCloseTo(across(from));
      expect(board.grid.sides(to)).toBe(board.grid.sides(from));
    }
  };
  onOptions(80, check, { levels: false });
});

it("keys can all be fetched, are all needed and lengthen the route, which solve finds", () => {
  onOptions(60, (options, random) => {
    const count = 1 + random.int(3);
    const maze = generate({ ...options, braid: random.pick([0, 0, 0.3, 1]), keys: count });
    const [keys, ways, board] = [keysOf(maze), waysIn(maze), boardOf(maze)];
    const fewest = fewestMoves(maze, keys, ways);
    expect(keys.map(({ letter }) => letter).join("")).toBe(KEY_LETTERS.slice(0, count));
    expect(fewest).toBeGreaterThan(solve(maze, { solver: "bfs", holding: [...KEY_LETTERS] }).moves);
    expect(fewestMoves(maze, keys.toSpliced(random.int(count), 1), ways)).toBeNull();
    expect([solve(maze, { solver: "bfs" }).moves, statisticsOf(maze).solutionMoves]).toEqual([fewest, fewest]);
    expect(solve(maze).cost).toBe(solve(maze, { solver: random.pick(["dijkstra", "bidirectional"]) }).cost);
    expect(solve(maze, { solver: "bfs" }).shortest).toBe(!options.weave);
    if (!options.weave) expect(solve(maze, { solver: "dead-end-fill" }).moves).toBe(fewest);

    const places = [maze.start, ...maze.goals, ...keys.flatMap(({ at, doors }) => [at, ...doors])];
    expect(new Set(places.map(keyOf)).size).toBe(places.length);
    expect(keys.filter(({ at }) => stairsAt(board, board.grid.positionOf(at.x, at.y)) !== 0)).toEqual([]);
  });
});

it("codes, packing and the playback of a trace keep floors and keys", () => {
  onOptions(25, (options, random) => {
    const recipe = { ...options, keys: random.int(3), braid: random.pick([0, 0.5]) };
    const trace = new Trace();
    const run = startGenerate(recipe, trace);
    let maze = run.advance(50);
    while (maze === undefined) maze = run.advance(50);
    const copies = [unpack(structuredClone(pack(maze))), maze.code ? fromCode(maze.code) : generate(recipe)];
    for (const copy of copies) expect([fingerprint(copy), floorsOf(copy)]).toEqual([fingerprint(maze), floorsOf(maze)]);

    const playback = new CarvingPlayback(blankMaze(recipe));
    const partsOf = (one) => [waysIn(one), keysOf(one).map(({ at, doors }) => [at, doors]), floorsOf(one)];
    const sorted = ([ways, ...rest]) => [[...ways].map(([at, next]) => `${at}>${next.sort()}`).join(), ...rest];
    playback.append(trace.take());
    playback.seek(Infinity);
    expect(sorted(partsOf(playback.maze))).toEqual(sorted(partsOf(maze)));
    playback.seek(0);
    expect(sorted(partsOf(playback.maze))).toEqual(sorted(partsOf(blankMaze(recipe))));
  });
});

it("takes a start and a goal, which change no wall, and which the code holds", () => {
  const options = { shape: "square", width: 9, floors: 2, seed: 4 };
  const [from, to] = [
    { x: 14, y: 4 },
    { x: 0, y: 8 },
  ];
  const maze = generate({ ...options, from, to, keys: 1 });
  expect(fromCode(maze.code)).toMatchObject({ start: from, goals: [to] });
  expect(waysIn(maze)).toEqual(waysIn(generate(options)));
  expect(fewestMoves(maze, [])).toBeNull();
});

it.each([
  [{ floors: 0 }, /floors must be from 1 to 16/],
  [{ floors: 1.5 }, /whole number/],
  [{ keys: 9 }, /keys must be from 0 to 8/],
  [{ shape: "circle", floors: 2 }, /circle cannot have several floors/],
  [{ width: 3, floors: 2 }, /no room for stairs/],
  [{ width: 5, keys: 8 }, /too few side passages/],
  [{ from: { x: 0, y: 0 } }, /0,0 is a wall/],
  [{ to: { x: 99, y: 1 } }, /outside the maze/],
  [{ shape: "square", width: 11000, floors: 16 }, /past the limit/],
])("refuses %j", (options, message) => {
  expect(() => generate(options)).toThrow(message);
});

it("gives a dungeon rooms on every floor", () => {
  const map = generate({ generator: "dungeon", width: 40, height: 20, floors: 3 });
  const floorsWithRooms = roomsOf(map).map((room) => floorsOf(map).findLastIndex(({ x }) => x <= room.x));
  expect(new Set(floorsWithRooms).size).toBe(3);
  expect(roomsOf(unpack(pack(map)))).toEqual(roomsOf(map));
});

it("counts the ways to keys in a maze's difficulty, and makes puzzles and more mazes like one", () => {
  const options = { shape: "square", width: 10, floors: 2, seed: 3 };
  const glances = (keys) => difficultyOf(generate({ ...options, keys })).solutionGlances;
  expect(glances(2)).toBeGreaterThan(glances(0));
  const [easy, hard] = ["easy", "hard"].map((difficulty) => generatePuzzle({ ...options, keys: 2, difficulty }));
  expect(difficultyOf(hard).score).toBeGreaterThan(difficultyOf(easy).score);
  const masked = generate({ ...options, keys: 2, mask: RING });
  expect(floorsOf(generate(optionsLike(masked)))).toEqual(floorsOf(masked));
  expect(optionsLike(masked).keys).toBe(2);
});
