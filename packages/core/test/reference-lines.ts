// Slow, plain geometry that shares no code with the engine. A map is `rows[y][x]` of costs, Infinity for a wall.

import { isOpen } from "./reference.ts";

export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const along = (a, b, share) => ({ x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) });
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The distance from a point to the nearest wall or edge, if that is below `most`. */
export function clearanceAt(rows, { x, y }, most) {
  let least = most;
  for (let row = Math.floor(y - most); row <= Math.ceil(y + most); row++) {
    for (let column = Math.floor(x - most); column <= Math.ceil(x + most); column++) {
      if (isOpen(rows, column, row)) continue;
      least = Math.min(
        least,
        Math.hypot(Math.max(Math.abs(x - column) - 0.5, 0), Math.max(Math.abs(y - row) - 0.5, 0)),
      );
    }
  }
  return least;
}

/** The shares of a line at which it meets a border between tiles, with 0 and 1, in order. */
function borderShares(a, b) {
  const shares = ["x", "y"].flatMap((axis) =>
    range(Math.floor(Math.min(a[axis], b[axis])) - 1, Math.ceil(Math.max(a[axis], b[axis]))).map(
      (line) => (line + 0.5 - a[axis]) / (b[axis] - a[axis]),
    ),
  );
  return [0, ...shares.filter((share) => share > 0 && share < 1).sort((one, other) => one - other), 1];
}

/** The pieces of a line between borders: the middle and the length of each. */
export const piecesOf = (a, b) =>
  borderShares(a, b)
    .map((share, index, shares) => [shares[index - 1], share])
    .map(([first, last]) => ({ ...along(a, b, (first + last) / 2), length: (last - first) * apart(a, b) }))
    .filter(({ length }) => length > 1e-9);

/** The least clearance on a line. It is found at an end, at a border, or where the line passes a corner. */
export function clearanceAlong(rows, a, b, most) {
  const shares = borderShares(a, b);
  const [xs, ys] = ["x", "y"].map((axis) =>
    range(Math.floor(Math.min(a[axis], b[axis]) - most) - 1, Math.ceil(Math.max(a[axis], b[axis]) + most)),
  );
  for (const x of xs) {
    for (const y of ys) {
      const share = ((x + 0.5 - a.x) * (b.x - a.x) + (y + 0.5 - a.y) * (b.y - a.y)) / apart(a, b) ** 2;
      if (share > 0 && share < 1 && wallsAround(rows, x + 0.5, y + 0.5).filter(Boolean).length === 1)
        shares.push(share);
    }
  }
  return Math.min(...shares.map((share) => clearanceAt(rows, along(a, b, share), most)));
}

/** Clockwise from the top left. */
const wallsAround = (rows, x, y) =>
  [-1, -1, 1, -1, 1, 1, -1, 1].flatMap((step, index, steps) =>
    index % 2 === 1 ? [] : !isOpen(rows, Math.round(x + step * 1e-9), Math.round(y + steps[index + 1] * 1e-9)),
  );

export const touchesFloor = (rows, { x, y }) => wallsAround(rows, x, y).includes(false);

export function isPinch(rows, { x, y }) {
  const [a, b, c, d] = wallsAround(rows, x, y);
  return a === c && b === d && a !== b;
}

/** A line may touch walls, but not pass between two that touch. */
export const isInSight = (rows, a, b) =>
  piecesOf(a, b).every((middle) => touchesFloor(rows, middle)) &&
  !borderShares(a, b)
    .map((share) => along(a, b, share))
    .some((point) => apart(point, a) > 1e-8 && apart(point, b) > 1e-8 && isPinch(rows, point));

/** Dijkstra's algorithm on the visibility graph of the walls' corners. */
export function shortestLength(rows, from, to) {
  const corners = rows.flatMap((row, y) => row.map((_, x) => ({ x: x + 0.5, y: y + 0.5 })));
  const points = [from, to, ...corners.filter(({ x, y }) => wallsAround(rows, x, y).filter(Boolean).length === 1)];
  const open = points.map((point, index) => ({ point, index, cost: index === 0 ? 0 : Infinity }));
  for (;;) {
    const { point, index, cost } = open.sort((a, b) => b.cost - a.cost).pop();
    if (index === 1 || cost === Infinity) return cost;
    for (const other of open) {
      const further = cost + apart(point, other.point);
      if (further < other.cost && isInSight(rows, point, other.point)) other.cost = further;
    }
  }
}

/**
 * Whether a disc can get from one place to another where it fits. It cannot cross the shortest line between two walls that
 * are nearer to each other than its width. So the two places are parted exactly if a ring of walls and such lines is crossed
 * an odd number of times by any one curve between them.
 */
export function discGetsThrough(rows, from, to, radius) {
  const walls = range(-1, rows.length)
    .flatMap((y) => range(-1, rows[0].length).map((x) => ({ x, y })))
    .filter(({ x, y }) => !isOpen(rows, x, y));
  const side = (a, b, point) => (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x) > 0;
  // Tilting the line a little keeps it off every corner and centre.
  const [start, end] = [from, to].map(({ x, y }) => ({ x: x + 1.234e-7, y: y + 2.718e-7 }));
  const crosses = (a, b) => side(a, b, start) !== side(a, b, end) && side(start, end, a) !== side(start, end, b);
  const nearest = (wall, other) => ({
    x: wall.x + Math.sign(other.x - wall.x) / 2,
    y: wall.y + Math.sign(other.y - wall.y) / 2,
  });
  const parities = new Map();
  for (const first of walls) {
    if (parities.has(first)) continue;
    parities.set(first, false);
    const reached = [first];
    for (const wall of reached) {
      for (const other of walls) {
        if (other === wall || apart(wall, other) > 2 * radius + 1.5) continue;
        const [near, far] = [nearest(wall, other), nearest(other, wall)];
        if (apart(near, far) >= 2 * radius - 1e-12) continue;
        const parity = ((parities.get(wall) !== crosses(wall, near)) !== crosses(near, far)) !== crosses(far, other);
        if (parities.get(other) === !parity) return false;
        if (!parities.has(other)) reached.push(other);
        parities.set(other, parity);
      }
    }
  }
  return true;
}

export const legsOf = ({ path, linksAt = [] }) =>
  path.slice(1).flatMap((point, index) => (linksAt.includes(index) ? [] : [[path[index], point]]));

/** The cost of each tile times the length of line in it. `pick` chooses between the sides of a line that is on a border. */
export const costAlong = (rows, route, pick = Math.min) =>
  legsOf(route)
    .flatMap(([a, b]) => piecesOf(a, b))
    .reduce((sum, { x, y, length }) => {
      const costAt = (step) => rows[Math.round(y + step)]?.[Math.round(x + step)] ?? Infinity;
      return sum + length * pick(costAt(-1e-12), costAt(1e-12));
    }, 0);
