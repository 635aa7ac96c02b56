import { expect, it } from "vitest";
import { createObstacles, createRandom, fromCosts, prepare, setCost, setWall, solve, startSolve } from "../../index.ts";

const SIDE = 192;
const diagonals = "no-corners";

function marsh(tiling) {
  const costAt = (x, y) => {
    const height = Math.sin(x / 7 + Math.sin(y / 11)) + Math.cos(y / 9 + Math.sin(x / 13));
    return height > 1.2 ? Infinity : height < -1 ? 5 : height < -0.4 ? 3 : 1;
  };
  const rows = Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => costAt(x, y)));
  return fromCosts(rows, { tiling });
}

const open = () => fromCosts(Array.from({ length: SIDE }, () => Array(SIDE).fill(1)));

function stepsFor(run) {
  let steps = 100;
  while (run.advance(100) === undefined) steps += 100;
  return steps;
}

it.each(["square", "hex-odd-r", "staggered-even-q"])("routes on %s tiles are nearly the cheapest", (tiling) => {
  const map = marsh(tiling);
  const rules = tiling.startsWith("hex") ? {} : { diagonals };
  const planner = prepare(map, { ...rules, approximate: true });
  const random = createRandom(1);
  const point = () => ({ x: random.int(SIDE), y: random.int(SIDE) });
  const excesses = [];
  while (excesses.length < 30) {
    const query = { ...rules, from: point(), to: point() };
    const result = planner.solve(query);
    if (result.solver === "clusters") excesses.push(result.cost / solve(map, query).cost - 1);
  }
  expect(excesses.reduce((sum, excess) => sum + excess) / excesses.length).toBeLessThan(0.02);
  expect(Math.max(...excesses)).toBeLessThan(0.1);
});

it("a long route visits few nodes and is not called shortest, and a near one is exact", () => {
  const planner = prepare(marsh(), { diagonals, approximate: true });
  const from = { x: 20, y: 20 };
  const far = planner.solve({ from, to: { x: 180, y: 180 }, partial: true });
  expect(far).toMatchObject({ solver: "clusters", shortest: false });
  expect(far.visited).toBeLessThan(200);
  expect(planner.solve({ from, to: { x: 35, y: 30 }, partial: true }).shortest).toBe(true);
});

it("an edit costs only the clusters that it touches", () => {
  const map = open();
  const planner = prepare(map, { diagonals, approximate: true });
  const query = { from: { x: 1, y: 1 }, to: { x: 190, y: 100 } };
  setWall(map, { x: 40, y: 40 });
  const afterOne = stepsFor(startSolve(planner, query));
  for (let x = 8; x < SIDE; x += 16) for (let y = 8; y < SIDE; y += 16) setCost(map, { x, y }, 2);
  expect(stepsFor(startSolve(planner, query))).toBeGreaterThan(20 * afterOne);
  expect(planner.stale).toBe(false);
});

it("goes round a pass that a unit has shut, without a search of the map", () => {
  const map = open();
  for (let y = 0; y < SIDE; y++) setWall(map, { x: 100, y }, y !== 20 && y !== 170);
  const planner = prepare(map, { diagonals, approximate: true });
  const blocked = createObstacles(map, [{ x: 100, y: 20 }]);
  const result = planner.solve({ from: { x: 5, y: 20 }, to: { x: 180, y: 20 }, blocked });
  expect(result.solver).toBe("clusters");
  expect(result.path).toContainEqual({ x: 100, y: 170 });
  expect(result.visited).toBeLessThan(2000);
});
