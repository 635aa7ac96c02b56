import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fromMatrix, generate, setWall, solve } from "../index.ts";
import * as Core from "../internal/game.ts";
import { boardOf, NONE, pointOf, SHAPE_NAMES, withEnds } from "../internal/maze.ts";

const { newGame, stepTo, runTo, wayByCompass, wayOnward, wayTowards, waysFrom, playerOf, movesOf, isWon } = Core;
const { takeHint, hintShown, reviewOf, scoreOf, checkRecording, recordingOf, moveAt, Footprints } = Core;

const drawn = (rows) => fromMatrix(rows.split("/").map((row) => [...row].map((tile) => Number(tile === "#"))));
const MAZE = drawn("#######/#...#.#/#.#.#.#/#.#...#/#.###.#/#...#.#/#######");
const DIRECTIONS = { n: "north", e: "east", s: "south", w: "west" };

/** A move every 100 ms. Capitals run. */
function play(letters, game = newGame(MAZE)) {
  return [...letters].reduce((now, letter) => {
    const rule = letter in DIRECTIONS ? stepTo : runTo;
    return rule(now, wayByCompass(now, DIRECTIONS[letter.toLowerCase()]), now.time + 100);
  }, game);
}
const place = ({ maze }, position) => Object.values(pointOf(boardOf(maze).grid, position)).join();
const where = (game) => place(game, playerOf(game));

describe("moves", () => {
  test("a step is recorded with its time, and leaves the earlier game as it was", () => {
    const start = newGame(MAZE);
    expect(play("ee", start)).toMatchObject({ path: [8, 9, 10], times: [0, 100, 200], time: 200 });
    expect(start.path).toEqual([8]);
  });

  test("a wall, a jump and a move after the win change nothing", () => {
    const [start, won] = [newGame(MAZE), play("eesseess")];
    expect(play("n", start)).toBe(start);
    expect(stepTo(start, 10, 5)).toBe(start);
    expect(isWon(won)).toBe(true);
    expect(play("n", won)).toBe(won);
    expect(Core.waitUntil(won, 9999)).toBe(won);
  });

  test("the clock never runs backwards", () => {
    expect(stepTo(play("e"), 10, 3).times).toEqual([0, 100, 100]);
  });

  test("a run follows bends to a junction, a dead end or the goal", () => {
    expect(["E", "S", "ES"].map((letters) => where(play(letters)))).toEqual(["5,3", "3,5", "5,5"]);
    expect(movesOf(play("E"))).toBe(6);
  });

  test("a run round a closed ring stops where it began", () => {
    const game = play("E", newGame(drawn("...##/.#.##/...#.")));
    expect([where(game), movesOf(game)]).toEqual(["0,0", 8]);
  });

  test("the way onward is ahead in a corridor, back in a dead end, and none at a choice", () => {
    expect(wayOnward(play("e"))).toBe(10);
    expect(place(play("S"), wayOnward(play("S")))).toBe("2,5");
    expect(wayOnward(play("E"))).toBe(NONE);
  });

  test("a start inside a wall is refused", () => {
    expect(() => newGame(withEnds(MAZE, { x: 0, y: 0 }))).toThrow("0,0, is inside a wall");
  });

  test.each(SHAPE_NAMES)("on %s, heading at a neighbour's centre takes the way to it", (shape) => {
    const maze = generate({ shape, width: 7, braid: 1 });
    const { grid } = boardOf(maze);
    for (let position = 0; position < grid.size; position++) {
      for (const way of waysFrom(maze, position)) {
        const [from, to] = [grid.centre(position), grid.centre(way)];
        expect(wayTowards({ ...newGame(maze), path: [position] }, { x: to.x - from.x, y: to.y - from.y })).toBe(way);
      }
    }
  });

  test("heading into a wall of squares goes nowhere", () => {
    expect(wayTowards(newGame(MAZE), { x: 0, y: -1 })).toBe(NONE);
  });
});

describe("hints", () => {
  test("a hint leads home, shortens as it is followed and goes when it is left", () => {
    const hinted = takeHint(play("s"), 150);
    expect(hintShown(hinted).slice(0, 3)).toEqual([8, 9, 10]);
    expect(hintShown(play("n", hinted))).toEqual(hintShown(hinted).slice(1));
    expect(hintShown(play("s", hinted))).toEqual([]);
    expect(hintShown(hinted, 0)).toEqual([]);
  });

  test("asking twice in one place counts once", () => {
    expect(takeHint(takeHint(newGame(MAZE), 1), 2).hints).toEqual([{ move: 0, time: 1 }]);
  });

  test("an edit that cuts the route is noticed, and then a hint is free", () => {
    const game = newGame(drawn("..."));
    expect(Core.canBeWon(game)).toBe(true);
    setWall(game.maze, { x: 1, y: 0 }, true);
    expect(Core.canBeWon(game)).toBe(false);
    expect(takeHint(game, 1)).toBe(game);
  });
});

test("fog lifts along passages, never through a wall, and can be rewound", () => {
  const game = play("eessee", newGame(MAZE, true));
  const footprints = new Footprints().follow(game);
  const [behindTheWall, wall] = [12, 11];
  expect([footprints.isSeen(wall, 0), footprints.isSeen(behindTheWall, 0)]).toEqual([true, false]);
  expect(footprints.isSeen(behindTheWall)).toBe(true);
  expect([footprints.isWalked(10, 1), footprints.isWalked(10, 2)]).toEqual([false, true]);
});

describe("the review", () => {
  test("finds each wrong turn, and the costliest", () => {
    const game = play("sneesseennssss");
    const { wrongTurns, costliest, efficiency } = reviewOf(game);
    expect(wrongTurns.map(({ position, wasted }) => [place(game, position), wasted])).toEqual([
      ["1,1", 2],
      ["5,3", 4],
    ]);
    expect(costliest).toBe(wrongTurns[1]);
    expect(efficiency).toBe(8 / 14);
  });

  test("of two shortest routes, shows the one that was taken", () => {
    for (const letters of ["eess", "ssee"]) {
      const game = play(letters, newGame(drawn(".../.#./...")));
      expect(reviewOf(game)).toMatchObject({ shortest: game.path, costliest: undefined });
    }
  });

  test("on any shape, the wasted moves are exactly those beyond the fewest, and the record checks", () => {
    const options = fc.record({
      shape: fc.constantFrom(...SHAPE_NAMES),
      seed: fc.nat(),
      braid: fc.constantFrom(0, 0.6),
    });
    fc.assert(
      fc.property(options, fc.array(fc.nat(5), { size: "medium" }), (recipe, choices) => {
        const maze = generate({ ...recipe, width: 7 });
        let game = newGame(maze);
        for (const choice of choices) {
          const ways = waysFrom(maze, playerOf(game));
          game = (choice > 3 ? runTo : stepTo)(game, ways[choice % ways.length], game.time + choice);
        }
        while (!isWon(game)) game = stepTo(game, hintShown(takeHint(game, 0))[0], game.time + 1);
        const { wrongTurns, shortest } = reviewOf(game);
        const fewest = solve(maze, { solver: "dijkstra" }).moves;
        expect(shortest).toHaveLength(fewest + 1);
        expect(wrongTurns.reduce((sum, { wasted }) => sum + wasted, 0)).toBe(movesOf(game) - fewest);
        expect(checkRecording(recordingOf(game))).toEqual({ game });
      }),
    );
  });
});

test("the score rewards the route and the pace, and charges for hints", () => {
  const score = (game) => scoreOf(game, reviewOf(game));
  expect(score(play("eesseess"))).toEqual({ points: 933, route: 600, pace: 333, penalty: 0, stars: 3 });
  expect(score(play("eesseess", takeHint(newGame(MAZE), 0)))).toMatchObject({ points: 883, stars: 2 });
  expect(score(play("ssssnnnneesseess"))).toMatchObject({ route: 300, stars: 1 });
});

test.each([
  [0, "0:00.0"],
  [59_999, "0:59.9"],
  [3_667_400, "61:07.4"],
])("%i ms reads %s", (time, clock) => {
  expect(Core.formatClock(time)).toBe(clock);
});

describe("a recording", () => {
  test.each([
    [1, { x: 2, y: 2, time: 200 }, "no way from 2,1 to 2,2"],
    [1, { x: 99, y: 1, time: 200 }, "no way from 2,1 to 99,1"],
    [2, { x: 3, y: 2, time: 5 }, "timed before"],
    [8, { x: 5, y: 4, time: 900 }, "after the win"],
  ])("with a false move after %i true ones stops there", (index, move, cause) => {
    const recording = recordingOf(play("eesseess"));
    const { game, fault } = checkRecording({ ...recording, moves: recording.moves.toSpliced(index, 1, move) });
    expect(fault).toMatchObject({ move: index + 1, message: expect.stringContaining(cause) });
    expect(movesOf(game)).toBe(index);
  });

  test("has a timeline on which a run is one instant", () => {
    expect([0, 99, 100, 199, 200, 1e9].map((time) => moveAt(play("eE"), time))).toEqual([0, 0, 1, 1, 6, 6]);
  });
});

test("the maze of the day depends on the date alone", () => {
  const code = (date) => generate(Core.dailyOptions(date)).code;
  expect(code("2026-03-14")).toBe("bz1-b35x19-wn-2528714780-f-dz");
  expect(code("2026-03-15")).not.toBe(code("2026-03-14"));
});
