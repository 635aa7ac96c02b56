// Times whole frames in 256 colours: a key or a tick, the layout, and the bytes for the terminal. Exits 1 over budget.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { generate, type Maze, solve } from "@bearings/core";
import { newGame } from "@bearings/core/internal/game";
import chalk from "chalk";
import { playScreen } from "../src/screens/play/play-screen.ts";
import type { Host, Screen } from "../src/screens/screen.ts";
import { ScreenStack } from "../src/screens/screen-stack.ts";
import { WatchScreen } from "../src/screens/watch/watch-screen.ts";
import { DataFolder } from "../src/store/data-folder.ts";
import { Display } from "../src/terminal/display.ts";
import { table } from "../src/terminal/words.ts";

const ROOM = { columns: 120, rows: 40 };
const BUDGET_MS = 33;
const WARM_UP_FRAMES = 50;
const FRAMES = 400;

/** Games save themselves as they go, and that is part of their frames. */
const folder = mkdtempSync(join(tmpdir(), "bearings-frames-"));

interface Case {
  readonly name: string;
  readonly maze: Maze;
  readonly times: number[];
  frame(index: number): void;
}

function caseOf(name: string, maze: Maze, first: (host: Host) => Screen, keys: readonly string[] = []): Case {
  const stack = new ScreenStack("utf8", new DataFolder(join(folder, `${name} ${maze.width}`)), ROOM);
  const display = new Display({ ...ROOM, write: (text: string) => Buffer.from(text) });
  stack.open(first(stack));
  const frame = (index: number): void => {
    stack.front?.tick?.(BUDGET_MS);
    if (index < keys.length) stack.press(keys[index]);
    // The worst case, as when the maze scrolls: every line is written.
    display.forget();
    display.show(stack.draw());
  };
  return { name, maze, times: [], frame };
}

function casesOn(maze: Maze): Case[] {
  const path = solve(maze).path.slice(0, -1);
  if (path.length <= WARM_UP_FRAMES + FRAMES) throw new Error("the game would be won before the last frame");
  const keys = path
    .slice(1)
    .map(({ x, y }, step) => (x > path[step].x ? "d" : x < path[step].x ? "a" : y > path[step].y ? "s" : "w"));
  const play = (hasFog: boolean) => (host: Host) =>
    playScreen(host, { category: { kind: "file", name: "Frames" }, game: newGame(maze, hasFog) });
  return [
    caseOf("play", maze, play(false), keys),
    caseOf("play in fog", maze, play(true), keys),
    caseOf("watch", maze, (host) => new WatchScreen(host, { recipes: [], maze })),
    caseOf(
      "race of three",
      maze,
      (host) => new WatchScreen(host, { recipes: [], maze, solvers: ["bfs", "astar", "dfs"] }),
    ),
  ];
}

chalk.level = 2;
const cases = [generate({ width: 119, height: 37, seed: 1 }), generate({ width: 2001, seed: 1 })].flatMap(casesOn);
// The cases take turns, so that whatever else the machine does falls on all alike.
for (let index = 0; index < WARM_UP_FRAMES + FRAMES; index++) {
  for (const { frame, times } of cases) {
    const start = performance.now();
    frame(index);
    if (index >= WARM_UP_FRAMES) times.push(performance.now() - start);
  }
}

rmSync(folder, { recursive: true });

const quantile = ({ times }: Case, share: number): number =>
  times.toSorted((a, b) => a - b)[Math.floor(share * FRAMES)];
const rows = cases
  .toSorted((a, b) => a.name.localeCompare(b.name))
  .map((each) => [
    each.name,
    `${each.maze.width}x${each.maze.height}`,
    ...[0.5, 0.95].map((share) => quantile(each, share).toFixed(1)),
  ]);
console.log(`${FRAMES} frames at ${ROOM.columns}x${ROOM.rows}; ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log(table([["screen", "maze", "median ms", "95th percentile"], ...rows]).join("\n"));
if (cases.some((each) => quantile(each, 0.95) > BUDGET_MS)) process.exitCode = 1;
