import { spawnSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { TILESET, tiledJson, tmx } from "../../../packages/formats/test/level-files.ts";
import { entry, runCli, scratchFolder } from "./run-cli.ts";

const MAZE = "#######\n#S  # #\n### # #\n#E    #\n#######\n";
const ROOM = "S....\n.....\n..#..\n....E\n";

const solve = (input, flags = "") => runCli(`solve - ${flags}`.trim(), { input });
const resultOf = (input, flags = "") => JSON.parse(solve(input, `--json ${flags}`.trim()).stdout);

/** Runs a POSIX shell line in which `bearings` is the command. */
function shell(line, cwd) {
  const script = `bearings() { "$NODE" "$ENTRY" "$@"; }; ${line}`;
  return spawnSync("sh", ["-c", script], {
    cwd,
    encoding: "utf8",
    env: { PATH: process.env.PATH, NODE: process.execPath, ENTRY: entry },
  });
}

describe("generate", () => {
  it("prints a maze that solve reads, and a code that gives it again", () => {
    const { stdout, stderr } = runCli("generate --size 31x21 --seed 7");
    const [code] = /bz1-\S+/.exec(stderr);
    expect(
      stdout
        .trimEnd()
        .split("\n")
        .map((line) => line.length),
    ).toEqual(Array(21).fill(31));
    expect(runCli(["convert", code]).stdout).toBe(stdout);
    expect(solve(stdout).stdout).toMatch(/\*.*\n[\s\S]*: \d+ moves; \S+ visited \d+ tiles\.\n$/);
  });

  it("writes each format by its extension", () => {
    const cwd = scratchFolder();
    const starts = {
      txt: "█",
      json: '{\n  "format"',
      csv: "1,1",
      h: "/*",
      c: "/*",
      map: "type",
      PNG: "\ufffdPNG",
      svg: "<?xml",
      pdf: "%PDF",
    };
    for (const [extension, start] of Object.entries(starts)) {
      expect(runCli(`generate --size 9 -o maze.${extension}`, { cwd })).toMatchObject({ status: 0, stdout: "" });
      expect(readFileSync(join(cwd, `maze.${extension}`), "utf8").slice(0, start.length)).toBe(start);
    }
  });
});

describe("solve", () => {
  it("draws the route over a summary, and reads its own drawing", () => {
    const { status, stdout, stderr } = solve(MAZE, "--charset ascii --solver bfs");
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toMatch(
      /^#######\n#S\*\*# #\n###\*# #\n#E\*\* {2}#\n#######\nShortest route from 1,1 to 1,3: 6 moves; bfs visited \d+ tiles.\n$/,
    );
    expect(solve(stdout, "--charset ascii --solver bfs").stdout).toBe(stdout);
  });

  it("gives the result as JSON", () => {
    const result = resultOf(MAZE);
    expect(result).toMatchObject({ status: "found", cost: 6, moves: 6, visited: expect.any(Number) });
    expect(result.path.map(({ x, y }) => `${x},${y}`).join(" ")).toBe("1,1 2,1 3,1 3,2 3,3 2,3 1,3");
  });

  it("passes on the library's options", () => {
    expect(resultOf(MAZE, "--to 5,1 --to 3,3").moves).toBe(4);
    expect(resultOf(ROOM, "--diagonals always").cost).toBeCloseTo(1 + 3 * Math.SQRT2);
    expect(resultOf(ROOM, "--diagonals always").path).toHaveLength(5);
    expect(resultOf(ROOM, "--within 2").moves).toBe(5);
    expect(resultOf(ROOM, "--max-cost 6")).toMatchObject({ status: "gave-up", cost: null, path: [] });
    expect(resultOf(ROOM, "--to 2,2 --partial")).toMatchObject({ status: "partial", moves: 3 });
    expect(resultOf("1,9,1\n1,2,1\n", "--costs --to 2,0").cost).toBe(5);
    expect(resultOf("S...\n....\n...E\n", "--smooth")).toMatchObject({
      smoothLength: Math.hypot(3, 2),
      path: { length: 2 },
    });
  });

  it("shows as many searched tiles as it says that it visited", () => {
    const { stdout } = solve(MAZE, "--solver dijkstra --searched --from 3,3 --to 1,1");
    const [picture, summary] = stdout.split("Shortest");
    expect(picture).toContain(".");
    expect(summary).toContain(`visited ${picture.match(/[.*SE]/g).length} tiles`);
  });

  it("ends with status 1 where there is no route, and says why", () => {
    expect(solve("#####\n#S#E#\n#####\n")).toMatchObject({ status: 1, stdout: expect.stringContaining("unreachable") });
    expect(solve(MAZE, "--from 0,0")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("the start 0,0 is a wall"),
    });
  });

  it("says on standard error what it assumed and skipped", () => {
    const { stdout, stderr } = solve("Level 1\n1,1,1\n0,0,1\n1,0,1\n", "--json");
    expect(JSON.parse(stdout).moves).toBe(2);
    expect(stderr).toMatch(/skipped line 1 .*\n.*assuming the start is 0,1 .* the goal is 1,2/);
  });

  it("draws on a PNG, which reads back with the same route", () => {
    const cwd = scratchFolder();
    runCli("convert - -o maze.png", { cwd, input: MAZE });
    const { stdout } = runCli("solve maze.png -o solved.png --json", { cwd });
    expect(readFileSync(join(cwd, "solved.png"))).not.toEqual(readFileSync(join(cwd, "maze.png")));
    expect(runCli("solve solved.png --json", { cwd }).stdout).toBe(stdout);
  });

  it("solves a shape that has no text form, and draws it as SVG", () => {
    const input = runCli("generate --shape hex --size 6 --format json").stdout;
    expect(solve(input)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Shortest route/),
      stderr: expect.stringContaining("svg"),
    });
    expect(solve(input, "--format svg").stdout).toMatch(/id="solution"[\s\S]*<\/svg>\n$/);
  });
});

describe("convert", () => {
  it("widens thin walls, and says what the format cannot hold", () => {
    const { stdout, stderr } = runCli("convert - --format matrix", { input: "+-+-+\n|E S|\n+-+-+\n" });
    expect(JSON.parse(stdout).map((row) => row.join(""))).toEqual(["11111", "10001", "11111"]);
    expect(stderr).toMatch(/2x1 cells became 5x3 tiles\n.*--from 3,1 --to 1,1\n$/);
  });
});

describe("a layout", () => {
  it("is generated at any size, and solved", () => {
    const { stdout, stderr } = runCli("generate --exercise baekjoon-2178 --size 6x4 --seed 1");
    expect([stdout, stderr]).toEqual([expect.stringMatching(/^4 6\n1[01]{5}\n([01]{6}\n){2}[01]{5}1\n$/), "Seed: 1\n"]);
    expect(resultOf(stdout, "--exercise baekjoon-2178").path.at(-1)).toEqual({ x: 5, y: 3 });
  });

  it("describes the output of convert, or its input where another format is asked for", () => {
    const { stdout } = runCli("convert - --exercise cses-1193", { input: MAZE });
    expect(stdout).toBe("5 7\n#######\n#A..#.#\n###.#.#\n#B....#\n#######\n");
    expect(runCli("convert - --exercise cses-1193 --format text --charset ascii", { input: stdout }).stdout).toBe(MAZE);
    expect(runCli("convert - --exercise cses-1193", { input: stdout }).stdout).toBe(stdout);
  });
});

it("gives advice that can be pasted into a shell", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "maze.txt"), MAZE.replaceAll("#", "'"));
  const [advice] = /(?<=try )--wall \S+/.exec(shell("bearings solve maze.txt", cwd).stderr);
  expect(shell(`bearings solve maze.txt ${advice}`, cwd).stdout).toContain("6 moves");
});

it("names the reading that has a route, and still ends with status 1", () => {
  const { status, stderr } = solve("S 1 0 0\n1 1 0 1\n0 1 1 E\n");
  expect([status, stderr]).toEqual([1, expect.stringContaining("with --wall 0 it has one")]);
});

it("takes the spaces that PowerShell leaves for commas", () => {
  const { stdout } = spawnSync(process.execPath, [entry, "solve", "-", "--json", "--from", "1 0", "--wall", "7 8"], {
    input: "0,0,7\n8,0,0\n",
    encoding: "utf8",
  });
  expect(JSON.parse(stdout).path.map(({ x, y }) => `${x},${y}`)).toEqual(["1,0", "1,1", "2,1"]);
  expect(shell("bearings compare solvers --solver 'bfs astar' --runs 1 --size 5 --csv").stdout).toMatch(/bfs.*astar/s);
});

describe("inspect", () => {
  it("prints the legend, the ends and the walls", () => {
    const { status, stdout } = runCli("inspect - --charset ascii", { input: MAZE });
    expect(status).toBe(0);
    expect(stdout).toMatch(/"#" +24 +wall\n.*" " +9 +floor/);
    expect(stdout).toMatch(/start +1,1 +from the file/);
    expect(stdout).toContain("##S     ##  ##");
  });

  it("shows a file that is refused, with offers that a program can follow", () => {
    const input = "4,4,4,4,4,4\n4,1,1,0,3,4\n4,0,1,0,1,4\n4,2,1,1,1,4\n4,4,4,4,4,4\n";
    const { status, stdout } = runCli("inspect - --json", { input });
    const { legend, problem } = JSON.parse(stdout);
    expect([status, legend[0]]).toEqual([2, { kind: "symbol", name: "4", count: 18, role: "unknown" }]);
    expect(problem.offers).toEqual([{ wall: "0,4" }, { costs: true }]);
  });
});

it("says when a flag replaces its earlier value", () => {
  expect(solve(MAZE, "--wall X --wall #").stderr).toBe("--wall takes one value, so # replaces X\n");
  expect(solve(MAZE, "--to 5,1 --to 3,3 --tile-costs S=1 --tile-costs E=1 --from 1,1").stderr).toBe("");
});

it.each([
  ["generate --size 30x21", /29.*31/],
  ["generate --size 99999", /limit/],
  ["generate --format pgn", /did you mean png/],
  ["generate --shape circle", /SVG, PDF or a Bearings file/],
  ["generate --shape triangle -o maze.csv", /PNG, SVG, PDF or a Bearings file/],
  ["generate -o maze.jpg", /".jpg"; use --format/],
  ["generate -o no-folder/maze.txt", /cannot write no-folder\/maze.txt: no such file/],
  ["convert - -o .", /cannot write \.: .*directory/],
  ["solve missing.txt", /cannot read missing.txt: no such file/],
  ["solve .", /cannot read \.: .*directory/],
  ["solve bz1-oops", /code/],
  ["solve", /missing required argument/],
  ["solve - --solver astra", /did you mean astar/],
  ["solve - --from 9,9", /--from 9,9 is outside/],
  ["solve - --to 1", /--to must be column,row/],
  ["solve - --max-cost much", /--max-cost must be a number/],
  ["solve - --solver bfs --partial", /bfs does not take/],
  ["solve - --input-format matrix", /standard input: found no maze/],
])("refuses %s in one line", (line, message) => {
  const cwd = scratchFolder();
  const { status, stdout, stderr } = runCli(line, { cwd, input: MAZE });
  expect({ status, stdout, files: readdirSync(cwd) }).toEqual({ status: 2, stdout: "", files: [] });
  expect(stderr).toMatch(/^bearings: .*\n$/);
  expect(stderr).toMatch(message);
});

it("refuses a file past the limit without reading it", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "huge.txt"), "");
  truncateSync(join(cwd, "huge.txt"), 2 ** 28 + 1);
  expect(runCli("solve huge.txt", { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining("256 MiB") });
});

it("keeps a file's control characters from the terminal", () => {
  const { stdout, stderr } = solve(`\x1b]0;title\x07\n${MAZE}`);
  expect(stderr).toContain("\\u001b]0;title\\u0007");
  expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

describe.skipIf(process.platform === "win32")("in a shell", () => {
  it("ends quietly when a pipe closes", () => {
    const { stderr } = shell('(bearings generate --size 1001; echo "status $?" >&2) | head -n 1');
    expect(stderr).toMatch(/^Code: \S+\nstatus 0\n$/);
  });

  it.each(["txt", "png"])("leaves an existing %s whole when the write fails", (extension) => {
    const [cwd, name] = [scratchFolder(), `maze.${extension}`];
    writeFileSync(join(cwd, name), "precious");
    const { status, stderr } = shell(`ulimit -f 4; bearings generate --size 301 -o ${name}`, cwd);
    expect([status, stderr]).toEqual([2, `bearings: cannot write ${name}: file too large\n`]);
    expect(readdirSync(cwd)).toEqual([name]);
    expect(readFileSync(join(cwd, name), "utf8")).toBe("precious");
  });

  it("writes through a link, and into a named pipe", () => {
    const cwd = scratchFolder();
    for (const name of ["real.txt", "maze.txt"]) writeFileSync(join(cwd, name), MAZE);
    symlinkSync("real.txt", join(cwd, "link.txt"));
    const { stdout } = shell(
      "bearings convert maze.txt --format csv -o link.txt; mkfifo pipe; cat pipe & bearings convert maze.txt --format csv -o pipe; wait",
      cwd,
    );
    expect(lstatSync(join(cwd, "link.txt")).isSymbolicLink()).toBe(true);
    expect(stdout).toMatch(/^1,1,1,1,1,1,1\n/);
    expect(readFileSync(join(cwd, "real.txt"), "utf8")).toBe(stdout);
  });
});

describe("a game's map", () => {
  const folderWith = (files) => {
    const cwd = scratchFolder();
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    return cwd;
  };
  const solved = (flags, options) => JSON.parse(runCli(`solve ${flags} --json`, options).stdout);

  it("finds a level's tileset beside it, and shows its legend when that is gone", () => {
    const level = tmx([
      [1, 2, 1],
      [1, 1, 1],
    ]);
    const cwd = folderWith({ "a.tmx": level, "tiles.tsx": TILESET });
    expect(solved(`${join(cwd, "a.tmx")} --to 2,0`).moves).toBe(4);
    const { status, stderr } = runCli("stats a.tmx", { cwd: folderWith({ "a.tmx": level }) });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/\n {2}layer "Ground".*"tiles.tsx"/s)]);
  });

  it("lists every step on hex tiles", () => {
    const input = JSON.stringify(tiledJson(Array(5).fill([1, 1, 1]), { orientation: "hexagonal", hexsidelength: 8 }));
    expect(solved("- --wall 2", { input }).path.map(({ x }) => x)).toEqual([0, 0, 1, 1, 2]);
  });

  it.each([
    ["--turn-cost 0.5", 4.5],
    ["--diagonals always --diagonal-cost 1", 3],
    ["--from 1,1 --escape", 2],
  ])("takes %s", (flags, cost) => {
    expect(solved(`- ${flags}`, { input: "S..\n.#.\n..E\n" }).cost).toBe(cost);
  });

  it("does not call a route the shortest under --tolerance", () => {
    expect(solved("- --tolerance 0.05", { input: "S..\n.#.\n..E\n" })).toMatchObject({ cost: 4, shortest: false });
  });

  it("keeps the diagonal rule in a file, until a flag overrules it", () => {
    const input = runCli("convert - --diagonals always --format json", { input: "S#\n#E\n" }).stdout;
    expect(runCli("solve -", { input })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("--diagonals always"),
    });
    expect(solved("- --diagonals never", { input }).status).toBe("unreachable");
  });
});
