import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "@bearings/core";
import { LEVELS } from "@bearings/core/internal/game";
import { expect, test } from "vitest";
import { keysToWin } from "../test/drive-screens.ts";
import { SMALL_ROUTE } from "../test/small-maze.ts";
import { eventually, openTerminal } from "./terminal.ts";

test("a win with the arrow keys is recorded, checked, replayed and raced", async () => {
  const terminal = openTerminal();
  await terminal.run("bearings play maze.txt --record run.json", "Moves 0");
  terminal.press("Down", "Up", "Right", "Right", "Down", "Down", "Right", "Right", "Down", "Down");
  await terminal.shows(/You win![\s\S]*Efficiency +80%/);
  terminal.press("q");
  await terminal.isRestored();
  expect(JSON.parse(terminal.plain("replay", "run.json", "--json").stdout)).toMatchObject({ won: true, moves: 10 });

  await terminal.run("bearings replay run.json", "Won in 10 moves");
  terminal.press("Left", "Left");
  await terminal.shows("Move 8/10  paused");
  terminal.press("q");
  await terminal.isRestored();

  await terminal.run("bearings play --ghost run.json", "The ghost");
  terminal.press(SMALL_ROUTE);
  await terminal.shows(/Beat the ghost|The ghost won|A tie/);
});

test("level 4, with its floors and keys, is left half-way, opened again and won", async () => {
  const keys = keysToWin(generate({ ...LEVELS[3], seed: 1 })).map((key) => (key === "enter" ? "Enter" : key));
  const upstairs = keys.indexOf("Enter") + 1;
  const terminal = openTerminal();
  const command = "bearings play --level 4 --seed 1 --record run.json";
  await terminal.run(command, "Floor 1/2  Keys --");
  terminal.press(...keys.slice(0, upstairs), "q");
  await terminal.isRestored();
  await terminal.run(command, new RegExp(`Floor 2/2.*Moves ${upstairs} `));
  terminal.press(...keys.slice(upstairs, -1));
  await terminal.shows("Keys ab");
  terminal.press(keys.at(-1));
  await terminal.shows(/You win![\s\S]*Efficiency +100%/);
  terminal.press("q");
  await terminal.isRestored();
  expect(JSON.parse(terminal.plain("replay", "run.json", "--json").stdout)).toMatchObject({
    won: true,
    moves: keys.length,
  });
});

test.each(["q", "C-c"])("a game left by %s is resumed", async (key) => {
  const terminal = openTerminal();
  await terminal.run("bearings play maze.txt", "Moves 0");
  terminal.press("dds", key);
  await terminal.isRestored();
  await terminal.run("bearings play --continue", "Moves 3");
  terminal.press(SMALL_ROUTE.slice(3));
  await terminal.shows(/You win![\s\S]*Moves +8\b/);
});

test("closing the terminal saves the game", async () => {
  const terminal = openTerminal();
  await terminal.run("bearings play maze.txt", "Moves 0");
  terminal.press("dd");
  await terminal.shows("Moves 2");
  terminal.tmux("kill-server");
  const saves = join(terminal.folder, "data", "saves");
  await eventually(() => {
    const moves = readdirSync(saves).map(
      (name) => JSON.parse(readFileSync(join(saves, name), "utf8")).game.moves.length,
    );
    expect(moves).toEqual([2]);
  });
});

test("a game that is killed has saved itself", async () => {
  const terminal = openTerminal();
  await terminal.run("bearings play maze.txt", "Moves 0");
  terminal.press("dds");
  await terminal.shows(/Moves 3 {2}Time 0:0[1-9]/);
  process.kill(terminal.pid(), "SIGKILL");
  const saves = join(terminal.folder, "data", "saves");
  expect(
    readdirSync(saves).map((name) => JSON.parse(readFileSync(join(saves, name), "utf8")).game.moves.length),
  ).toEqual([3]);
});

test("a Chinese locale gives Chinese screens and results, and a pipe still gets English", async () => {
  const terminal = openTerminal();
  await terminal.run("LANG=zh_CN.UTF-8 bearings play maze.txt", "步数 0");
  terminal.press(SMALL_ROUTE);
  await terminal.shows(/通关！[\s\S]*完美路线/);
  terminal.press("q");
  const compare = "LANG=zh_CN.UTF-8 bearings compare solvers maze.txt --solver bfs";
  await terminal.run(`clear; ${compare}`, "给定的 1 个迷宫");
  await terminal.run(`clear; ${compare} | cat`, "1 maze as given");
  await terminal.run(`clear; ${compare} --lang zh | cat`, "给定的 1 个迷宫");
});

test("solve parts its thousands for a person, and not for a script", async () => {
  const terminal = openTerminal();
  const solve = "bearings solve bz1-b301-bt-1-vs -o solved.txt";
  await terminal.run(solve, "7,184 moves");
  await terminal.run(`clear; ${solve} | cat`, "7184 moves");
});

test("a full disk gives a message, leaves no part of a file, and does not end the game", async () => {
  const terminal = openTerminal();
  // A limit on the size of files cuts a write short, as a full disk does.
  await terminal.run("(ulimit -f 1; bearings play --size 61)", "Moves 0");
  terminal.press("q");
  await terminal.shows("Not saved");
  expect(readdirSync(join(terminal.folder, "data", "saves"))).toEqual([]);
  terminal.press("i");
  await terminal.shows("Hints 1");
  terminal.press("qq");
  await terminal.isRestored();
});

test("a maze from a pipe is played with keys from the terminal", async () => {
  const terminal = openTerminal();
  await terminal.run("bearings generate --size 9x3 | bearings play -", "Moves 0");
  terminal.press("D");
  await terminal.shows("You win!");
  terminal.press("q");
  await terminal.isRestored();
});

test("no key is lost when hundreds come at once", async () => {
  const terminal = openTerminal();
  await terminal.run("bearings play maze.txt", "Moves 0");
  terminal.press(...Array(100).fill(["Right", "a", "j", "Up"]).flat());
  await terminal.shows("Moves 400");
});

test("a race runs by itself, and can be interrupted", async () => {
  const terminal = openTerminal();
  await terminal.run("bearings watch --solver bfs,astar,dfs --size 41 --seed 1", /^bfs +[1-9]\d/m);
  expect(terminal.text()).not.toContain("done");
  terminal.press("C-c");
  await terminal.isRestored();
});

test("the menu leads to a game and back", async () => {
  const terminal = openTerminal();
  await terminal.run("bearings", "Best scores");
  terminal.press("Enter", "Down", "Enter");
  await terminal.shows(/Level 2 +bz1-b25-/);
  terminal.press("qqq");
  await terminal.isRestored();
});

test("level 3 fits 80x24, and follows the window's size", async () => {
  const terminal = openTerminal();
  await terminal.run("NO_COLOR=1 bearings play --level 3", "Exit: 32 right, 32 down");
  terminal.tmux("resize-window", "-x", "200", "-y", "50");
  await terminal.shows(/E ██\n +█{70}\n/);
  terminal.tmux("resize-window", "-x", "50", "-y", "12");
  await terminal.shows(/^Level 3[^\n]*\n +█{35}\n[\s\S]*q quit\n$/);
});

test("walls are coloured spaces in colour, even under CI, and characters without it", async () => {
  const terminal = openTerminal();
  await terminal.run("CI=true bearings play maze.txt", "Moves 0");
  expect(terminal.text("-e", "-N")).toContain(`\x1b[48;5;60m${" ".repeat(14)}`);
  terminal.press("q");
  await terminal.run("NO_COLOR=1 LANG=C bearings play maze.txt", "##P     ##");
  terminal.press(SMALL_ROUTE);
  await terminal.shows("You win!");
  expect(terminal.text("-e")).toMatch(/^[ -~\n]+$/);
});

test.each([
  ["SIGTERM", 143],
  ["SIGUSR2", 1],
])("%s (the second causes a crash) saves and restores", async (signal, status) => {
  const terminal = openTerminal({ rows: 40 });
  writeFileSync(join(terminal.folder, "crash.cjs"), 'process.on("SIGUSR2", () => { throw new Error("a fault"); });');
  await terminal.run("NODE_OPTIONS='-r ./crash.cjs' bearings play maze.txt", "Moves 0");
  process.kill(terminal.pid(), signal);
  await terminal.isRestored(status);
  expect(terminal.text()).toContain("Game saved");
  expect(terminal.text().includes("Error: a fault")).toBe(status === 1);
});

test("Ctrl-Z gives the shell back, and fg the game", async () => {
  const terminal = openTerminal();
  await terminal.run("bearings play maze.txt", "Moves 0");
  terminal.press("d", "C-z");
  await terminal.isRestored(148);
  await terminal.run("fg", "Moves 1");
  terminal.press("d");
  await terminal.shows("Moves 2");
  terminal.press("q");
  await terminal.isRestored();
});

test("a long comparison shows its progress, and stops on Ctrl-C", async () => {
  const terminal = openTerminal();
  await terminal.run("bearings compare solvers --runs 9000000", /Comparing \[.*of 9,000,000/);
  terminal.press("C-c");
  await terminal.isRestored(130);
});
