import { fromCosts, generate, solve } from "@bearings/core";
import { statisticsOf } from "@bearings/core/internal/analyze";
import { GENERATOR_NAMES } from "@bearings/core/internal/generate";
import { SOLVER_NAMES, solverInfo } from "@bearings/core/internal/solve";
import { renderText } from "@bearings/render-ascii";
import { expect, test } from "vitest";
import { drive } from "../../../test/drive-screens.ts";
import { smallMaze } from "../../../test/small-maze.ts";
import { raceSize } from "./panels.ts";
import { WatchScreen } from "./watch-screen.ts";

const watch = (plan, room) => drive("unused", (host) => new WatchScreen(host, { recipes: [], ...plan }), room);

test("a small maze takes a step every 80 ms, and A* tells its g, h and f", () => {
  const app = watch({ maze: smallMaze(), solvers: ["astar"] });
  expect(app.wait(159).text()).toContain("Start at 1,1.");
  expect(app.wait(2).text()).toContain("Take 1,1 (g 0 + h 8 = f 8) from the heap; add 2 cells.");
  expect(app.press("e").text()).toMatch(/##S \* \* ##[\s\S]*Found a shortest route of 8 moves/);
});

test("a large maze takes quicker steps, so that an act lasts twenty seconds", () => {
  const app = watch({ maze: generate({ width: 201 }) });
  expect(app.wait(19_000).text()).not.toContain("done");
  expect(app.wait(1100).text()).toContain("done");
});

test.each(GENERATOR_NAMES)("stepping back through %s and its search shows the same frames", (generator) => {
  const app = watch({ recipes: [{ generator, width: 7 }] }).press("space");
  const frames = [app.text()];
  while (!frames.at(-1).includes("done")) frames.push(app.press("right").text());
  expect([frames[0], frames.at(-1)].map((frame) => frame.split(":")[0])).toEqual(["Carving", "Searching"]);
  for (const frame of frames.slice(0, -1).reverse()) expect(app.press("left").text()).toBe(frame);
});

test("a race counts as it goes, and ends with each length against the shortest", () => {
  const maze = generate({ width: 25, height: 15, braid: 1, seed: 4 });
  const solvers = ["bfs", "astar", "dfs"];
  const app = watch({ maze, solvers }).press(...Array(11).fill("right"));
  expect(app.text()).toMatch(/^bfs +10 /m);
  const end = app.press("e").text();
  const fewest = solve(maze).moves;
  expect(solve(maze, { solver: "dfs" }).moves).toBeGreaterThan(fewest);
  for (const solver of solvers) {
    const { visited, moves } = solve(maze, { solver });
    expect(end).toMatch(
      new RegExp(
        `${solver} +${visited} [= ]+ ${moves}  ${moves === fewest ? "shortest" : `${moves - fewest} more than ${fewest}`}`,
      ),
    );
  }
});

test("a race says so if any of its searches was too long to record", () => {
  let screen = null;
  const plan = { recipes: [], maze: smallMaze(), solvers: ["astar", "bfs"] };
  const app = drive("unused", (host) => {
    screen = new WatchScreen(host, plan);
    return screen;
  });
  expect(app.press("e").text()).not.toContain("Only the first steps");
  screen.lesson.stages[0].watch.lanes[1].isTruncated = true;
  expect(app.press("r", "e").text()).toMatch(/Only the first steps.*The results are complete/);
});

test("with costs, a race is judged by cost", () => {
  const maze = fromCosts([
    [1, 9, 1],
    [1, 9, 1],
    [1, 1, 1],
  ]);
  expect(
    watch({ maze, solvers: ["greedy", "dijkstra"] })
      .press("e")
      .text(),
  ).toMatch(/cost {2}against[\s\S]*dijkstra.* 4 {2}shortest/);
});

test("a search without a route says so", () => {
  expect(
    watch({ maze: fromCosts([[1, Infinity, 1]]) })
      .press("e")
      .text(),
  ).toContain("No route (unreachable)");
});

test("a race of generators ends with their statistics", () => {
  const recipes = ["backtracker", "prim"].map((generator) => ({ generator, width: 15 }));
  const end = watch({ recipes }).press("e").text();
  for (const recipe of recipes) {
    const { deadEnds, junctions, longestPath, solutionMoves } = statisticsOf(generate(recipe));
    expect(end).toMatch(
      new RegExp(`${recipe.generator} +\\d+ +${deadEnds} +[\\d.]+% +${junctions} +${longestPath} +${solutionMoves}`),
    );
  }
});

test.each([
  [2, 80, 24],
  [3, 80, 24],
  [4, 80, 24],
  [3, 200, 50],
  [9, 200, 50],
])("the mazes of a race of %i show whole at %ix%i", (count, columns, rows) => {
  for (const shape of ["blocks", "square"]) {
    const maze = generate({ shape, ...raceSize(count, shape, { columns, rows }) });
    const text = watch(
      {
        maze,
        solvers: SOLVER_NAMES.filter((name) => solverInfo(name).supports.shapes.includes(shape)).slice(0, count),
      },
      { columns, rows },
    ).text();
    const bottoms = [1, 2].map((tileWidth) => renderText(maze, { charset: "ascii", tileWidth }).split("\n").at(-3));
    expect(Math.max(...bottoms.map((line) => text.split(line).length - 1))).toBe(count);
  }
});

test("one algorithm has its pseudocode and its frontier beside it, and a small maze has numbers", () => {
  const app = watch({ maze: smallMaze(), solvers: ["bfs"] }).press("right", "right");
  const marked = () => app.text().match(/(?<=> +)\S.*/g);
  expect(marked()).toEqual(["take the oldest cell", "add its unseen neighbours"]);
  expect(app.text()).toMatch(/Queue: 2, oldest first\n.* 2,1\n.* 1,2\n/);
  expect(app.text()).toMatch(/ 0 1 2 3 4 5 6 [\s\S]*\n +1 ##S : /);
  expect(app.press("e").text()).toContain("> follow the parents");
  expect(app.press("c").text()).not.toContain("parents");
});

test("the pseudocode crops a maze only when it is asked for", () => {
  const app = watch({ maze: generate({ shape: "square" }) });
  expect(app.text()).not.toContain("queue");
  expect(app.press("c").text()).toContain("while the queue is not empty");
});

test("a program's run pauses at its first wrong step, and its words stay text", () => {
  const steps = [
    { kind: "visit", x: 1, y: 1, caption: "\x1b[2Jhello" },
    { kind: "visit", x: 1, y: 0 },
    { kind: "visit", x: 2, y: 1 },
  ];
  const ending = { kind: "signal", signal: "SIGSEGV" };
  const run = { name: "a\x1b.c", task: "solve", base: 1, steps, ending, output: "\x1b]0;title\x07" };
  const app = watch({ maze: smallMaze(), run });
  expect(app.wait(100).text()).toContain("Visit row 2, column 2. \\u001b[2Jhello");
  const paused = app.wait(5000).text();
  expect(paused).toMatch(/paused[\s\S]* 1 ##! ##[\s\S]*> Step 2: It visits row 1, column 2, which is a wall/);
  expect(paused).not.toContain("\x1b");
  expect(app.press("f").text()).toContain("> At the end: The program was ended by SIGSEGV");
  expect(app.press("f").text()).toBe(paused);
});
