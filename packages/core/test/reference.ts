// A slow, plain solver that shares no code with the engine. A map is `rows[y][x]` of costs, Infinity for a wall.

import { expect } from "vitest";

/** Reads "..#/.9." into rows of costs. */
export const parseGrid = (text) =>
  text.split("/").map((row) => [...row].map((tile) => (tile === "#" ? Infinity : Number(tile) || 1)));

export const isOpen = (rows, x, y) => (rows[y]?.[x] ?? Infinity) !== Infinity;

const SIDES_NEEDED = { never: 3, "no-corners": 2, "one-corner": 1, always: 0 };

/** The cost of one step, or Infinity if the rule forbids it. */
export function stepCost(rows, a, b, rule) {
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  if (Math.max(across, down) !== 1 || !isOpen(rows, b.x, b.y)) return Infinity;
  if (across + down === 1) return rows[b.y][b.x];
  const openSides = Number(isOpen(rows, a.x, b.y)) + Number(isOpen(rows, b.x, a.y));
  return openSides >= SIDES_NEEDED[rule] ? Math.SQRT2 * rows[b.y][b.x] : Infinity;
}

/** The least cost from `from` to every tile, by relaxing until nothing changes (Bellman, Ford and Moore). */
export function costsFrom(rows, from, rule = "never") {
  const best = rows.map((row) => row.map(() => Infinity));
  if (!isOpen(rows, from.x, from.y)) return best;
  best[from.y][from.x] = 0;
  const changed = [from];
  for (const a of changed) {
    for (let y = a.y - 1; y <= a.y + 1; y++) {
      for (let x = a.x - 1; x <= a.x + 1; x++) {
        const cost = best[a.y][a.x] + stepCost(rows, a, { x, y }, rule);
        if (!(cost < best[y]?.[x] - 1e-12)) continue;
        best[y][x] = cost;
        changed.push({ x, y });
      }
    }
  }
  return best;
}

/** Infinity if any step is not allowed. */
export const walkCost = (rows, path, rule = "never") =>
  path.slice(1).reduce((sum, point, index) => sum + stepCost(rows, path[index], point, rule), 0);

export function expectCost(actual, expected) {
  if (expected === Infinity) expect(actual).toBe(Infinity);
  else expect(actual).toBeCloseTo(expected, 7);
}

/** Checks a result's status and walks its path. With `isExact`, its cost must be the least. */
export function expectAnswer(result, rows, { from, to, diagonals = "never" }, isExact = true) {
  const goals = [to].flat();
  const best = costsFrom(rows, from, diagonals);
  const least = Math.min(...goals.map(({ x, y }) => best[y][x]));
  let status = least === Infinity ? "unreachable" : "found";
  if (goals.every(({ x, y }) => !isOpen(rows, x, y))) status = "goal-blocked";
  if (!isOpen(rows, from.x, from.y)) status = "start-blocked";
  expect(result.status).toBe(status);
  if (status !== "found") {
    expect(result).toMatchObject({ path: [], cost: Infinity, shortest: false });
    return;
  }

  expect(result.path[0]).toEqual(from);
  expect(goals).toContainEqual(result.path.at(-1));
  expect(result.moves).toBe(result.path.length - 1);
  expectCost(result.cost, walkCost(rows, result.path, diagonals));
  if (isExact) expectCost(result.cost, least);
}
