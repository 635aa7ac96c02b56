import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runCli, scratchFolder } from "../test/run-cli.ts";
import { source } from "../test/run-judge.ts";

const [ACCEPTED, REJECTED] = [42, 43];

/** Writes a package, and unpacks it with another library than the one that packed it. */
function unpacked(system, flags, into = "package") {
  const cwd = scratchFolder();
  expect(runCli(["judge", ...flags, "--package", system, "-o", "maze.zip"], { cwd })).toMatchObject({ status: 0 });
  execFileSync("unzip", ["-q", "maze.zip", "-d", into], { cwd });
  const read = (path) => readFileSync(join(cwd, into, path), "utf8");
  const built = (path) => {
    const program = join(cwd, path.replace(/\W/g, "-"));
    execFileSync("g++", ["-std=c++11", "-Wall", "-Werror", "-o", program, join(cwd, into, path)]);
    return program;
  };
  return { cwd, folder: join(cwd, into), read, built };
}

/** Calls a checker as the Kattis format says. Hydro gives the folder without a slash after it. */
function check(checker, cwd, input, output, slash = "/") {
  writeFileSync(join(cwd, "input"), input);
  writeFileSync(join(cwd, "judgemessage.txt"), "");
  const { status } = spawnSync(checker, ["input", "/dev/null", `.${slash}`], { cwd, input: output });
  return status === REJECTED ? readFileSync(join(cwd, "judgemessage.txt"), "utf8") : status;
}

describe("a package in the Kattis format", () => {
  const SMALL = ["--size", "3..12", "--cases", "25"];

  it.each([
    [["--exercise", "cses-1193"]],
    [["--exercise", "abc007-c", "--answer", "path"]],
    [["--layout", '1\\n"??/" {w}x{h}\\n{grid}\\n0', "--tiles", "■ 起终", "--answer", "grid", "--none", "无解"]],
    [["--layout", "{n}\\n{k}\\n{walls}", "--base", "1", "--answer", "yesno", "--answer-after", "Result:"]],
  ])("for %j has valid inputs, and accepts its answers and its solution", (flags) => {
    const { cwd, folder, read, built } = unpacked("kattis", [...flags, ...SMALL]);
    expect(read("problem.yaml")).toContain("validation: custom");
    const [validator, checker, solution] = [
      "input_validators/validator/validator.cpp",
      "output_validators/checker/checker.cpp",
      "submissions/accepted/bfs.cpp",
    ].map(built);
    const names = readdirSync(join(folder, "data"), { recursive: true }).filter((name) => name.endsWith(".in"));
    expect(names).toHaveLength(25);
    for (const name of names) {
      const [input, answer] = [name, name.replace(".in", ".ans")].map((file) => read(`data/${file}`));
      expect([input, `x${input}`].map((each) => spawnSync(validator, { input: each }).status)).toEqual([
        ACCEPTED,
        REJECTED,
      ]);
      const verdicts = [answer, execFileSync(solution, { input }), ""].map((output) =>
        check(checker, cwd, input, output),
      );
      expect(verdicts, input).toEqual([ACCEPTED, ACCEPTED, expect.any(String)]);
    }
    expect(JSON.parse(runCli(["judge", ...flags, ...SMALL, "--json", "--", solution], { cwd }).stdout).verdict).toBe(
      "pass",
    );
  });

  it.each([
    [
      ["path"],
      ["0 0/0 1/0 2/1 2/2 2", "(0,0)->(1,0)->(2,0)->(2,1)->(2,2)", "@visit 0 0/0 0/1 0/2 0/2 1/2 2"],
      {
        "0 0/0 1/1 1/1 2/2 2": /wall at row 1, column 1/,
        "0 0/0 2/1 2/2 2": /not a neighbour/,
        "0 0/0 1/0 0/1 0/2 0/2 1/2 2": /6 moves, but a shortest one has 4/,
        "0 0/0 1/0 2/1 2": /does not end/,
        "0 0/-99999999999999999999 0": /leaves the maze/,
        "-1": /says that there is no route/,
      },
    ],
    [
      ["letters", "--any-route"],
      ["RRDD", "YES/4/DDRR", "R L D D R R"],
      { "YES/5/DDRR": /not its length/, UR: /leaves/, RDRD: /wall/ },
    ],
    [
      ["grid"],
      ["***/.#*/..*", "3 3/.../o#./oo."],
      {
        "**./.#*/..*": /does not join/,
        "***/*#*/..*": /row 1, column 0 is not on the route/,
        "***/*#*/***": /7 moves/,
        "**./.*./.**": /changed at row 1, column 1/,
      },
    ],
    [["cells"], ["5", "Cells: 5"], { 4: /the one number 5/, "4 5": /the one number 5/ }],
  ])("for the answer %j, accepts any right route and says what is wrong with another", (answer, right, wrong) => {
    const { cwd, built } = unpacked("kattis", ["--none", "-1", "--cases", "2", "--answer", ...answer]);
    const checker = built("output_validators/checker/checker.cpp");
    const verdictOn = (output, maze = ".../.#./.../") =>
      check(checker, cwd, ...[maze, output].map((text) => text.replaceAll("/", "\n")));
    for (const output of right) expect(verdictOn(output), output).toBe(ACCEPTED);
    for (const [output, message] of Object.entries(wrong)) expect(verdictOn(output), output).toMatch(message);
    expect([verdictOn("-1", ".#./"), verdictOn(right[0], ".#./")]).toEqual([
      ACCEPTED,
      expect.stringMatching(/no route/),
    ]);
  });
});

it("a package for Hydro lists its cases within Hydro's limits, and its checker tells breadth from depth", () => {
  const { cwd, read, built } = unpacked("hydro", ["--exercise", "acwing-1076"]);
  const { checker_type, checker, subtasks } = JSON.parse(read("maze/testdata/config.yaml"));
  const [{ cases }] = subtasks;
  expect([checker_type, read("maze/problem.yaml")]).toEqual(["kattis", 'title: "Maze"\n']);
  expect(cases.reduce((sum, { time }) => sum + Number.parseInt(time, 10), 0)).toBeLessThanOrEqual(30_000);

  const [program, solver] = [built(`maze/testdata/${checker}`), join(cwd, "solver")];
  execFileSync("cc", ["-o", solver, source("solver.c")]);
  const verdictsOf = (mistake) =>
    cases.map((files) => {
      const input = read(`maze/testdata/${files.input}`);
      return check(
        program,
        cwd,
        input,
        execFileSync(solver, ["acwing-1076", mistake], { input, maxBuffer: 2 ** 26 }),
        "",
      );
    });
  expect(new Set(verdictsOf(""))).toEqual(new Set([ACCEPTED]));
  expect(verdictsOf("depth-first")).toContainEqual(expect.stringMatching(/a shortest one has/));
});

describe("a package for Gradescope", () => {
  /** Lays the folders out as Gradescope does, and runs the autograder. */
  function resultsOf(flags, name, code) {
    const { cwd, folder } = unpacked("gradescope", ["--cases", "8", "--size", "2..9", ...flags], "source");
    execFileSync("bash", ["-n", join(folder, "setup.sh")]);
    copyFileSync(join(folder, "run_autograder"), join(cwd, "run_autograder"));
    mkdirSync(join(cwd, "submission"));
    writeFileSync(join(cwd, "submission", name), code);
    execFileSync("./run_autograder", { cwd });
    return JSON.parse(readFileSync(join(cwd, "results/results.json"), "utf8"));
  }
  const scoreOf = ({ tests }) => `${tests.filter(({ score }) => score === 1).length}/${tests.length}`;
  const textOf = (name) => readFileSync(source(name), "utf8");

  it.each([
    ["recursive.cpp", ["--exercise", "acwing-1076", "--any-route"]],
    [
      "solver.java",
      ["--exercise", "acwing-844", "--answer", "yesno"],
      (code) => code.replace(/"有解" : "无解"/, '"YES" : "NO"'),
    ],
  ])("gives full marks to %s", (name, flags, edit = (code) => code) => {
    expect(scoreOf(resultsOf(flags, name, edit(textOf(name))))).toBe("8/8");
  });

  it("gives a program its files, and says why it fails", () => {
    const flags = ["--exercise", "acwing-844", "--input-file", "maze.txt", "--output-file", "out.txt"];
    const code = "h, w = map(int, open('maze.txt').readline().split())\nprint(h + w - 2, file=open('out.txt', 'w'))";
    const { tests } = resultsOf(flags, "guess.py", code);
    expect(tests[0]).toMatchObject({ score: 1, max_score: 1, output: "" });
    expect(tests.find(({ score }) => score === 0).output).toMatch(/^Expected the one number \d+.*Input:.*Output:/s);
  });

  it.each([
    ["maze.c", "int main( {", { score: 0, output: expect.stringMatching(/does not compile.*error/s) }],
    [
      "maze.py",
      "while True: pass",
      { tests: Array(8).fill({ score: 0, output: expect.stringMatching(/still running/) }) },
    ],
  ])("gives %s, which is %j, no marks", (name, code, expected) => {
    expect(resultsOf(["--exercise", "acwing-844", "--timeout", "0.2"], name, code)).toMatchObject(expected);
  });
});
