import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { generatePuzzle } from "@bearings/core";
import { movesOf } from "@bearings/core/internal/game";
import { scoreTables } from "@bearings/view-models/game";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { drive, keysToWin } from "../../../test/drive-screens.ts";
import { scratchFolder } from "../../../test/run-cli.ts";
import { SMALL_ROUTE, SMALL_ROWS } from "../../../test/small-maze.ts";
import { chooseGame } from "../../commands/choose-game.ts";
import { mainMenu } from "../menu/main-menu.ts";
import { playScreen } from "./play-screen.ts";

let home = "";

beforeEach(() => {
  home = scratchFolder();
  vi.stubEnv("BEARINGS_HOME", home);
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

function file(name, rows = SMALL_ROWS) {
  writeFileSync(join(home, name), rows.join("\n"));
  return join(home, name);
}

/** As `bearings play` does it. */
async function play(source, flags = {}) {
  const { save, storedAs } = await chooseGame(source, flags);
  return drive(home, (host) => playScreen(host, save, { storedAs }));
}

const tablesOf = ({ store }) => scoreTables(store.scores()).map(({ category, wins }) => [category, wins.length]);

test("a file opened again resumes its game, under any name, until that is won", async () => {
  (await play(file("maze.txt"))).press("d", "d", "q");
  expect((await play(file("maze.txt"), { fog: true })).text()).toContain("Moves 0");
  const app = await play(file("copy.txt"));
  expect(app.text()).toMatch(/^copy\.txt +Moves 2/);
  expect(app.press(...SMALL_ROUTE.slice(2)).store.saves.ids()).toEqual([]);
  expect((await play(file("maze.txt"))).text()).toContain("Moves 0");
});

test("the maze of the day is resumed from the menu", async () => {
  (await play(undefined, { daily: true })).press("i", "q");
  const app = drive(home, mainMenu).press("enter");
  while (!app.text().includes("> Maze of the day")) app.press("down");
  expect(app.press("enter").text()).toContain("Hints 1");
});

test.each([
  ["played on", SMALL_ROUTE.slice(2, 5), [5]],
  ["won", SMALL_ROUTE.slice(2), []],
])("leaving a game that another terminal has %s does not bring back the older state", async (_, keys, saved) => {
  const first = (await play(file("maze.txt"))).press("d", "d").wait(600);
  (await play(file("maze.txt"))).press(...keys, "q");
  const { saves } = first.wait(600).press("q").store;
  expect(saves.readAll().map(({ item }) => movesOf(item.game))).toEqual(saved);
});

test("wins on a file's maze share a table with a race against its recording, and not with another maze of its name", async () => {
  const { replays } = (await play(file("maze.txt"))).press(...SMALL_ROUTE).store;
  const race = await play(undefined, { ghost: replays.pathOf(replays.ids()[0]) });
  expect(race.press(...SMALL_ROUTE).text()).toMatch(/^maze\.txt[\s\S]*(New best|No\. 2 of 2)/);
  const other = (await play(file("maze.txt", ["#####", "#S E#", "#####"]))).press("D");
  expect(other.text()).toContain("Your first win here.");
  expect(
    tablesOf(other)
      .map(([{ name }, wins]) => `${name} ${wins}`)
      .sort(),
  ).toEqual(["maze.txt 1", "maze.txt 2"]);
});

test("a race against the recording of a hard maze is ranked among the hard ones", async () => {
  const keys = keysToWin(generatePuzzle({ width: 15, seed: 1, difficulty: "hard" }));
  const { replays } = (await play(undefined, { seed: "1", difficulty: "hard" })).press(...keys).store;
  const race = (await play(undefined, { ghost: replays.pathOf(replays.ids()[0]) })).press(...keys);
  expect(tablesOf(race)).toMatchObject([[{ difficulty: "hard" }, 2]]);
});

test.each([
  ["Asia/Shanghai", "2026-03-15"],
  ["America/Chicago", "2026-03-14"],
])("in %s, a win at 22:00 UTC is dated %s", async (zone, day) => {
  vi.stubEnv("TZ", zone);
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-03-14T22:00:00Z") });
  (await play(file("maze.txt"))).press(...SMALL_ROUTE);
  expect(drive(home, mainMenu).press("up", "enter").text()).toContain(day);
});
