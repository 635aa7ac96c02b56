import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { generate, solve } from "@bearings/core";
import { statisticsOf } from "@bearings/core/internal/analyze";
import { fingerprintOf, isWon, movesOf } from "@bearings/core/internal/game";
import { GENERATOR_NAMES } from "@bearings/core/internal/generate";
import { describe, expect, test } from "vitest";
import { entry, runCli, scratchFolder } from "../../test/run-cli.ts";
import { SMALL_ROWS } from "../../test/small-maze.ts";
import { DataFolder } from "../store/data-folder.ts";

const SAMPLES = fileURLToPath(new URL("../../test/fixtures/data-v1", import.meta.url));
const RECORDING = new DataFolder(SAMPLES).replays.pathOf("sample");
const SMALL = SMALL_ROWS.join("\n");

const json = (args, options) => JSON.parse(runCli(args, options).stdout);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function expectRefusal({ status, stdout, stderr }, message) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr.trimEnd().split("\n").at(-1)).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
}

test("the files of the first release still open", () => {
  const { saves, wins, replays } = new DataFolder(SAMPLES);
  const { category, game, ghost } = saves.read("sample").item;
  expect([category.name, movesOf(game), game.hasFog, isWon(game), isWon(ghost)]).toEqual([
    "maze.txt",
    3,
    true,
    false,
    true,
  ]);
  expect(wins.read("sample").item).toMatchObject({ category, fog: false, points: 626, moves: 10, hints: 1 });
  expect(replays.read("sample").item.path).toEqual([8, 15, 8, 9, 10, 17, 24, 25, 26, 33, 40]);
});

test.each([2, 3])("the files of version %i open, and are written again as version 3", (version) => {
  const [samples, newest] = [version, 3].map((number) => new DataFolder(SAMPLES.replace("data-v1", `data-v${number}`)));
  const copies = new DataFolder(scratchFolder());
  const textOf = (folder) => JSON.parse(readFileSync(folder.pathOf("sample"), "utf8"));
  for (const part of ["saves", "wins"]) {
    const { item } = samples[part].read("sample");
    expect(item.category).toMatchObject({ kind: "generated" });
    copies[part].add("sample", item);
    expect(textOf(copies[part])).toEqual({ ...textOf(samples[part]), version: textOf(newest[part]).version });
  }
});

test("an old score learns its maze from its replay, and no file changes", () => {
  const home = scratchFolder();
  cpSync(SAMPLES, home, { recursive: true });
  const data = new DataFolder(home);
  cpSync(data.wins.pathOf("sample"), data.wins.pathOf("no-replay"));
  expect(data.scores().map(({ item }) => [item.points, item.fingerprint])).toEqual([
    [626, fingerprintOf(data.replays.read("sample").item.maze)],
    [626, undefined],
  ]);
  expect(readFileSync(data.wins.pathOf("sample"))).toEqual(readFileSync(new DataFolder(SAMPLES).wins.pathOf("sample")));
});

describe("replay --json", () => {
  test("works the result out from the moves", () => {
    expect(json(["replay", RECORDING, "--json"])).toMatchObject({
      valid: true,
      won: true,
      moves: 10,
      efficiency: 0.8,
      score: 626,
    });
  });

  test("fails on a move through a wall", () => {
    const recording = JSON.parse(readFileSync(RECORDING, "utf8"));
    recording.moves[4][0] = 4;
    const { status, stdout, stderr } = runCli("replay - --json", { input: JSON.stringify(recording) });
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { valid: false, won: false, moves: 4, fault: { move: 5 } }]);
    expect(stderr).toContain("no way from 3,1 to 4,2");
  });
});

describe("stats", () => {
  test("gives its figures as JSON", () => {
    const expected = { open: 17, deadEnds: 3, junctions: 1, loops: 0, regions: 1, longestPath: 14, solutionMoves: 8 };
    const figures = json("stats - --json", { input: SMALL });
    expect(figures).toMatchObject(expected);
    expect(figures.difficulty).toBe(figures.difficultyParts.solutionGlances + figures.difficultyParts.wastedGlances);
  });

  test("says what a share is of, and when the longest path is a bound", () => {
    expect(runCli("stats -", { input: SMALL }).stdout).toMatch(/Dead ends +3 +17\.6% of open tiles/);
    expect(runCli(["stats", generate({ shape: "hex", braid: 1 }).code]).stdout).toMatch(
      /of open cells[\s\S]*lower bound/,
    );
  });

  test("takes a maze without a route", () => {
    expect(json("stats - --json", { input: "#####\n#S#E#\n#####" })).toMatchObject({
      regions: 2,
      solutionMoves: null,
      difficulty: null,
    });
  });
});

describe("compare", () => {
  const mazes = (options) => [5, 6, 7].map((seed) => generate({ width: 15, seed, ...options }));

  test("generators gives the means over consecutive seeds", () => {
    const { results } = json("compare generators --size 15 --seed 5 --runs 3 --json");
    expect(results.map(({ generator }) => generator)).toEqual(GENERATOR_NAMES);
    for (const { generator, longestPath } of results) {
      expect(longestPath.mean).toBeCloseTo(mean(mazes({ generator }).map((maze) => statisticsOf(maze).longestPath)));
    }
  });

  test("solvers gives the same for new mazes and for their codes", () => {
    const given = mazes({ braid: 1 });
    const expected = mean(given.map((maze) => solve(maze, { solver: "dfs" }).visited));
    for (const source of ["--size 15 --seed 5 --runs 3 --braid 1", given.map(({ code }) => code).join(" ")]) {
      const [heading, dfs, bfs] = runCli(`compare solvers ${source} --solver dfs,bfs --csv`)
        .stdout.split("\n")
        .map((line) => line.split(","));
      const excess = heading.indexOf("excessPercentMean");
      expect(Number(dfs[heading.indexOf("visitedMean")])).toBeCloseTo(expected);
      expect([Number(dfs[excess]) > 0, bfs[excess]]).toEqual([true, "0"]);
    }
  });

  test("leaves out what cannot run, and draws bars in ASCII", () => {
    const { stdout, stderr } = runCli("compare solvers --runs 2 --diagonals always --charset ascii");
    expect(stdout).toMatch(/^ {2}astar +[\d.]+ +\+- [\d.]+ +=+$/m);
    expect(stdout).not.toContain("tremaux");
    expect(stderr).toContain("Left out: tremaux");
  });
});

test.each([
  ["play", /play needs a terminal/],
  ["watch", /watch needs a terminal.*; -o writes/],
  [["replay", RECORDING], /replay needs a terminal.*; --json/],
  [[], /menu needs a terminal.*; see bearings --help/],
  ["plya --level 2", /did you mean play/],
  ["play --level 6", /--level must be .* 1 to 5/],
  ["play --level 2 --size 9", /--level cannot be used with --size/],
  ["play --daily --seed 1", /--daily cannot be used with --seed/],
  ["play --continue --fog", /--continue cannot be used with --fog/],
  ["play --continue", /no saved game/],
  ["play - --seed 1", /--seed makes a new maze/],
  ["play --wall x", /--wall is for reading a file/],
  ["play --shape hex", /cannot draw a hex maze.*playground/],
  ["play --size 3", /nothing to play/],
  ["play --record no/such/folder.json", /cannot write no\/such/],
  [["play", "--level", "1", "--ghost", RECORDING], /recorded on another maze/],
  ["watch --solver bfs,astra", /did you mean astar/],
  ["watch --generator prim,eller --solver bfs", /race of generators/],
  ["compare solvers - --runs 5", /--runs counts new mazes/],
  ["compare solvers --solver tremaux --diagonals always", /tremaux does not take/],
  ["compare generators --shape hex --generator eller", /eller needs whole rows/],
])("%s is refused", (args, message) => {
  expectRefusal(runCli(args, { env: { BEARINGS_HOME: scratchFolder() } }), message);
});

test.each([
  ["damaged", (text) => text.slice(0, 99), /not valid JSON/],
  ["newer", (text) => text.replace('"version":1', '"version":4'), /later release/],
])("a %s save or recording gets a message, and is not overwritten", (_, spoil, message) => {
  const home = scratchFolder();
  cpSync(SAMPLES, home, { recursive: true });
  const { saves, replays } = new DataFolder(home);
  for (const [folder, flags] of [
    [saves, ["--continue"]],
    [replays, ["--record", replays.pathOf("sample")]],
  ]) {
    const spoilt = spoil(readFileSync(folder.pathOf("sample"), "utf8"));
    writeFileSync(folder.pathOf("sample"), spoilt);
    expectRefusal(runCli(["play", ...flags], { env: { BEARINGS_HOME: home } }), message);
    expect(readFileSync(folder.pathOf("sample"), "utf8")).toBe(spoilt);
  }
});

test("plain commands run without the code of Ink", () => {
  const copy = join(scratchFolder(), "bundle");
  mkdirSync(copy);
  const chunks = readdirSync(dirname(entry)).map((name) => [name, readFileSync(join(dirname(entry), name), "utf8")]);
  const plain = chunks.filter(([, code]) => !code.includes("ink-root"));
  expect(plain.length).toBeLessThan(chunks.length);
  for (const [name, code] of [...plain, ["package.json", '{"type":"module"}']]) writeFileSync(join(copy, name), code);
  for (const args of [
    ["stats", "-"],
    ["compare", "solvers", "-"],
    ["replay", RECORDING, "--json"],
  ]) {
    expect(spawnSync(process.execPath, [join(copy, "bearings.js"), ...args], { input: SMALL }).status).toBe(0);
  }
});

test("compare names the file that a solver cannot take", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "tiles.txt"), SMALL);
  runCli("generate --shape square -o cells.txt", { cwd });
  expectRefusal(
    runCli("compare solvers tiles.txt cells.txt --solver bfs,jps", { cwd }),
    /cells\.txt: jps does not take/,
  );
});

test.skipIf(process.platform === "win32")("the bundle's folder is as open to other users as any new folder", () => {
  const plain = join(scratchFolder(), "plain");
  mkdirSync(plain);
  expect(statSync(dirname(entry)).mode & 0o777).toBe(statSync(plain).mode & 0o777);
});

test.each(["--continue", "--record saves/huge.json"])(
  "play %s refuses a file that is past the limits, and leaves it alone",
  (flags) => {
    const home = scratchFolder();
    const path = join(home, "saves/huge.json");
    const text = `{"format":"bearings-save","version":1,"game":[${"[],".repeat(3_000_000)}[]]}`;
    mkdirSync(dirname(path));
    writeFileSync(path, text);
    const env = { BEARINGS_HOME: home };
    expect(runCli(`play ${flags}`, { env, cwd: home })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/huge.json.*limit/),
    });
    expect(statSync(path).size).toBe(text.length);
  },
);
