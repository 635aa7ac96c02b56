// Checks the difficulty score against simulated walkers. Everything is seeded, so each run prints the same table.
//
//   pnpm --filter @bearings/core build && node packages/core/scripts/difficulty-walkers.js

import { createRandom, difficultyOf, generate, generators, solve } from "../dist/index.js";
import { listDirections } from "../dist/maze/directions.js";
import { finish } from "../dist/run/run.js";
import { tremaux } from "../dist/solve/algorithms/tremaux.js";
import { Goals } from "../dist/solve/engine/goals.js";
import { Search } from "../dist/solve/engine/search.js";
import { movesFor, queryFor } from "../dist/solve/query.js";

const MAZES = 300;
const WALKS = 100;
/** How often the second walker takes the way that starts nearest to the goal. Otherwise it picks at random. */
const LEANING = 0.6;

const square = { shape: "square", width: 20 };
const SAMPLES = {
  "square 20x20": () => square,
  "square, `wilson`": () => ({ ...square, generator: "wilson" }),
  "square, `prim`": () => ({ ...square, generator: "prim" }),
  "square, farthest ends": () => ({ ...square, ends: "farthest" }),
  "square, braid 0.3": () => ({ ...square, braid: 0.3 }),
  "square, all generators mixed": (seed) => ({ ...square, generator: generators[seed % generators.length].name }),
  "hex 20x20": () => ({ shape: "hex", width: 20 }),
  "triangle 27x15": () => ({ shape: "triangle", width: 27, height: 15 }),
  "circle, 11 rings": () => ({ shape: "circle", width: 11 }),
};

function movesOfWalk(maze, leaning, random) {
  return finish(function* (budget) {
    const query = queryFor(maze, {}, []);
    const moves = movesFor(query);
    const search = new Search(query, moves, new Goals(moves, query.goals, 0), budget, null);
    const goal = search.grid.centre(search.goals.only);
    const toGoal = (position, direction) => {
      const { x, y } = search.grid.centre(search.grid.step(position, direction));
      return Math.hypot(x - goal.x, y - goal.y);
    };
    let passages = 0;
    const { route } = yield* tremaux(search, (unmarked, position) => {
      passages++;
      const ways = listDirections(unmarked);
      if (ways.length === 1 || random.next() >= leaning) return random.pick(ways);
      const nearest = Math.min(...ways.map((way) => toGoal(position, way)));
      return random.pick(ways.filter((way) => toGoal(position, way) < nearest + 1e-6));
    });
    search.release();
    // Each passage taken is also walked back, unless it is part of the final route.
    return 2 * passages - (route.length - 1);
  });
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Spearman's coefficient. Equal values share the mean of their ranks. */
function rankCorrelation(a, b) {
  const [x, y] = [a, b].map((values) => {
    const sorted = values.toSorted((one, other) => one - other);
    return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - (values.length - 1)) / 2);
  });
  const product = (one, other) => mean(one.map((rank, index) => rank * other[index]));
  return (product(x, y) / Math.sqrt(product(x, x) * product(y, y))).toFixed(2);
}

console.log(
  "| mazes | score, leaning walker | solution length, leaning walker | score, blind walker |\n|---|---|---|---|",
);
for (const [name, optionsFor] of Object.entries(SAMPLES)) {
  const random = createRandom(name);
  const mazes = Array.from({ length: MAZES }, (_, seed) => generate({ ...optionsFor(seed), seed }));
  const scores = mazes.map((maze) => difficultyOf(maze).score);
  const lengths = mazes.map((maze) => solve(maze).moves);
  const [leaning, blind] = [LEANING, 0].map((share) =>
    mazes.map((maze) => mean(Array.from({ length: WALKS }, () => movesOfWalk(maze, share, random)))),
  );
  const figures = [rankCorrelation(scores, leaning), rankCorrelation(lengths, leaning), rankCorrelation(scores, blind)];
  console.log(`| ${name} | ${figures.join(" | ")} |`);
}
