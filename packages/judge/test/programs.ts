// Programs that run in this process, and the searches that they make, which share nothing with Bearings' own.
import { boardOf } from "@bearings/core/internal/maze";
import { readMaze } from "@bearings/formats";

export const sides = (least, most) => ({ least: { width: least, height: least }, most: { width: most, height: most } });

export const outcomeOf = (stdout, stderr = "", status = 0) => ({
  ending: { kind: "exit", status },
  stdout,
  stderr,
  milliseconds: 1,
});

/** A program that takes a millisecond. */
export const printing = (print) => async (input, _, size) => outcomeOf(String(print(input, size)));

const STEPS = { R: [0, 1], D: [1, 0], L: [0, -1], U: [-1, 0] };

export function mazeIn(input, { exercise, layout, tiles, base }) {
  const { maze } = readMaze(input, { exercise, layout, tiles, base });
  const { width, height } = maze;
  const walls = Array.from({ length: height }, (_, r) =>
    Array.from({ length: width }, (_, c) => !boardOf(maze).isFloor(r * width + c)),
  );
  const [start, goal] = [maze.start, maze.goals[0]].map(({ x, y }) => [y, x]);
  return { input, width, height, walls, start, goal };
}

/** Gives the tiles that it visited, and a route with its letters if it finds one. Each tile is [row, column]. */
export function search({ walls, start, goal }, { order = "RDLU", isDepthFirst = false, ignoresWalls = false } = {}) {
  const frontier = [{ route: [start], letters: "" }];
  const visited = new Map();
  while (frontier.length > 0) {
    const { route, letters } = isDepthFirst ? frontier.pop() : frontier.shift();
    const [r, c] = route.at(-1);
    if (visited.has(`${r},${c}`)) continue;
    visited.set(`${r},${c}`, [r, c]);
    if (r === goal[0] && c === goal[1]) return { route, letters, visited: [...visited.values()] };
    for (const letter of order) {
      const next = [r + STEPS[letter][0], c + STEPS[letter][1]];
      const isWall = walls[next[0]]?.[next[1]];
      if (isWall === false || (isWall && ignoresWalls))
        frontier.push({ route: [...route, next], letters: letters + letter });
    }
  }
  return { visited: [...visited.values()] };
}

/** The maze in some symbols. `marks` is a list of [tiles, symbol], of which the last that has a tile draws it. */
export function drawn(
  { walls },
  { wall, floor, separator = "", isFramed = false, margin = () => "", end = "\n" },
  marks = [],
) {
  const rows = walls.map((row) => row.map((isWall) => (isWall ? wall : floor)));
  for (const [tiles, symbol] of marks) for (const [r, c] of tiles) rows[r][c] = symbol;
  const rim = [wall, ...rows[0].map(() => wall), wall];
  const all = isFramed ? [rim, ...rows.map((row) => [wall, ...row, wall]), rim] : rows;
  return all.map((row, r) => `${margin(r)}${row.join(separator)}${end}`).join("");
}
