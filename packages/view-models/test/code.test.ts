import { runInNewContext } from "node:vm";
import { fromCosts, fromMatrix, generate, solve } from "@bearings/core";
import { describe, expect, it } from "vitest";
import { LearnerCode, runJob, starterOf, testCode } from "../src/code/index.ts";
import { instrument } from "../src/code/instrument.ts";
import { Lesson } from "../src/watch/index.ts";

const WORDS = {
  name: "Mine",
  noEntry: "no entry",
  notCell: "cell {}",
  notRoute: "route {}",
  notNumber: "number {}",
  circle: "circle {}",
  unexpected: "unexpected {}",
  endsEarly: "ends early",
  badSyntax: "syntax {}",
};
const starter = (name) => starterOf(name, new Proxy({}, { get: () => () => "A comment." }));
const codeOf = (source) => new LearnerCode(source, async (job) => runJob(job), WORDS);
const MAZE = generate({ width: 15, height: 11, braid: 0.6, seed: 4 });

async function laneOf(source, maze = MAZE, solvers = []) {
  const { run, maze: used } = await codeOf(source).run(maze, undefined, 300);
  return new Lesson({ recipes: [], run, maze: used, solvers }).stages[0].watch.lanes[0];
}

it("refuses a maze with keys, whose doors a program would walk through", async () => {
  await expect(laneOf(starter("bfs"), generate({ keys: 1 }))).rejects.toThrow("not told of keys");
});

describe("the starters", () => {
  const costly = fromCosts(
    Array.from({ length: 7 }, (_, y) => Array.from({ length: 8 }, (_, x) => [1, 4, 1, 9][(x * x + y * 3) % 4])),
  );

  it.each([
    ["bfs", "bfs", MAZE],
    ["bfs", "bfs", generate({ shape: "circle", width: 4, braid: 0.5 })],
    ["astar", "astar", MAZE],
    ["astar", "astar", costly],
    ["estimate", "astar", MAZE],
  ])("%s visits as many as our %s", async (name, solver, maze) => {
    const lane = await laneOf(starter(name), maze, [solver]);
    const { visited, cost } = solve(maze, { solver });
    expect(lane.outcome).toMatchObject({ status: "found", visited, cost });
    expect(lane.program.findings).toEqual([]);
  });

  it("the backtracking search backs out of dead ends, and the backtracker makes a sound maze", async () => {
    const { program, outcome } = await laneOf(starter("dfs"), generate({ width: 15, generator: "prim", seed: 1 }));
    expect(program.run.steps.map(({ kind }) => kind)).toContain("leave");
    expect([outcome.status, program.findings]).toEqual(["found", []]);
    const carver = await laneOf(starter("backtracker"));
    expect([carver.program.findings, carver.program.stepCount]).toEqual([[], 2 * 7 * 5 - 1]);
  });

  it("each step names the lines that made it", async () => {
    const lines = starter("bfs").split("\n");
    const { program } = await laneOf(starter("bfs"));
    const at = (step) => program.linesAt(step).map((line) => lines[line - 1].trim());
    expect(at(1)).toEqual(["maze.mark(maze.start);"]);
    expect(at(2)).toEqual(["for (const next of maze.neighbours(cell)) {", "maze.mark(next, cell);"]);
    expect(at(program.stepCount + 1)).toEqual(["if (maze.isGoal(cell)) return maze.routeTo(cell);"]);
  });
});

describe("code that goes wrong", () => {
  it.each([
    ["function solve(maze) {\n  let x = ;\n}", 2, /^unexpected ";"$/],
    ["function solve(maze) {\n  if (maze) {\n}", 3, /^ends early$/],
    ["let a;\nlet a;", 2, /^syntax Identifier 'a' has already been declared$/],
    ["function solve(maze) {\n  f(1);\n  return f(2).a.b;\n}\nfunction f(x) {\n  return x;\n}", 3, /^TypeError/],
    ["function solve(maze) {\n  for (i = 0; ; ) {}\n}", 2, /^ReferenceError: i is/],
    ["function solve(maze) {\n  const q = [{}];\n  while (q[0].x === undefined)\n    q.pop();\n}", 3, /^TypeError/],
    ["const solve = (maze) =>\n  solve(maze);", 2, /call stack/],
    ["function solve(maze) {\n  maze.neighbours([1, 1]);\n}", 2, /cell \[1,1\]/],
    ["function solve(maze) {\n  return 4;\n}", 2, /route 4/],
    ["function solve(m) {\n  m.mark(m.goal, m.goal);\n  return m.routeTo(m.goal);\n}", 3, /circle/],
    ["function estimate(cell) {\n  return cell.x + 1;\n}", 2, /number NaN/],
    ["function search() {}", undefined, /no entry/],
  ])("%j fails at line %s", async (source, line, message) => {
    const { run } = await codeOf(source).run(MAZE);
    expect([run.line, run.ending.message]).toEqual([line, expect.stringMatching(message)]);
  });

  it.each([
    "for (;;);",
    "do {} while (1)",
    "for (;;) try { for (;;) {} } catch {}",
    "const a = []; while (1) a.push({})",
  ])("%s is stopped at its line, with the steps before it", async (loop) => {
    const { run } = await codeOf(`function solve(maze) {\n  maze.neighbours(maze.start);\n  ${loop}\n}`).run(
      MAZE,
      undefined,
      30,
    );
    expect(run).toMatchObject({ ending: { kind: "time-limit" }, line: 3, steps: [{ kind: "visit", line: 2 }] });
  });

  it("a search that marks nothing is told of its first repeat", async () => {
    const { program } = await laneOf(starter("bfs").replace("if (maze.isMarked(next)) continue;", ""));
    expect(program.findings.map(({ what }) => what.kind)).toEqual(["again", "ending"]);
  });

  it("a result that was tampered with is refused", async () => {
    const code = new LearnerCode(
      starter("bfs"),
      async () => ({ steps: [["visit", {}, 0]], output: "", ending: {} }),
      WORDS,
    );
    await expect(code.run(MAZE)).rejects.toThrow(/damaged/);
  });
});

it("instrumented code computes what the code did, whatever its punctuation", () => {
  const source = `
    let out = [], n = 0
    class A { constructor(x) { this.x = x } static { out.push("static") } }
    class B extends A { constructor() { super(2); this.y = (() => ({ z: 3 }))().z } }
    outer: for (let i = 0; i < 3; i++) for (const j of [0, 1]) if (j) continue outer; else if (i) out.push(i)
    else out.push(-1)
    do n++; while (n < 2) out.push(n)
    switch (n) { case 2: out.push("two"); default: out.push(...[1, 2]) }
    function* pair() { out.push(yield 1) }
    const it = pair(), add = (a) => (b) => a + b, none = undefined
    it.next(); it.next(add(1)(2)); if (n) {} else ;
    out.push(none?.(1).x, none?.a.b(1), new B().y, (n++, n), \`\${add("a")("b")}\`, [3, 1].sort((a, b) => a - b))
    while (add(n)(1) < 6) n++
    JSON.stringify([out, n])`;
  const { code } = instrument(source, WORDS);
  expect(runInNewContext(code, { $at: (_, value) => value })).toBe(runInNewContext(source));
});

it("the runtime needs nothing from outside its own source", async () => {
  const apart = async (job) => structuredClone(runInNewContext(`(${runJob})`)(job));
  const { run } = await new LearnerCode(`console.log("hi");\n${starter("bfs")}`, apart, WORDS).run(
    fromMatrix([[0, 0]]),
  );
  expect(run).toMatchObject({ output: "hi", answer: { points: { length: 2 } } });
});

describe("Test", () => {
  const tested = (source, anyRoute = false) => testCode(codeOf(source), { anyRoute });

  it.each(["bfs", "estimate", "backtracker"])("passes the starter %s", async (name) => {
    expect(await tested(starter(name))).toMatchObject({ verdict: "pass", passed: 80, failure: undefined });
  });

  it("shrinks the maze on which a stack gives a longer route, unless any route will do", async () => {
    const source = starter("bfs").replace("queue.shift()", "queue.pop()");
    const { verdict, hint, failure } = await tested(source);
    expect([verdict, hint]).toEqual(["wrong", "not-shortest"]);
    expect(failure.maze.width * failure.maze.height).toBeLessThanOrEqual(9);
    expect(failure.run.answer.points.length - 1).toBeGreaterThan(solve(failure.maze).moves);
    expect((await tested(source, true)).verdict).toBe("pass");
  });

  it("finds a maze on which an estimate is too high, and counts the visits that it saves", async () => {
    const { verdict, failure, totals } = await tested(
      starter("estimate").replace("return down + across", "return 3 * (down + across)"),
    );
    expect(verdict).toBe("wrong");
    const { at, estimate, cost } = failure.estimate.over;
    expect([cost, estimate > cost]).toEqual([solve(failure.maze, { from: at }).cost, true]);
    expect(failure.run.answer.points.length - 1).toBeGreaterThan(solve(failure.maze).moves);
    expect(totals.visited).toBeLessThan(totals.plainVisited);
  });

  it("fails a generator that leaves the walls between its cells, and one that always makes one maze", async () => {
    const walled = await tested(starter("backtracker").replace("maze.carve(cellAt(r, c));", ""));
    expect(walled).toMatchObject({ verdict: "wrong", failure: { maze: { width: 5, height: 5 } } });
    expect(await tested(starter("backtracker").replace("Math.random()", "0"))).toMatchObject({ hint: "unseeded" });
  });
});
