import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { EXERCISE_NAMES } from "@bearings/formats";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { scratchFolder } from "../test/run-cli.ts";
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
    expect(stdout).toMatch(/\|[ *]*##[ *]*\| +\d \|[ *]*x [ *]*\|/);
    expect(judge("--exercise poj-3984 --lang zh", [solver, "poj-3984", "no-walls"]).stdout).toMatch(
      /^答案错误.*撞上了/s,
    );
  });

  it("gives the report that the manual shows", () => {
    const page = readFileSync("docs/teaching.md", "utf8");
    const [code, report] = ["c", "text"].map((kind) => new RegExp(`\`\`\`${kind}\\n(.*?)\`\`\``, "s").exec(page)[1]);
    const cwd = scratchFolder();
    execFileSync("cc", ["-x", "c", "-"], { cwd, input: code });
    expect(judge("--exercise acwing-844", ["./a.out"], cwd).stdout).toBe(report);
  });
});
