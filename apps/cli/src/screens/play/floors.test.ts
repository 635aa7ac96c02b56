import { generate, keysOf, solve } from "@bearings/core";
import { LEVELS, newGame } from "@bearings/core/internal/game";
import { courseOf } from "@bearings/view-models/game";
import { expect, test } from "vitest";
import { drive, keysToWin } from "../../../test/drive-screens.ts";
import { scratchFolder } from "../../../test/run-cli.ts";
import { mainMenu } from "../menu/main-menu.ts";
import { playScreen } from "./play-screen.ts";
import { replayOf } from "./replay-of.ts";

const maze = generate({ ...LEVELS[3], seed: 1 });
const keys = keysToWin(maze);
const [toStairs, toKey] = [
  keys.indexOf("enter"),
  solve(maze).path.findIndex(({ x, y }) => keysOf(maze).some(({ at }) => at.x === x && at.y === y)),
];

function play(subject = maze, { folder = scratchFolder(), ghost, ...room } = {}) {
  return drive(folder, (host) => playScreen(host, { ...courseOf(subject), game: newGame(subject), ghost }), room);
}

const mazeRows = (app) => app.text().split("\n").slice(1, -2);

test("the view shows one floor, and follows the player up and down the stairs", () => {
  const app = play();
  expect(app.text()).toMatch(/^Level 4 .*Floor 1\/2 {2}Keys --[\s\S]*The exit is on floor 2\./);
  expect(mazeRows(app)[0].trim()).toBe("#".repeat(42));
  expect(app.press(...keys.slice(0, toStairs), ">", "i").text()).toContain("Enter goes up to floor 2.");
  const upstairs = app.press("<");
  expect(upstairs.text()).toMatch(/Floor 2\/2[\s\S]*Enter goes down to floor 1\./);
  expect(mazeRows(upstairs).join("")).toMatch(/^[^S]*P[^S]*E[^S]*$/);
  expect(app.press(">").text()).toContain("Floor 1/2");
});

test("a key is listed once it is held, in a resumed game too, and is gone after a restart", () => {
  const folder = scratchFolder();
  expect(
    play(maze, { folder })
      .press(...keys.slice(0, toKey), "?", "q")
      .text(),
  ).toMatch(/Keys (a-|-b)[\s\S]*You found key [ab]\./);
  const app = drive(folder, mainMenu).press("down", "enter", "enter");
  expect(app.text()).toMatch(/^Level 4 .*Keys (a-|-b)/);
  expect(app.press("r").text()).toContain("Keys --");
  expect(app.press("z", ...keys.slice(toKey)).text()).toContain("A perfect route");
});

test("the review shows each floor, the replay follows the keys, and level 5 comes next", () => {
  const app = play().press(...keys);
  expect(app.text()).toContain("Floor 2/2");
  expect(app.press(">", ">", ...Array(9).fill("right")).text()).toContain("Floor 1/2");
  const replay = drive(scratchFolder(), (host) => replayOf(host, app.store.replays.readAll()[0].item, {}));
  expect(replay.text()).toContain("Floor 1/2  Keys --");
  expect(replay.press("e").text()).toContain("Floor 2/2  Keys ab");
  expect(app.press("enter").text()).toMatch(/^Level 5 .*Floor 1\/3 {2}Keys ----/);
});

test("a winner can watch every solver that is offered on the maze with its keys", () => {
  const app = play().press(...keys, "o");
  for (let solver = 0; solver < 10; solver++) {
    expect(app.press("e").text()).toMatch(/route of \d+ moves/);
    app.press("tab");
  }
});

test("a race says when the ghost is on another floor", () => {
  const [{ item: ghost }] = play()
    .press(...keys)
    .store.replays.readAll();
  expect(play(maze, { ghost }).press(keys[0]).text()).toContain("The ghost is on floor 2.");
});

test("a maze with thin walls shows one floor whole, and has a table of its own", () => {
  const app = play(generate({ shape: "square", width: 5, floors: 3, keys: 1 }));
  expect(app.text()).toMatch(/^5x5 3 floors 1 key square/);
  expect(
    mazeRows(app)
      .filter((row) => row.includes("+"))
      .map((row) => row.trim().length),
  ).toEqual(Array(6).fill(21));
});

test.each([
  [2, 80, /\[E v\]#*$/],
  [3, 30, /\[E v>\]$/],
])("on level %i at %i columns, a label on the last row points to the exit until it shows", (level, columns, label) => {
  const subject = generate(LEVELS[level - 1]);
  const app = play(subject, { columns });
  expect(mazeRows(app).at(-1)).toMatch(label);
  expect(app.stack.draw().map((line) => line.length)).toEqual(Array(24).fill(columns));
  expect(app.press(...keysToWin(subject).slice(0, -1)).text()).not.toContain("[E");
});
