import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli, scratchFolder } from "./run-cli.ts";

it("watch writes a GIF without a terminal, and one stage of it on request", () => {
  const cwd = scratchFolder();
  const gif = (flags) => {
    expect(runCli(`watch --size 7 --seed 1 -o a.gif ${flags}`.trim(), { cwd }).status).toBe(0);
    return readFileSync(join(cwd, "a.gif"));
  };
  const [whole, carve, search] = ["", "--stage carve", "--stage search"].map(gif);
  expect(whole.toString("latin1", 0, 6)).toBe("GIF89a");
  expect(carve.equals(search)).toBe(false);
  expect(Math.max(carve.length, search.length)).toBeLessThan(whole.length);
});

it("a worksheet has its key at the back or apart, and can be in Chinese", () => {
  const cwd = scratchFolder();
  const print = (flags) => runCli(`print --worksheet dfs --seed 1 -o sheet.pdf ${flags}`, { cwd });
  expect(print("--count 5").stderr).toContain("5 mazes on 4 pages");
  expect(print("--size 15 --count 2 --answers key.pdf").stderr).toMatch(/2 mazes on 2 pages.*key\.pdf/s);
  expect(print("--lang zh").status).toBe(0);
  expect(readFileSync(join(cwd, "sheet.pdf"), "latin1")).toContain("+NotoSansSC");
});

it("compare gives at each size what --size gives, and plots it", () => {
  const cwd = scratchFolder();
  const csv = (flags) =>
    runCli(`compare solvers --solver bfs,astar --runs 3 --csv ${flags}`, { cwd })
      .stdout.trim()
      .split("\n")
      .map((line) => line.split(","));
  const rows = csv("--sizes 21,11,15x13 -o plot.svg");
  expect(rows.map((row) => row.slice(0, 2).join())).toEqual([
    "solver,size",
    "bfs,11",
    "astar,11",
    "bfs,15x13",
    "astar,15x13",
    "bfs,21",
    "astar,21",
  ]);
  expect(rows[6].slice(2, 6)).toEqual(csv("--size 21")[2].slice(1, 5));

  const svg = readFileSync(join(cwd, "plot.svg"), "utf8");
  const [, line] = /<g id="bfs".*?<path.*?<path [^>]* d="M(.*?)M/s.exec(svg);
  const [low, middle, high] = line.split("L").map((point) => Number(point.split(" ")[1]));
  const [few, some, many] = [1, 3, 5].map((row) => Number(rows[row][2]));
  expect((low - middle) / (low - high)).toBeCloseTo((some - few) / (many - few), 2);
  expect(svg).toContain(">Visited, tiles<");
});

it("a generator's work is its steps, and one size or a log scale makes a sound plot", () => {
  const cwd = scratchFolder();
  const { stdout } = runCli(
    "compare generators --generator backtracker --shape square --runs 2 --sizes 10 --log -o plot.svg --json",
    { cwd },
  );
  // It enters each cell, and backs out of it.
  expect(JSON.parse(stdout).results).toMatchObject([{ width: 10, generator: "backtracker", steps: { mean: 200 } }]);
  expect(readFileSync(join(cwd, "plot.svg"), "utf8")).not.toMatch(/NaN|Infinity|undefined/);
});

it.each([
  ["watch -o a.mp4", /ends in .gif/],
  ["watch --stage search", /--stage is for a GIF/],
  ["watch --solver bfs,dfs --stage carve -o a.gif", /no carving to show/],
  ["watch --shape square --size 3000 -o a.gif", /past the limit/],
  ["print --worksheet jps -o a.pdf", /bfs, dfs, dijkstra/],
  ["print --worksheet bfs --shape hex -o a.pdf", /square or blocks/],
  ["print --worksheet bfs --diagonals always -o a.pdf", /cannot be used with --worksheet/],
  ["print --worksheet bfs --size 21 --per-page 6 -o a.pdf", /no room for 6/],
  ["compare solvers -o a.svg", /needs --sizes/],
  ["compare solvers --sizes 11 -o a.gif", /must end in .svg, .png or .pdf/],
  ["watch -o a.json", /ends in .gif/],
  ["watch --none NO", /--none is for your own program/],
  ["compare solvers --sizes 11,,21", /--sizes must be/],
  ["compare solvers --sizes 11 --size 11", /cannot be used with/],
  ["compare solvers --sizes 11 --metric visits -o a.svg", /visited/],
  ["compare solvers bz1-b31x21-bt-7-dd --sizes 11", /cannot be used with a maze/],
])("%s is refused", (line, message) => {
  expect(runCli(line, { cwd: scratchFolder() })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
