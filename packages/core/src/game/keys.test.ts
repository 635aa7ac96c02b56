import fc from "fast-check";
import { expect, test } from "vitest";
import { addKey, addLink, fromMatrix, generate, setOneWay, solve } from "../index.ts";
import * as Core from "../internal/game.ts";
import { boardOf, floorOf, lettersOf, NONE, pointOf } from "../internal/maze.ts";

const { newGame, stepTo, runTo, waysFrom, playerOf, movesOf, isWon, keysHeld, takeHint, hintShown, reviewOf } = Core;

const at = (x, y = 0) => ({ x, y });

/** One corridor: the key at 0, the start at 2, the door at 5 and the goal at 7. */
function corridor() {
  const maze = fromMatrix([Array(8).fill(0)], { start: at(2), goals: at(7) });
  addKey(maze, { at: at(0), doors: [at(5)] });
  return maze;
}

const walk = (game, ...positions) => positions.reduce((now, next) => stepTo(now, next, 0), game);

test("a door opens only once its key is held, and a run stops at both", () => {
  const shut = runTo(newGame(corridor()), 3, 0);
  expect([playerOf(shut), Core.keyNeeded(shut).letter, Core.wayOnward(shut)]).toEqual([4, "A", 3]);
  expect(stepTo(shut, 5, 0)).toBe(shut);
  const fetched = runTo(shut, 3, 0);
  expect([playerOf(fetched), Core.keyJustFound(fetched).letter]).toEqual([0, "A"]);
  expect([keysHeld(fetched, movesOf(fetched) - 1), keysHeld(fetched)]).toEqual([0, 1]);
  expect(Core.keyJustFound(walk(fetched, 1, 0))).toBeUndefined();
  expect(isWon(runTo(fetched, 1, 0))).toBe(true);
});

test("a hint leads to the key, and then shows the way back from it", () => {
  const hinted = takeHint(newGame(corridor()), 0);
  expect(hintShown(hinted)).toEqual([1, 0]);
  expect(hintShown(walk(hinted, 1, 0))).toEqual([1, 2, 3, 4, 5, 6, 7]);
});

test("fetching the key is no wrong turn, but going to the door without it is", () => {
  const direct = [1, 0, 1, 2, 3, 4, 5, 6, 7];
  expect(reviewOf(walk(newGame(corridor()), ...direct))).toMatchObject({ efficiency: 1, wrongTurns: [] });
  expect(reviewOf(walk(newGame(corridor()), 3, 4, 3, 2, ...direct)).wrongTurns).toEqual([
    { position: 2, move: 0, wasted: 4 },
  ]);
});

test("a recording that goes through a locked door is refused at that move", () => {
  const moves = [3, 4, 5].map((x) => ({ ...at(x), time: 0 }));
  expect(Core.checkRecording({ maze: corridor(), hasFog: false, moves, hints: [], time: 0 }).fault.move).toBe(3);
});

test("light shows a door but not what is behind it, and stays on its floor", () => {
  expect([...Core.inSight(corridor(), 4)].sort()).toEqual([0, 1, 2, 3, 4, 5]);
  const maze = generate({ width: 7, floors: 2, seed: 1 });
  const board = boardOf(maze);
  const [{ from }] = board.links.all;
  expect(new Set([...Core.inSight(maze, from)].map((lit) => floorOf(board, lit))).size).toBe(1);
  const onStairs = { ...newGame(maze), path: [from] };
  expect([1, -1].map((rise) => Core.wayByStairs(onStairs, rise))).toEqual([from + board.floors.stride, NONE]);
});

test("keys and their doors are part of a maze's fingerprint", () => {
  const [plain, other] = [0, 1].map(() => fromMatrix([Array(8).fill(0)], { start: at(2), goals: at(7) }));
  addKey(other, { at: at(0), doors: [at(6)] });
  expect(new Set([corridor(), plain, other].map(Core.fingerprintOf)).size).toBe(3);
});

const generated = fc
  .record({
    shape: fc.constantFrom("blocks", "square", "hex", "triangle"),
    seed: fc.nat(),
    braid: fc.constantFrom(0, 0.4),
    floors: fc.integer({ min: 1, max: 3 }),
    keys: fc.integer({ min: 1, max: 3 }),
  })
  .map((recipe) => generate({ ...recipe, width: 11, height: 9 }));

/** Open ground with keys anywhere, so some are useless, some come in either order, and some mazes cannot be won. */
const drawn = fc.shuffledSubarray([...Array(18).keys()], { minLength: 18 }).map((order) => {
  const tiles = order.map((tile) => at((tile + 1) % 5, Math.floor((tile + 1) / 5)));
  const maze = fromMatrix(
    [0, 1, 2, 3].map((y) => [0, 1, 2, 3, 4].map((x) => +tiles.slice(15).some((wall) => wall.x === x && wall.y === y))),
  );
  for (const first of [0, 4, 8]) addKey(maze, { at: tiles[first], doors: tiles.slice(first + 1, first + 4) });
  setOneWay(maze, tiles[12], { leave: ["east", "south"] });
  addLink(maze, { from: tiles[13], to: tiles[14], oneWay: true });
  return maze;
});

test("after any walk, hints win in as few moves as solve needs, and the review and the recording agree", () => {
  fc.assert(
    fc.property(fc.oneof(generated, drawn), fc.array(fc.nat(5), { size: "medium" }), (maze, choices) => {
      let game = newGame(maze);
      for (const choice of choices) {
        const ways = waysFrom(maze, playerOf(game));
        game = (choice > 3 ? runTo : stepTo)(game, ways[choice % ways.length], 0);
      }
      const from = pointOf(boardOf(maze).grid, playerOf(game));
      const rest = solve(maze, { from, holding: lettersOf(keysHeld(game)) });
      expect(Core.canBeWon(game)).toBe(rest.status === "found");
      if (rest.status !== "found") return;
      const walked = movesOf(game);
      while (!isWon(game)) game = stepTo(game, hintShown(takeHint(game, 0))[0], 0);
      expect(movesOf(game) - walked).toBe(rest.moves);
      const { wrongTurns, shortest } = reviewOf(game);
      expect(shortest).toHaveLength(solve(maze).moves + 1);
      expect(wrongTurns.reduce((sum, { wasted }) => sum + wasted, 0)).toBe(movesOf(game) - solve(maze).moves);
      expect(Core.checkRecording(Core.recordingOf(game))).toEqual({ game });
    }),
    { numRuns: 200 },
  );
});
