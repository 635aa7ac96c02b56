import { generate } from "@bearings/core";
import { newGame, SOLVER_NAMES } from "@bearings/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drive } from "../../test/drive-screens.ts";
import { scratchFolder } from "../../test/run-cli.ts";
import { SMALL_ROUTE, smallMaze } from "../../test/small-maze.ts";
import { mainMenu } from "./menu/main-menu.ts";
import { PlayScreen } from "./play/play-screen.ts";
import { stage } from "./watch/show.ts";
import { WatchScreen } from "./watch/watch-screen.ts";

const small = (host) => new PlayScreen(host, { title: "Small", game: newGame(smallMaze()) });
const race = (host) =>
  new WatchScreen(host, stage({ recipes: [{}], solvers: SOLVER_NAMES.filter((name) => name !== "jps") }));
const down = (count) => Array(count).fill("down");

test("the menu starts a game with a typed seed, generator and size", () => {
  const app = drive(scratchFolder(), mainMenu).press(
    "enter",
    "up",
    ..."quiz?x",
    "backspace",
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
  expect(menu(...down(5), "enter")).toMatch(/Small +1000 points \*\*\*/);
  expect(menu(...down(5), "enter", "enter", "enter")).toContain("Replay: Small");
  expect(menu("down", "enter", "x")).toContain("No saved games");
});

test("whatever the keys and the window, every screen fits it, in ASCII", () => {
  const key = fc.constantFrom(
    ..."dsDS?ifrnvge5+x",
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
        expect(lines.filter((line) => line.length > size.columns || /[^ -~]/.test(line))).toEqual([]);
      }
    }),
    { numRuns: 60 },
  );
});
