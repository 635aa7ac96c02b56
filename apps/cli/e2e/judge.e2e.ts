import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { EXERCISE_NAMES } from "@bearings/formats";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { blocksOf } from "../../../test/manual.ts";
import { runCli, scratchFolder } from "../test/run-cli.ts";
import { judge, source, verdictOf } from "../test/run-judge.ts";

describe("a program in C", () => {
  const folder = mkdtempSync(join(tmpdir(), "bearings-"));
  const solver = join(folder, "solver");
  beforeAll(() => void execFileSync("cc", ["-O1", "-o", solver, source("solver.c")]));
  afterAll(() => rmSync(folder, { recursive: true }));

  it.each(EXERCISE_NAMES)("passes %s by breadth, and fails it by depth on a few tiles", (exercise) => {
    expect(verdictOf(`--exercise ${exercise}`, [solver, exercise])).toMatchObject({ status: 0, passed: 80 });
    const size = exercise === "poj-3984" ? "" : " --size 4..30";
    const { verdict, hint, failure } = verdictOf(`--exercise ${exercise}${size}`, [solver, exercise, "depth-first"]);
    expect([verdict, hint]).toEqual(["wrong", "not-shortest"]);
    expect(failure.width * failure.height).toBeLessThanOrEqual(25);
  });

  it.each([
    ["acwing-844", "small-queue", { verdict: "crash", hint: "too-large", failure: { width: 32, height: 32 } }],
    ["acwing-844", "cells", { hint: "cells-for-moves", failure: { input: "1 1\n0\n", expected: "0", got: "1" } }],
    ["acwing-844", "swapped-sides", { verdict: "wrong", hint: "swapped-sides" }],
    ["abc007-c", "two-directions", { verdict: "wrong", hint: "never-turns-back" }],
  ])("in %s, the mistake %s is found and named", (exercise, mistake, expected) => {
    expect(verdictOf(`--exercise ${exercise}`, [solver, exercise, mistake])).toMatchObject(expected);
  });

  it("is shown both routes and the first bad step, in either language", () => {
    const { stdout } = judge("--exercise poj-3984 --charset ascii", [solver, "poj-3984", "no-walls"]);
    expect(stdout).toMatch(/Step \d goes into the wall at row \d, column \d\./);
    expect(stdout).toMatch(/\|[ *#]*##[ *]*\| +\d \|[ *#]*x [ *#]*\|/);
    expect(judge("--exercise poj-3984 --lang zh", [solver, "poj-3984", "no-walls"]).stdout).toMatch(
      /^答案错误.*撞上了/s,
    );
  });
});

/** Saves one of the test's programs under a name, with some macros defined. */
function submit(cwd, name, program, ...macros) {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  const defines = macros.map((macro) => `#define ${macro}\n`).join("");
  writeFileSync(join(cwd, name), defines + readFileSync(source(program), "utf8"));
}

function summaryOf(flags, program, macros = [], command = []) {
  const cwd = scratchFolder();
  submit(cwd, program, program, ...macros);
  return JSON.parse(runCli(["judge", "--json", "--source", program, ...flags, ...command], { cwd }).stdout);
}

describe("a course project", () => {
  const EXERCISE = ["--exercise", "acwing-844", "--none", "无解"];
  const GBK = ["--encoding", "gbk"];
  const MENU = ["--layout", "1\\n{h} {w}\\n{grid}\\n0"];
  const FILES = ["--input-file", "maze.txt", "--output-file", "result.txt"];
  const GRID = ["--answer", "grid"];
  const PASS = { verdict: "pass", passed: 80 };

  it.each([
    [["VOID_MAIN"], GBK, PASS],
    [["MENU", "DRAWS"], [...GBK, ...MENU, ...GRID], PASS],
    [["MENU", "FILES", "DRAWS"], [...GBK, ...FILES, ...GRID, "--stdin", "1\\n0"], PASS],
    [
      ["FILES", "COUNTS_CELLS"],
      [...GBK, ...FILES],
      { verdict: "wrong", hint: "cells-for-moves", failure: { taken: "1" } },
    ],
    [["MENU", "DRAWS", "GAP"], [...GBK, ...MENU, ...GRID], { verdict: "wrong", failure: { fault: "gap" } }],
    [[], [], { verdict: "unreadable", hint: "other-encoding" }],
    [["FILES"], GBK, { passed: 0, hint: "ignores-input" }],
    [["MENU"], [...GBK, "--layout", "1\\n{h} {w}\\n{grid}"], { verdict: "timeout", hint: "waits-for-input" }],
  ])("in C with %j, judged with %j", (macros, flags, expected) => {
    expect(summaryOf([...EXERCISE, ...flags], "project.c", macros)).toMatchObject(expected);
  });

  it.each([
    ["solver.py", [...EXERCISE, "--stdin", "{file}", "--cases", "20"]],
    ["solver.java", [...EXERCISE, "--answer", "yesno", "--size", "1..700", "--cases", "16"]],
    ["recursive.cpp", ["--exercise", "acwing-1076", "--any-route", "--cases", "12"]],
  ])("in %s passes", (program, flags) => {
    expect(summaryOf(flags, program)).toMatchObject({ verdict: "pass" });
  });

  it("is marked with its class, whatever the language, the name or the state of each submission", () => {
    const cwd = scratchFolder();
    submit(cwd, "class/-ann $(x).c", "project.c");
    submit(cwd, "class/bo/src/main.c", "project.c", "COUNTS_CELLS");
    submit(cwd, "class/bo/src/generator.c", "generator.c");
    submit(cwd, "class/bo/test/check.c", "generator.c");
    submit(cwd, "class/by reference.c", "project.c");
    appendFileSync(join(cwd, "class/by reference.c"), "void clear(int &count) { count = 0; }");
    submit(cwd, "class/cy.c", "project.c", "height 1");
    writeFileSync(join(cwd, "class/di.py"), "print(1\n");
    writeFileSync(join(cwd, "class/ed.java"), "public class Main { int x = y; }");
    const marks = JSON.parse(runCli(["judge", ...EXERCISE, ...GBK, "--json", "--each", "class"], { cwd }).stdout);
    expect(marks.map(({ verdict, compilerOutput }) => [verdict, compilerOutput])).toEqual([
      ["pass", null],
      ["wrong", null],
      ["pass", null],
      ["compile-error", expect.stringMatching(/class\/cy.c:1:\d+: error/)],
      ["compile-error", expect.stringMatching(/di.py", line 1.*SyntaxError/s)],
      ["compile-error", expect.stringMatching(/^class\/ed.java:1: error/)],
    ]);
  });

  it("prints lines that build it and run it again", () => {
    const cwd = scratchFolder();
    submit(cwd, "it's.c", "project.c", "MENU", "FILES", "COUNTS_CELLS");
    const flags = [...EXERCISE, ...GBK, ...FILES, "--stdin", "1\\n0", "--json", "--source", "it's.c"];
    const { failure } = JSON.parse(runCli(["judge", ...flags], { cwd }).stdout);
    execFileSync("sh", ["-ec", failure.command], { cwd, stdio: "ignore" });
    expect(readFileSync(join(cwd, "result.txt"), "utf8")).toBe(failure.output);
  });
});

describe("a generator", () => {
  it.each([
    [[], ["--size", "5..1501", "--cases", "8"], { verdict: "pass" }],
    [["UNSEEDED"], [], { verdict: "wrong", passed: 79, hint: "unseeded" }],
    [["LOOP"], [], { verdict: "wrong", failure: { input: "5 9\n", fault: "loop" } }],
    [["LOOP"], ["--loops"], { verdict: "pass", passed: 80 }],
  ])("in C with %j, judged with %j", (macros, flags, expected) => {
    expect(summaryOf(["--task", "generate", ...flags], "generator.c", macros)).toMatchObject(expected);
  });

  it.each([
    ["2..20", { verdict: "pass" }],
    ["2..90", { verdict: "crash", hint: "deep-recursion" }],
  ])("in Python, with thin walls and its size %s as arguments", (size, expected) => {
    const flags = ["--task", "generate", "--size", size, "--cases", "12"];
    expect(summaryOf(flags, "generator.py", [], ["{program}", "{w}", "{h}"])).toMatchObject(expected);
  });
});

describe("the manual", () => {
  const blocks = (language) =>
    blocksOf(language)
      .filter(({ name }) => name.startsWith("docs/teaching.md"))
      .map(({ code }) => code);

  it("shows the report that its program gets", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "maze.c"), blocks("c")[0]);
    expect(judge("--exercise acwing-844 --source maze.c", [], cwd).stdout).toBe(blocks("text")[0]);
  });

  it("has a recipe that marks a function to fill in", () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "class"));
    writeFileSync(join(cwd, "driver.c"), blocks("c").at(-1));
    const guess = "int shortest(int h, int w, int wall[][100]) { return h + w - 2; }";
    writeFileSync(join(cwd, "class/it's $(x).c"), guess);
    writeFileSync(join(cwd, "class/unnamed.c"), guess.replace("shortest", "other"));
    const [, line] = /--build '(cc driver.*?)'/.exec(blocks("console").join(""));
    const flags = ["--exercise", "acwing-844", "--json", "--each", "class/*.c", "--build", line];
    expect(JSON.parse(runCli(["judge", ...flags], { cwd }).stdout)).toMatchObject([
      { verdict: "wrong", hint: "never-turns-back" },
      { verdict: "compile-error", compilerOutput: expect.stringContaining("shortest") },
    ]);
  });
});
