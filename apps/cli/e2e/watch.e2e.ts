import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runCli, scratchFolder } from "../test/run-cli.ts";
import { openTerminal } from "./terminal.ts";

const MAZE = "5 6\n0 0 1 0 0 0\n0 1 1 0 1 0\n0 0 0 0 1 0\n0 1 1 1 1 0\n0 0 0 1 0 0\n";

/** Watches a program on MAZE in a folder with these files. Gives what was found, and the run's file. */
function watch(flags, files = {}, prepare = () => {}) {
  const cwd = scratchFolder();
  copyFileSync("apps/cli/test/solvers/steps.c", join(cwd, "steps.c"));
  for (const [name, text] of Object.entries({ "in.txt": MAZE, ...files })) writeFileSync(join(cwd, name), text);
  prepare(cwd);
  const result = runCli(`watch in.txt --exercise acwing-844 -o run.json ${flags}`, { cwd });
  return { ...result, run: result.status === 0 ? JSON.parse(readFileSync(join(cwd, "run.json"))) : undefined };
}

describe.skipIf(process.platform === "win32")("watching a program", () => {
  it.each([
    ["right", /^Its answer is 13 moves. That is the shortest.\n$/, 20],
    ["crash", /^At the end: The program was ended by SIGSEGV/, 3],
    ["hang", /^At the end: It ran too long/, 3],
    ["unmarked", /^Step \d: It visits row \d, column \d again.*\nAt the end: .*endless loop.*first \d+ steps/, 440],
  ])("in C that is %s shows its steps up to its end", (mode, findings, steps) => {
    const { stdout, run } = watch(`--solver bfs --source steps.c {program} ${mode}`);
    expect(stdout).toMatch(findings);
    expect(run.steps).toHaveLength(steps);
  });

  it("that sleeps between its grids lets it finish, and reads its steps from them", () => {
    const { run, stdout } = watch("--solver bfs --source steps.c {program} grid");
    expect(stdout).not.toMatch(/Step|At the end/);
    expect(run).toMatchObject({ isFromGrids: true, steps: { length: 20 } });
  });

  it.skipIf(process.platform !== "linux")("that was built by hand loses no step in its buffer", () => {
    const build = (cwd) => execFileSync("cc", ["-w", "steps.c"], { cwd });
    expect(watch("-- ./a.out crash", {}, build).run.steps).toHaveLength(3);
  });

  it.each([
    [
      "a.cpp",
      '#include <iostream>\nint main() { std::ios::sync_with_stdio(false); std::cout << "@visit 0 0\\n@visit 1 0\\n"; for (;;); }',
    ],
    ["a.py", 'print("@visit 0 0")\nprint("@visit", 1, 0)\nwhile True: pass'],
    ["a.js", 'console.log("@visit 0 0"); console.error("@visit 1 0"); for (;;);'],
    [
      "A.java",
      'class A { public static void main(String[] a) { System.out.println("@visit 0 0\\n@visit 1 0"); for (;;); } }',
    ],
  ])("%s shows the steps before an endless loop", (name, source) => {
    expect(watch(`--source ${name}`, { [name]: source }).run).toMatchObject({
      ending: { kind: "time-limit" },
      steps: { length: 2 },
    });
  });

  it("says how to report steps, or what the compiler said", () => {
    expect(watch("--source a.py", { "a.py": "print(13)" })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('print("@visit", row, column)'),
    });
    expect(watch("--source a.c", { "a.c": "int main() { oops }" })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/a.c was not built:[\s\S]*oops/),
    });
  });

  it("follows the teaching page from the judge's report to the wrong step", async () => {
    const page = readFileSync("docs/teaching.md", "utf8");
    const [source, report] = [...page.matchAll(/```c\n(.*?)```/gs)].map(([, code]) => code);
    const terminal = openTerminal();
    writeFileSync(join(terminal.folder, "maze.c"), source.replace("  wall[r][c] = 1;\n", `$&${report}`));
    const { failure } = JSON.parse(
      terminal.plain(..."judge --exercise acwing-844 --source maze.c --json".split(" ")).stdout,
    );
    await terminal.run(`${failure.watch} --solver bfs`, /paused[\s\S]*> Step 3: It leaves breadth-first order/);
    terminal.press("e");
    await terminal.shows(/maze.c .* 6 +2 more than 4/);
    terminal.press("q");
    await terminal.isRestored();
  });

  it("is plotted beside our solvers in a PDF, whatever its name", () => {
    const cwd = scratchFolder();
    copyFileSync("apps/cli/test/solvers/steps.c", join(cwd, "迷宫,1.c"));
    const flags = "--exercise acwing-844 --source 迷宫,1.c --solver bfs --sizes 5,10 --runs 3 --csv -o plot.pdf";
    expect(runCli(`compare solvers ${flags}`, { cwd }).stdout).toContain('\n"迷宫,1.c",10,');
    expect(execFileSync("pdftotext", ["plot.pdf", "-"], { cwd, encoding: "utf8" })).toMatch(
      /Visited, tiles[\s\S]*迷宫,1\.c/,
    );
  });
});
