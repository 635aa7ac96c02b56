import { describe, expect, it } from "vitest";
import { generate, solve, solvers } from "../index.ts";
import { boardOf } from "../internal/maze.ts";
import { Playback, Trace } from "../internal/run.ts";
import { startTracedSolve } from "../internal/solve.ts";

const maze = generate({ width: 15, braid: 0.5, seed: 4 });

function playbackOf(solver, trace = new Trace()) {
  const playback = new Playback(boardOf(maze).grid.size);
  const run = startTracedSolve(maze, { solver }, trace);
  let result = run.advance(0);
  while (result === undefined) {
    result = run.advance(7);
    playback.append(trace.take());
  }
  return { playback, result };
}

describe.each(solvers)("a trace of $name", ({ name }) => {
  it("ends with the result's count of visits", () => {
    const { playback, result } = playbackOf(name);
    playback.seek(Infinity);
    expect(playback.visited).toBe(result.visited);
  });

  it("shows the same at each step backwards as forwards", () => {
    const { playback } = playbackOf(name);
    const at = (step) => {
      playback.seek(step);
      return JSON.stringify([playback.marks.join(""), playback.visited, playback.current, playback.frontier()]);
    };
    const steps = [...Array(playback.stepCount + 1).keys()];
    const forwards = steps.map(at);
    expect(steps.toReversed().map(at)).toEqual(forwards.toReversed());
  });
});

it("stops recording at its limit, and the run still gives the true result", () => {
  const trace = new Trace(10);
  expect(playbackOf("astar", trace).result).toEqual(solve(maze, { solver: "astar" }));
  expect([trace.length, trace.isTruncated]).toEqual([10, true]);
});
