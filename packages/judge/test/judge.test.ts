import { solve } from "@bearings/core";
import { EXERCISE_NAMES, EXERCISES, readMaze } from "@bearings/formats";
import { describe, expect, it } from "vitest";
import { judge, makeCases, taskOf } from "../src/index.ts";

const sides = (least, most) => ({ least: { width: least, height: least }, most: { width: most, height: most } });
const upTo40 = (exercise) => sides(EXERCISES[exercise].sides[0], Math.min(EXERCISES[exercise].sides[1], 40));

function expectLegal(input, exercise) {
  const { least, most } = upTo40(exercise);
  const { maze } = readMaze(input, { exercise });
  expect(input).toMatch(/[^\n]\n$/);
  expect(Math.min(maze.width, maze.height)).toBeGreaterThanOrEqual(least.width);
  expect(Math.max(maze.width, maze.height)).toBeLessThanOrEqual(most.width);
  expect(solve(maze).status).toMatch(EXERCISES[exercise].none ? /found|unreachable/ : /found/);
}

/** A program in this process, which takes a millisecond. */
const printing = (answer) => async (input) => ({
  ending: { kind: "exit", status: 0 },
  stdout: String(answer(input)),
  stderr: "",
  milliseconds: 1,
});

describe.each(EXERCISE_NAMES)("%s", (exercise) => {
  const task = taskOf({ exercise, size: upTo40(exercise) });

  it("has different legal cases, smallest first, and the same ones for a seed", () => {
    const cases = makeCases(task);
    const inputs = cases.map(({ input }) => input);
    expect(new Set(inputs).size).toBe(80);
    for (const input of inputs) expectLegal(input, exercise);
    const areas = cases.map(({ maze }) => maze.width * maze.height);
    expect(areas).toEqual(areas.toSorted((a, b) => a - b));
    expect(areas.at(-1)).toBe(upTo40(exercise).most.width ** 2);
    expect(makeCases(task).map(({ input }) => input)).toEqual(inputs);
    expect(makeCases(task, 80, "other").map(({ input }) => input)).not.toEqual(inputs);
  });

  it("shrinks through legal inputs alone", async () => {
    const inputs = [];
    const cases = makeCases(task).slice(-8, -7);
    const { failure } = await judge(
      printing((input) => inputs.push(input) && "?"),
      cases,
      task,
    );
    for (const input of inputs) expectLegal(input, exercise);
    expect(failure.trial.case.plan.tiles.length).toBeLessThanOrEqual(Math.max(upTo40(exercise).least.width ** 2, 3));
  });
});

it("has every kind of edge case, and routes that turn back both ways", () => {
  const cases = makeCases(taskOf({ answer: "moves", none: "-1" }));
  expect(new Set(cases.map(({ edge }) => edge))).toEqual(
    new Set([undefined, "one-tile", "one-row", "one-column", "no-route", "largest"]),
  );
  for (const axis of ["x", "y"]) {
    expect(cases.some(({ route }) => route?.some((point, step) => point[axis] < route[step - 1]?.[axis]))).toBe(true);
  }
});

it("stops making cases when a tiny task has no more", () => {
  expect(makeCases(taskOf({ answer: "moves", size: sides(1, 1) })).map(({ input }) => input)).toEqual([".\n"]);
});

describe.each(["moves", "path"])("a right program that prints its %s", (answer) => {
  const task = taskOf({ exercise: "acwing-844", answer, size: sides(1, 6) });

  it.each([
    "{input}{answer}",
    "{answer}\n{marked}",
    "{marked}\n{answer}",
    "Maze:\n{grid}\nResult: {answer}\n{marked}",
    "{input}{answer}\n{marked}",
  ])("as %j passes, however narrow the maze", async (form) => {
    const program = printing((input) => {
      const { path, moves } = solve(readMaze(input, { exercise: "acwing-844" }).maze);
      const grid = input.trim().split("\n").slice(1);
      const marked = grid.map((row) => row.split(" "));
      for (const { x, y } of path) marked[y][x] = "2";
      const parts = {
        input,
        grid: grid.join("\n"),
        marked: marked.map((row) => row.join(" ")).join("\n"),
        answer: answer === "moves" ? moves : path.map(({ x, y }) => `${y} ${x}`).join("\n"),
      };
      return form.replace(/\{(\w+)\}/g, (_, name) => parts[name]);
    });
    const { failure } = await judge(program, makeCases(task), task);
    expect(failure?.trial.outcome.stdout).toBeUndefined();
  });
});

describe("hints", () => {
  const pairs = (path) => path.map(({ x, y }) => `${y} ${x}`).join("\n");
  const hasDetour = ({ moves }, { width, height }) => moves > width + height - 2;

  it.each([
    ["cells-for-moves", "moves", ({ moves }) => moves + 1],
    ["moves-for-cells", "cells", ({ moves }) => moves],
    ["swapped-answer", "path", ({ path }) => pairs(path.map(({ x, y }) => ({ x: y, y: x })))],
    ["backwards", "path", ({ path }) => pairs(path.toReversed())],
    ["other-base", "path", ({ path }) => pairs(path.map(({ x, y }) => ({ x: x + 1, y: y + 1 })))],
    ["missing-end", "path", ({ path }) => pairs(path.slice(1))],
    ["swapped-sides", "moves", ({ moves }, { width, height }) => (width === height ? moves : 0)],
    ["never-turns-back", "moves", (result, maze) => (hasDetour(result, maze) ? -1 : result.moves)],
    ["too-large", "moves", ({ moves }, { width }) => (width > 25 ? 0 : moves)],
    [undefined, "moves", ({ moves }) => (moves % 3 === 1 ? moves + 1 : moves)],
  ])("%s", async (hint, answer, print) => {
    const layout = { layout: "{h} {w}\n{grid}", tiles: "#." };
    const task = taskOf({ ...layout, answer, size: sides(2, 40) });
    const program = printing((input) => {
      const { maze } = readMaze(input, layout);
      return print(solve(maze), maze);
    });
    expect(await judge(program, makeCases(task), task)).toMatchObject({ verdict: "wrong", hint });
  });
});

it("shrinks an overflow to the least size, and keeps the kind of failure", async () => {
  const task = taskOf({ exercise: "openjudge-3752" });
  const program = async (input) => {
    const { maze } = readMaze(input, { exercise: "openjudge-3752" });
    const outcome = await printing(() => (maze.height === 1 ? 0 : solve(maze).moves + 1))(input);
    return maze.width > 33 ? { ...outcome, ending: { kind: "signal", signal: "SIGSEGV" } } : outcome;
  };
  const { verdict, failure } = await judge(program, makeCases(task).slice(-1), task);
  expect([verdict, failure.isMinimal, failure.trial.case.input]).toEqual(["crash", true, `1 34\n${".".repeat(34)}\n`]);
});
