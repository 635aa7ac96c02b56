import { BearingsError, generate } from "@bearings/core";
import { hintShown, isSameMaze, isWon, MAX_MOVES, newGame, stepTo, takeHint } from "@bearings/core/internal/game";
import { SHAPE_NAMES } from "@bearings/core/internal/maze";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fromRecordingDocument, gameOf, readRecording, toRecordingDocument, writeRecording } from "./index.ts";

function won(options = { width: 7 }) {
  let game = takeHint(newGame(generate(options), true), 40);
  while (!isWon(game)) game = stepTo(game, hintShown(takeHint(game, 0))[0], game.time + 75);
  return game;
}

const open = (text) => gameOf(readRecording(new TextEncoder().encode(text)));

test.each(SHAPE_NAMES)("a game on a %s maze comes back whole, with its code", (shape) => {
  const game = won({ shape, width: 7, seed: 3 });
  expect(open(writeRecording(game))).toEqual(game);
});

test("a byte-order mark, CRLF and indentation change nothing", () => {
  const pretty = JSON.stringify(toRecordingDocument(won()), null, 2).replaceAll("\n", "\r\n");
  expect(open(`\ufeff${pretty}`)).toEqual(won());
});

test.each([generate({ width: 7, seed: 1 }).code, generate({ width: 9 }).code, "\x1b[2J"])(
  "the false code %j is dropped",
  (code) => {
    const document = toRecordingDocument(won());
    const { maze } = fromRecordingDocument({ ...document, maze: { ...document.maze, code } });
    expect(maze.code).toBeUndefined();
    expect(isSameMaze(maze, won().maze)).toBe(true);
  },
);

test.each([
  [{ version: 2 }, "later release"],
  [{ format: "bearings-maze" }, "not a bearings-recording file"],
  [{ maze: undefined }, '"maze" is missing'],
  [{ time: -1 }, '"time" cannot be -1'],
  [{ moves: [[1, 2]] }, "moves.0.2"],
  [{ moves: [[5, 5, 0]], hints: [] }, "move 1 is not possible"],
  [{ moves: new Array(MAX_MOVES + 1) }, "1,000,000 moves"],
  [{ hints: [[999, 0]] }, "hint 1 is out of order"],
])("damage %# is named", (change, message) => {
  expect(() => gameOf(fromRecordingDocument({ ...toRecordingDocument(won()), ...change }))).toThrow(message);
});

test("a file with any character changed gives a game or a typed error", () => {
  const text = writeRecording(won());
  fc.assert(
    fc.property(fc.nat(text.length - 1), fc.constantFrom(...'0189-.e"[]{},#x'), (index, character) => {
      try {
        open(text.slice(0, index) + character + text.slice(index + 1));
      } catch (error) {
        expect(error).toBeInstanceOf(BearingsError);
      }
    }),
    { numRuns: 1000 },
  );
});
