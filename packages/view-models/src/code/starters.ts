import type { SolverName } from "@bearings/core";

export const STARTER_NAMES = ["bfs", "astar", "estimate", "dfs", "backtracker"] as const;

export type StarterName = (typeof STARTER_NAMES)[number];

/** The built-in solver to show beside each starter. With no estimate, A* is Dijkstra's algorithm. */
export const STARTER_RIVALS: Readonly<Partial<Record<StarterName, SolverName>>> = {
  bfs: "bfs",
  astar: "astar",
  estimate: "dijkstra",
  dfs: "dfs",
};

export type CommentName =
  "solve" | "oldest" | "estimate" | "tryOthers" | "least" | "stale" | "deadEnd" | "generate" | "between";

/** Gives a comment's words, in the reader's language. */
type Comments = Readonly<Record<CommentName, () => string>>;

const estimate = (say: Comments): string => `// ${say.estimate()}
function estimate(cell, goal) {
  const down = Math.abs(cell.row - goal.row);
  const across = Math.abs(cell.column - goal.column);
  return down + across;
}
`;

/** It also drives an estimate that a learner has written alone. Its ties leave as those of our own A* do. */
export const aStarSource = (say?: Comments): string => `// ${say?.solve()}
function solve(maze) {
  const open = [];
  const costs = new Map();
  const done = new Set();

  function offer(cell, from, g) {
    if (done.has(cell)) return;
    if (g >= costs.get(cell)) return;
    costs.set(cell, g);
    maze.mark(cell, from);
    const h = estimate(cell, maze.goal);
    open.push({ cell, g, h, f: g + h });
  }

  offer(maze.start, null, 0);
  while (open.length > 0) {
    // ${say?.least()}
    let best = open[0];
    for (const other of open) {
      const isTie = other.f === best.f;
      if (other.f < best.f) best = other;
      if (isTie && other.h <= best.h) best = other;
    }
    open.splice(open.indexOf(best), 1);

    const { cell, g } = best;
    // ${say?.stale()}
    if (done.has(cell)) continue;
    done.add(cell);
    if (maze.isGoal(cell)) return maze.routeTo(cell);
    for (const next of maze.neighbours(cell)) {
      offer(next, cell, g + maze.cost(cell, next));
    }
  }
  return null;
}
`;

const STARTERS: Readonly<Record<StarterName, (say: Comments) => string>> = {
  bfs: (say) => `// ${say.solve()}
function solve(maze) {
  const queue = [maze.start];
  maze.mark(maze.start);

  while (queue.length > 0) {
    const cell = queue.shift(); // ${say.oldest()}
    if (maze.isGoal(cell)) return maze.routeTo(cell);

    for (const next of maze.neighbours(cell)) {
      if (maze.isMarked(next)) continue;
      maze.mark(next, cell);
      queue.push(next);
    }
  }
  return null;
}
`,
  astar: (say) => `${estimate(say)}\n${aStarSource(say)}`,
  estimate: (say) => `// ${say.tryOthers()}\n${estimate(say)}`,
  dfs: (say) => `// ${say.solve()}
function solve(maze) {
  const route = [maze.start];
  maze.mark(maze.start);

  while (route.length > 0) {
    const cell = route.at(-1);
    if (maze.isGoal(cell)) return route;

    const ways = maze.neighbours(cell);
    const next = ways.find((w) => !maze.isMarked(w));
    if (next) {
      maze.mark(next);
      route.push(next);
    } else {
      route.pop(); // ${say.deadEnd()}
    }
  }
  return null;
}
`,
  backtracker: (say) => `// ${say.generate()}
function generate(maze) {
  const stack = [maze.cell(1, 1)];
  maze.carve(stack[0]);

  const isNew = (cell) =>
    cell.row > 0 && cell.row < maze.rows &&
    cell.column > 0 && cell.column < maze.columns &&
    maze.isWall(cell);

  while (stack.length > 0) {
    const { row, column } = stack.at(-1);
    const cellAt = (down, across) =>
      maze.cell(row + down, column + across);
    const ways = [[-1, 0], [0, 1], [1, 0], [0, -1]]
      .filter(([r, c]) => isNew(cellAt(2*r, 2*c)));

    if (ways.length === 0) {
      stack.pop(); // ${say.deadEnd()}
      continue;
    }
    const pick = Math.random() * ways.length;
    const [r, c] = ways[Math.floor(pick)];
    maze.carve(cellAt(r, c)); // ${say.between()}
    maze.carve(cellAt(2 * r, 2 * c));
    stack.push(cellAt(2 * r, 2 * c));
  }
}
`,
};

export const starterOf = (name: StarterName, comments: Comments): string => STARTERS[name](comments);
