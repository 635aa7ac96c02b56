import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { entry, scratchFolder } from "./run-cli.ts";
import { inJavaScript, judge, node, verdictOf } from "./run-judge.ts";

// What takes many runs of a program is in e2e/judge-processes.e2e.ts.
it.each([
  ["", { status: 0, verdict: "pass", passed: 3 }],
  ["mute", { status: 1, verdict: "unreadable", failure: { output: "Solved!\n" } }],
])("judges a program with the mistake %j", (mistake, expected) => {
  expect(verdictOf("--exercise acwing-844 --size 1..4 --cases 3", inJavaScript("acwing-844", mistake))).toMatchObject(
    expected,
  );
});

it("writes numbered cases that a right program agrees with, and never over others", () => {
  const cwd = scratchFolder();
  const write = () => judge("--exercise abc007-c --cases 10 --write-cases out", [], cwd);
  expect(write().status).toBe(0);
  expect(readdirSync(join(cwd, "out"))).toHaveLength(20);
  for (const stem of ["01", "10"].map((number) => join(cwd, "out", number))) {
    const [program, ...args] = inJavaScript("abc007-c", "", `${stem}.in`);
    expect(execFileSync(program, args, { encoding: "utf8" })).toBe(readFileSync(`${stem}.out`, "utf8"));
  }
  expect(write()).toMatchObject({ status: 2, stderr: expect.stringContaining("already holds") });
});

it.skipIf(process.platform === "win32")("leaves nothing of cases that could not all be written", () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "old"));
  writeFileSync(join(cwd, "old", "notes.txt"), "");
  for (const folder of ["new/cases", "old"]) {
    const args = [node, entry, "judge", "--exercise", "acwing-844", "--cases", "9", "--write-cases", folder];
    const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 8; exec "$@"', "sh", ...args], {
      cwd,
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining(`cannot write ${folder}`)]);
  }
  expect(readdirSync(cwd, { recursive: true })).toEqual(["old", join("old", "notes.txt")]);
});

it.each([
  ["-o sol.cjs", [node, "sol.cjs"]],
  ["-o data.txt", [node, "sol.cjs", "--table=data.txt"]],
  ["-o sol.cjs", ["./a.out"]],
  ["-o sol.cjs --source sol.cjs", []],
  ["-o data.txt --source .", []],
  ["-o data.txt --package kattis --each *", [node, "{each}"]],
  ["-o sol.cjs --package hydro", []],
])("judge %s -- %s does not write over the student's file", (flags, command) => {
  const cwd = scratchFolder();
  for (const name of ["sol.cjs", "data.txt"]) writeFileSync(join(cwd, name), "// mine");
  expect(judge(`--exercise poj-3984 ${flags}`, command, cwd)).toMatchObject({ status: 2, stdout: "" });
  for (const name of ["sol.cjs", "data.txt"]) expect(readFileSync(join(cwd, name), "utf8")).toBe("// mine");
});

it.each([
  ["--cases 1", ["x"], /--exercise NAME, or --layout and --answer/],
  ["--exercise poj-3984", [], /after two dashes/],
  ["--exercise poj-3984 --cases 1", ["./missing"], /cannot run .\/missing: no such file/],
  ["--exercise poj-3984 --cases 1", ["python3 maze.py"], /leave out the quotes/],
  ["--exercise poj-3984", ["x", "{each}"], /go together/],
  ["--exercise poj-3984 --each nobody/*", ["x", "{each}"], /nothing matches/],
  ["--exercise poj-3984 --csv", ["x"], /needs --each/],
  ["--exercise poj-3984 --timeout 2000", ["x"], /up to 300 seconds/],
  ["--answer moves --size 9..3", ["x"], /from the smallest to the largest/],
  ["--answer moves --size 1..9999", ["x"], /at most 2,000/],
  ["--answer moves --size 2 --border", ["x"], /no maze of that --size/],
  ["--answer moves --any-route", ["x"], /--any-route is for/],
  ["--answer moves --none=", ["x"], /--none must hold/],
  ["--answer moves --layout {sr},{sc}\\n{grid}", ["x"], /both the start and the goal/],
  ["--exercise poj-3984 --source missing.c", [], /missing.c, which does not exist/],
  ["--exercise poj-3984 --input-file ../maze.txt", ["x"], /inside the program's folder/],
  ["--exercise poj-3984 --encoding klingon", ["x"], /label of an encoding/],
  ["--exercise poj-3984 --build make", [], /--build must make \{program\}/],
  ["--exercise poj-3984 --loops", ["x"], /needs --task generate/],
  ["--exercise poj-3984 --package hydro", [], /needs -o FILE.zip/],
  ["--exercise poj-3984 --cases 1 --package kattis -o a.zip --input-file a.in", [], /only standard input/],
  ["--task generate --answer path", ["x"], /--answer is for a solver/],
  ["--task generate --layout {grid}", ["x"], /can hold only/],
])("judge %s -- %s is a mistake in the call", (flags, command, message) => {
  expect(judge(flags, command)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
