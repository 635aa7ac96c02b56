import { generatePuzzle } from "@bearings/core";
import { newGame } from "@bearings/core/internal/game";
import { readMaze } from "@bearings/formats";
import { expect, test, vi } from "vitest";
import { drive, keysToWin, named } from "../../../test/drive-screens.ts";
import { scratchFolder } from "../../../test/run-cli.ts";
import { SMALL_ROUTE, smallMaze } from "../../../test/small-maze.ts";
import { chooseGame } from "../../commands/choose-game.ts";
import { mainMenu } from "../menu/main-menu.ts";
import { WatchScreen } from "../watch/watch-screen.ts";
import { playScreen } from "./play-screen.ts";

vi.mock("../../options/generate-flags.ts", async (original) => ({ ...(await original()), randomSeed: () => 77 }));

const hard = (width) => generatePuzzle({ width, seed: 77, difficulty: "hard" });

async function playHard(folder = scratchFolder()) {
  const { save } = await chooseGame(undefined, { seed: "1", difficulty: "hard" });
  return { app: drive(folder, (host) => playScreen(host, save)), maze: save.game.maze };
}

test("a new maze keeps the difficulty, in a resumed game too", async () => {
  const folder = scratchFolder();
  (await playHard(folder)).app.press("q");
  for (const app of [(await playHard()).app, drive(folder, mainMenu).press("down", "enter", "enter")])
    expect(app.press("n").text()).toContain(`Level 1 hard  ${hard(15).code}`);
});

test.each([
  [["n"], 1, 15],
  [["enter"], 2, 25],
  [["r", "n"], 1, 15],
])("after a win, %j keeps the difficulty", async (keys, level, side) => {
  const { app, maze } = await playHard();
  expect(app.press(...keysToWin(maze), ...keys).text()).toContain(`Level ${level} hard  ${hard(side).code}`);
});

test("a watch on a new maze keeps the difficulty", () => {
  const app = drive("unused", (host) => new WatchScreen(host, { recipes: [{ width: 15 }], difficulty: "hard" }));
  expect(app.press("n").text()).toContain(hard(15).code);
});

test("a winner can watch one solver after another on the maze just won, and come back", () => {
  const app = drive(scratchFolder(), (host) =>
    playScreen(host, { category: named("Small"), game: newGame(smallMaze()) }),
  );
  expect(app.press(...SMALL_ROUTE, "o", "e").text()).toMatch(/^Searching: bfs[\s\S]*shortest route of 8 moves/);
  expect(app.press("tab").text()).toMatch(/^Searching: dfs[\s\S]*Ready/);
  expect(app.press("q").text()).toContain("You win!");
});

test("the replay of a game just won offers its ghost", () => {
  const app = drive(scratchFolder(), (host) =>
    playScreen(host, { category: named("Small"), game: newGame(smallMaze()) }),
  );
  expect(app.press(...SMALL_ROUTE, "v").text()).toContain("g race");
  expect(app.press("g").text()).toMatch(/Moves 0[\s\S]*The ghost/);
  expect(app.press("q").stack.front).toBeUndefined();
});

test("of several exits out of sight, the status line points to the nearest", () => {
  const wall = "#".repeat(303);
  const { maze } = readMaze(`${wall}\n#E${" ".repeat(199)}S${" ".repeat(99)}E#\n${wall}\n`);
  const app = drive(scratchFolder(), (host) => playScreen(host, { category: named("Long"), game: newGame(maze) }));
  expect(app.text()).toContain("Exit: 100 right.");
});
