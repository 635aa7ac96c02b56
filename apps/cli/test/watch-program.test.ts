import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runCli, scratchFolder } from "./run-cli.ts";

function classroom() {
  const cwd = scratchFolder();
  copyFileSync(new URL("solvers/steps.cjs", import.meta.url), join(cwd, "steps.cjs"));
  writeFileSync(join(cwd, "in.txt"), "3 3\r\n0 0 0\r\n0 1 0\r\n0 0 0\r\n");
  return { run: (line) => runCli(line, { cwd }), read: (name) => readFileSync(join(cwd, name)) };
}

/** With no --answer, the program is run only once. */
const LAYOUT = ["--layout", "{h} {w}\\n{grid}", "--tiles", "1 0"];

it("a right program is saved with both of its streams in order, and its file gives a GIF", () => {
  const { run, read } = classroom();
  expect(run("watch in.txt --exercise acwing-844 --source steps.cjs --solver bfs -o run.json")).toMatchObject({
    status: 0,
    stdout: "Its answer is 4 moves. That is the shortest.\n",
  });
  expect(JSON.parse(read("run.json")).steps.slice(0, 2)).toEqual([
    ["visit", 0, 0, null, "0 from the start"],
    ["visit", 1, 0, null, "1 from the start"],
  ]);
  expect(run("watch run.json -o run.gif").stdout).toContain("That is the shortest.");
  expect(read("run.gif").toString("latin1", 0, 6)).toBe("GIF89a");
});

it.each([
  ["walls", /^Step 5: It visits row 1, column 1, which is a wall\.\n/],
  ["stack", /^Step 3: It leaves breadth-first order: row 2, column 0 is 2 moves .* row 0, column 1 is only 1,/],
  ["throw", /^At the end: The program ended with status 1/],
])("the mistake %s is found", (mistake, finding) => {
  const line = ["watch", "in.txt", ...LAYOUT, "--solver", "bfs", "-o", "a.json", "--", "node", "steps.cjs", mistake];
  expect(classroom().run(line).stdout).toMatch(finding);
});

it("compare counts a program's visits as it does ours, at even sizes too, and plots them as a PNG", () => {
  const { run, read } = classroom();
  const flags = "--source steps.cjs --solver bfs --sizes 6,9 --runs 2 --csv -o plot.png".split(" ");
  const rows = run(["compare", "solvers", ...LAYOUT, ...flags])
    .stdout.split("\n")
    .map((row) => row.split(",").slice(0, 3));
  expect(rows.slice(1, 5).map(([name, size]) => `${name} ${size}`)).toEqual([
    "steps.cjs 6",
    "bfs 6",
    "steps.cjs 9",
    "bfs 9",
  ]);
  // Ties may leave in another order, which changes the count by less than the last ring of the search.
  expect(Math.abs(rows[3][2] - rows[4][2])).toBeLessThan(3);
  expect(rows[3][2]).not.toBe("");
  expect(read("plot.png").toString("latin1", 1, 4)).toBe("PNG");
});

it.each([
  ["watch --source steps.cjs -o a.gif", /give --exercise NAME, or --layout/],
  ["watch --exercise acwing-844 --shape hex --source steps.cjs -o a.gif", /only a maze of squares/],
  ["watch in.txt --exercise acwing-844 --to 0,2 --source steps.cjs -o a.gif", /ends of this maze are elsewhere/],
  ["watch --task generate --solver bfs --source steps.cjs -o a.gif", /--solver is not for --task generate/],
])("%s is refused", (line, message) => {
  expect(classroom().run(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
