import { fromCode, generate } from "@bearings/core";
import {
  COMPASS,
  dailyOptions,
  hintShown,
  isWon,
  LEVELS,
  levelOf,
  movesOf,
  newGame,
  takeHint,
  wayByCompass,
  waysFrom,
} from "@bearings/core/internal/game";
import { ALL_GENERATOR_NAMES } from "@bearings/core/internal/generate";
import { boardOf, SHAPE_NAMES } from "@bearings/core/internal/maze";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  courseOf,
  GameArchive,
  GameSession,
  isBegun,
  optionsAbove,
  optionsLike,
  Replay,
  scoreTables,
} from "../src/game/index.ts";
import { MemoryStorage } from "./memory-storage.ts";

const NOW = new Date("2026-03-14T12:00:00Z");
const maze = generate({ width: 7, height: 5, seed: 2, braid: 0.5 });
const { category } = courseOf(maze);

function start(save = { category, game: newGame(maze) }, storage = new MemoryStorage()) {
  return { storage, session: new GameSession(new GameArchive(storage, () => NOW), save) };
}

const onward = ({ game }) => hintShown(takeHint(game, 0))[0];

function win(session, millisecondsAMove) {
  while (session.result === undefined) {
    session.tick(millisecondsAMove);
    session.move(onward(session), "step");
  }
  return session.result;
}

const carriesOn = (later, game) =>
  later.hasFog === game.hasFog &&
  later.hints.length >= game.hints.length &&
  game.path.every((position, move) => later.path[move] === position);

it("loses no game, whatever the player does and whenever the storage fails", () => {
  const resume = (world, pick) => {
    const [storedAs, save] = [...world.storage.saves].at(pick % world.storage.saves.size) ?? [];
    return save && { storedAs, save };
  };
  const actions = {
    forward: ({ session }) => session.move(onward(session), "step"),
    run: ({ session }) => session.move(onward(session), "run"),
    steer: ({ session }, pick) => session.steer(Object.keys(COMPASS)[pick % 4], "step"),
    hint: ({ session }) => session.hint(),
    wait: ({ session }, pick) => session.tick(pick),
    restart: ({ session }) => session.restart(),
    fog: ({ session }) => session.setFog(!session.game.hasFog),
    race: ({ session }) => session.race(session.game),
    goBack: ({ session }) => session.goBack(),
    continueHere(world, pick) {
      const found = resume(world, pick);
      if (found) world.session.continueFrom(found.save.game);
    },
    leaveAndReturn(world, pick) {
      world.session.leave();
      const { save = { category, game: newGame(maze) }, storedAs } = resume(world, pick) ?? {};
      world.session = new GameSession(world.session.archive, save, { storedAs });
    },
    fillOrFreeStorage({ storage }) {
      storage.isFull = !storage.isFull;
    },
  };
  const names = fc.constantFrom(...Object.keys(actions), "forward", "forward", "run");
  fc.assert(
    fc.property(fc.array(fc.tuple(names, fc.nat(900)), { minLength: 10, maxLength: 60 }), (script) => {
      const world = start();
      const played = [];
      for (const [name, pick] of script) {
        actions[name](world, pick);
        if (isBegun(world.session.game)) played.push(world.session.game);
      }
      const { storage, session } = world;
      storage.isFull = false;
      expect(session.leave()).toBe(true);
      const kept = [...storage.saves.values(), ...storage.wins.values()].map(({ game }) => game);
      expect(played.filter((game) => !kept.some((later) => carriesOn(later, game)))).toEqual([]);
      expect(storage.wins.size).toBe(new Set(played.filter(isWon)).size);
    }),
    { numRuns: 400 },
  );
});

it("keeps one save for a game, however often it is saved", () => {
  const { session, storage } = start();
  for (const point of ["east", "west", "south", "north"]) {
    session.steer(point, "step");
    session.tick(600);
  }
  expect([...storage.saves.values()].map(({ game }) => game.path)).toEqual([session.game.path]);
});

describe("a race", () => {
  const first = start().session;
  win(first, 1000);
  const ghost = first.game;

  it("keeps its ghost through fog and a restart, at the start until the player moves", () => {
    const { session } = start({ category, game: newGame(maze), ghost });
    session.setFog(true);
    session.restart();
    expect([session.ghost, session.ghostPosition]).toEqual([ghost, ghost.path[0]]);
  });

  it.each([
    [500, "player"],
    [1000, "neither"],
    [2000, "ghost"],
  ])("at %i ms a move is won by %s", (pace, winner) => {
    const { race } = win(start({ category, game: newGame(maze), ghost }).session, pace);
    expect(race).toEqual({ winner, margin: Math.abs(1000 - pace) * (movesOf(ghost) - 1) });
  });
});

it("ranks wins within their category, with fog apart", () => {
  const { session, storage } = start();
  const standings = [1000, 2000, 500].map((pace) => {
    session.restart();
    return win(session, pace).standing;
  });
  expect(standings.map(({ place, wins }) => [place, wins])).toEqual([
    [1, 1],
    [2, 2],
    [1, 3],
  ]);
  session.setFog(true);
  expect([session.best, win(session, 100).standing.wins]).toEqual([undefined, 1]);
  expect(scoreTables(storage.scores()).map(({ fog, wins }) => [fog, wins.length])).toEqual([
    [false, 3],
    [true, 1],
  ]);
});

it("knows the maze of the day by its code, and what follows a level", () => {
  const daily = generate(dailyOptions("2026-03-14"));
  expect(courseOf(daily, { now: NOW }).category).toEqual({ kind: "daily", date: "2026-03-14" });
  expect(courseOf(daily, { now: new Date("2026-03-15") }).category.kind).toBe("generated");
  const level = (width) => courseOf(generate({ width, generator: "prim" }), { difficulty: "hard" });
  expect(optionsAbove(level(15))).toMatchObject({ width: 25, height: 25, generator: "prim", difficulty: "hard" });
  expect([optionsAbove(level(35)), optionsLike(level(35)).width]).toMatchObject([LEVELS[3], 35]);
  expect(optionsAbove(courseOf(generate(LEVELS.at(-1))))).toBeUndefined();
  expect(courseOf(generate({ width: 15, to: { x: 3, y: 1 } })).category.kind).toBe("unnamed");
});

it.each(ALL_GENERATOR_NAMES)("%s can make every level", (generator) => {
  const levels = LEVELS.map((level) => levelOf(courseOf(generate({ ...level, generator })).category));
  expect(levels).toEqual([1, 2, 3, 4, 5]);
});

it("steps a replay through every move both ways, the first and those of a run too", () => {
  const { session } = start();
  while (session.result === undefined) session.move(onward(session), "run");
  const replay = new Replay(session.game);
  const stepping = (direction) => session.game.path.slice(1).map(() => replay.timeline.step(direction) ?? replay.move);
  const moves = [...session.game.path.keys()];
  expect([replay.move, ...stepping(1)]).toEqual(moves);
  expect(stepping(-1)).toEqual(moves.toReversed().slice(1));
});

it.each([
  ...SHAPE_NAMES.map((shape) => generate({ shape, width: 9, braid: 1 })),
  fromCode("bz1-c8-bt-6-ht"),
  generate({ width: 9, weave: 1 }),
])("the eight points of the compass reach every way in $code", (subject) => {
  const board = boardOf(subject);
  for (let position = 0; position < board.grid.size; position++) {
    const game = { ...newGame(subject), path: [position] };
    const reached = Object.keys(COMPASS).map((point) => wayByCompass(game, point));
    expect(reached).toEqual(expect.arrayContaining(waysFrom(subject, position)));
  }
});
