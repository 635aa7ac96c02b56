import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "@bearings/core";
import { newGame } from "@bearings/core/internal/game";
import { SOLVER_NAMES } from "@bearings/core/internal/solve";
import { setLanguage } from "@bearings/messages";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { drive, named } from "../../test/drive-screens.ts";
import { scratchFolder } from "../../test/run-cli.ts";
import { SMALL_ROUTE, smallMaze } from "../../test/small-maze.ts";
import { columnsOf } from "../terminal/columns.ts";
import { mainMenu } from "./menu/main-menu.ts";
import { playScreen } from "./play/play-screen.ts";
import { WatchScreen } from "./watch/watch-screen.ts";

const small = (host) => playScreen(host, { category: named("Small"), game: newGame(smallMaze()) });
const race = (host) => new WatchScreen(host, { recipes: [{}], solvers: SOLVER_NAMES.filter((name) => name !== "jps") });
const down = (count) => Array(count).fill("down");

test("the menu starts a game with a typed seed, generator and size", () => {
  const app = drive(scratchFolder(), mainMenu).press(
    "enter",
    "up",
    ..."quiz?x",
    "backspace",
    "up",
    "up",
    "up",
    "right",
    "up",
    ..."20",
    "enter",
  );
  expect(app.text()).toContain("try 19x19 or 21x21");
  const { code } = generate({ width: 21, generator: "bfs", seed: "quiz?" });
  expect(app.press("backspace", "1", "enter").text()).toContain(code);
});

test("the menu resumes and deletes saves, and opens replays and scores", () => {
  const folder = scratchFolder();
  drive(folder, small).press(...SMALL_ROUTE, "r", "d", "q");
  const menu = (...keys) =>
    drive(folder, mainMenu)
      .press(...keys)
      .text();
  expect(menu("down", "enter", "enter")).toMatch(/Moves 1 [\s\S]*The ghost/);
  expect(menu(...down(4), "enter", "enter")).toContain("Replay: Small");
  expect(menu(...down(5), "enter")).toMatch(/Small +1,000 points \*\*\*/);
  expect(menu(...down(5), "enter", "enter", "enter")).toContain("Replay: Small");
  expect(menu("down", "enter", "x", "down", "x")).toMatch(/Small[\s\S]*Press x again/);
  expect(menu("down", "enter", "x", "x")).toContain("No saved games");
});

test("the Watch menu takes a size and a seed", () => {
  const app = drive(scratchFolder(), mainMenu).press(...down(2), "enter", "up", ..."bear", "up", ..."15x9", "enter");
  expect(app.text()).toContain(`Carving: backtracker  ${generate({ width: 15, height: 9, seed: "bear" }).code}`);
});

test.each([
  ["Watch", 2, "Weave", { width: 12, height: 6, weave: 1 }],
  ["Play", 0, "Weave", { width: 15, weave: 1 }],
  ["Watch", 2, "dungeon", { width: 39, height: 21, generator: "dungeon" }],
  ["Play", 0, "caves", { width: 15, generator: "caves" }],
])("the %s menu (%i) offers %s", (_menu, entry, name, options) => {
  const app = drive(scratchFolder(), mainMenu).press(...down(entry), "enter");
  while (!/> (Weave|Generator)/.exec(app.text())?.[1].startsWith(name === "Weave" ? "W" : "G")) app.press("down");
  app.press(...Array(name === "caves" ? 2 : 1).fill("left"));
  while (!app.text().includes("> Seed")) app.press("down");
  expect(app.press("7", "down", "enter").text()).toContain(generate({ ...options, seed: 7 }).code);
});

test("j and k pass over the size field", () => {
  const app = drive(scratchFolder(), mainMenu).press("enter", ..."jjjjjjjj");
  expect(app.text()).toMatch(/Any size +39x21[\s\S]*> Fog/);
});

test("the list of saves builds no maze, so damage inside one shows when it is opened", () => {
  const folder = scratchFolder();
  const { saves } = drive(folder, small).press("d", "q").store;
  const path = saves.pathOf(saves.ids()[0]);
  writeFileSync(path, readFileSync(path, "utf8").replace('"rows":["#', '"rows":["?'));
  const app = drive(folder, mainMenu).press("down", "enter");
  expect(app.text()).toMatch(/Small +1 move/);
  expect(app.press("enter").text()).toContain("damaged");
});

test.skipIf(process.platform === "win32").each([
  ["saves", 1],
  ["replays", 4],
  ["scores", 5],
])("a %s folder that cannot be listed is not shown as empty", (name, place) => {
  const folder = join(scratchFolder(), "home");
  mkdirSync(folder);
  symlinkSync(name, join(folder, name));
  expect(
    drive(folder, mainMenu)
      .press(...down(place), "enter")
      .text(),
  ).toContain("cannot read");
});

test("a title in wide characters leaves the line as wide as the window", () => {
  const app = drive(scratchFolder(), (host) =>
    playScreen(host, { category: named("迷路"), game: newGame(smallMaze()) }),
  );
  const [head] = app.stack.draw();
  expect(head).toMatch(/^迷路 .*Time 0:00\.0$/);
  expect(head).toHaveLength(78);
});

describe("in the least window", () => {
  const least = { columns: 30, rows: 6 };

  test("the help comes in pages, which q leaves", () => {
    const app = drive(scratchFolder(), small, least).press("?");
    let pages = app.text();
    while (app.text().includes("any key more")) pages += app.press("space").text();
    for (const words of ["WASD", "trail on or off", "Ctrl-C", "/  fog"]) expect(pages).toContain(words);
    expect(app.press("space").text()).toContain("Moves 0");
    expect(app.press("?").text()).toContain("any key more");
    expect(app.press("q").text()).toContain("Moves 0");
  });

  test("a replay keeps its clock", () => {
    expect(
      drive(scratchFolder(), small, least)
        .press(...SMALL_ROUTE, "v")
        .text(),
    ).toContain("] 0:00.0/0:00.0");
  });

  test("a race keeps each solver's count", () => {
    const show = { recipes: [{}], solvers: ["bfs", "astar", "dfs"] };
    const app = drive(scratchFolder(), (host) => new WatchScreen(host, show), least);
    expect(app.press("e").text()).toMatch(/^bfs +\d+.*\nastar +\d+.*\ndfs +\d+/m);
  });
});

test.each([
  ["en", /^[ -~]*$/],
  ["zh", /^\P{C}*$/u],
])("whatever the keys and the window, every screen fills its width in %s", async (language, characters) => {
  await setLanguage(language);
  onTestFinished(() => setLanguage("en"));
  const key = fc.constantFrom(
    ..."dsDS?ifrnvge5+xzoc",
    "enter",
    "enter",
    "down",
    "down",
    "up",
    "left",
    "right",
    "tab",
    "space",
    "q",
  );
  const room = fc.record({ columns: fc.integer({ min: 25, max: 130 }), rows: fc.integer({ min: 3, max: 40 }) });
  const start = fc.constantFrom([mainMenu, ""], [small, ""], [small, SMALL_ROUTE], [race, ""]);
  fc.assert(
    fc.property(start, room, fc.array(key, { minLength: 8, maxLength: 16 }), ([first, opening], size, keys) => {
      const app = drive(scratchFolder(), first, size).press(...opening);
      for (const next of keys) {
        if (app.press(next).stack.front === undefined) return;
        const lines = app.wait(300).stack.draw();
        expect(lines.length).toBeLessThanOrEqual(size.rows);
        expect(lines.filter((line) => columnsOf(line) !== size.columns || !characters.test(line))).toEqual([]);
      }
    }),
    { numRuns: 40 },
  );
});
