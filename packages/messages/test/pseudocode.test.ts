import { fromCosts, generate } from "@bearings/core";
import { ALL_GENERATOR_NAMES, makesLevels, recipeFor } from "@bearings/core/internal/generate";
import { SOLVER_NAMES, solverFits } from "@bearings/core/internal/solve";
import { Lesson } from "@bearings/view-models/watch";
import { expect, it } from "vitest";
import * as T from "../../core/src/run/trace.ts";
import { generatorLines } from "../src/en/generator-lines.ts";
import { solverLines } from "../src/en/solver-lines.ts";
import { generatorListing } from "../src/facts/generator-listings.ts";
import { linesAt } from "../src/facts/listing.ts";
import { SOLVER_LISTINGS } from "../src/facts/solver-listings.ts";

/* What each line claims of a step, in terms of the trace's own events. `before` is the frontier before it, oldest first. */
const is =
  (...kinds) =>
  ({ first }) =>
    kinds.includes(first?.kind) && !first.stage;
const inStage = (stage) => (step) => step.first?.stage === stage;
const both = (a, b) => (step) => a(step) && b(step);
const adds = ({ rest }) => rest.length > 0;
const goes = (dx, dy) => (step) => step.first.dx === dx && step.first.dy === dy;
const takes = (pick) => both(is(T.CLOSE), ({ first, before }) => pick(before).position === first.position);
const takesLeast = (score) =>
  both(is(T.CLOSE), ({ first, before }) => {
    const own = before.find(
      ({ position, isFromGoal }) => position === first.position && isFromGoal === first.isFromGoal,
    );
    return before.every((other) => score(other) >= score(own) - 1e-4);
  });
const isRoute = ({ hasRoute }) => hasRoute;
const carvesAndAdds = both(is(T.CARVE), adds);

const CLAIMS = {
  ...Object.fromEntries(
    ["startQueue", "startStack", "startHeap", "firstOnStack", "firstInQueue", "firstInSet"].map((key) => [
      key,
      is(T.OPEN),
    ]),
  ),
  startBoth: both(is(T.OPEN), ({ rest }) => rest[0].isFromGoal),
  takeOldest: takes((before) => before[0]),
  takeNewest: takes((before) => before.at(-1)),
  takeLeastG: takesLeast(({ g }) => g),
  takeLeastH: takesLeast(({ h }) => h),
  takeLeastF: takesLeast(({ g, h }) => g + h),
  stopAtGoal: both(is(T.CLOSE), ({ isAtGoal }) => isAtGoal),
  addUnseen: both(is(T.CLOSE), (step) => adds(step) && step.rest.every(({ mark }) => mark === 0)),
  addUnvisited: both(is(T.CLOSE), (step) => adds(step) && step.rest.every(({ mark }) => mark < 2)),
  addImproved: both(is(T.CLOSE), adds),
  addJumps: both(is(T.CLOSE), adds),
  ...{ followParents: isRoute, joinHalves: isRoute, cutDetours: isRoute },
  fill: is(T.FILL),
  stand: both(is(T.CLOSE), ({ first }) => first.from === -1),
  leftmost: both(is(T.CLOSE, T.WALK), ({ first }) => first.from !== -1),
  unmarked: both(is(T.CLOSE), ({ first }) => first.from !== -1),
  turnRound: is(T.WALK),
  goBack: is(T.BACKTRACK),

  first: is(T.BEGIN),
  firstAndNeighbours: both(is(T.BEGIN), adds),
  lookAtTop: both(is(T.CARVE, T.BACKTRACK), ({ first, before }) =>
    [first.from, first.position].includes(before.at(-1).position),
  ),
  lookAtEither: is(T.CARVE, T.BACKTRACK),
  ...{ carveOn: is(T.CARVE), carveEach: is(T.CARVE), carveWalk: is(T.CARVE), carveIfNew: is(T.CARVE) },
  ...{ push: carvesAndAdds, enqueue: carvesAndAdds, include: carvesAndAdds, addOutside: carvesAndAdds },
  remove: is(T.BACKTRACK),
  joinRandom: both(is(T.CARVE), ({ first }) => first.mark === 1),
  openApart: both(is(T.CARVE), ({ first, name }) => name !== "eller" || first.dy === 0),
  keep: is(T.REJECT),
  beginWalk: both(is(T.WALK), ({ first }) => first.from === -1),
  stepAtRandom: (step) => is(T.WALK, ...(step.name === "wilson" ? [] : [T.CARVE]))(step) && step.first.from !== -1,
  erase: is(T.ERASE),
  hunt: is(T.HUNT),
  carveDown: both(is(T.CARVE), goes(0, 1)),
  east: both(is(T.CARVE), goes(1, 0)),
  endRun: both(is(T.CARVE), goes(0, -1)),
  north: both(is(T.CARVE), goes(0, -1)),
  west: both(is(T.CARVE), goes(-1, 0)),
  split: is(T.BUILD),
  braid: is(T.BRAID),
  ...{ weave: inStage(T.STAGE_UNDERPASS), unloop: inStage(T.STAGE_WEAVE_WALLS) },
  ...{ scatter: inStage(T.STAGE_SCATTER), smooth: inStage(T.STAGE_SMOOTH), pockets: inStage(T.STAGE_POCKETS) },
  ...{ tunnels: inStage(T.STAGE_TUNNELS), rooms: inStage(T.STAGE_ROOMS), corridors: inStage(T.STAGE_CORRIDORS) },
};

const KEYS = new Map(Object.entries({ ...solverLines, ...generatorLines }).map(([key, text]) => [text, key]));

/** Holds every step of a lane to the listing, and gives the lines that were ever marked. */
function markedLines(lane, listing) {
  const { playback, name } = lane;
  const { width } = lane.maze;
  const marked = new Set();
  for (let step = 1; step <= playback.stepCount + 1; step++) {
    const [before, marks] = [[...playback.frontier("start"), ...playback.frontier("goal")], playback.marks.slice()];
    lane.seek(step, () => false);
    const [first, ...rest] = (lane.hasEnded ? [] : playback.stepEvents()).map((event) => ({
      ...event,
      mark: marks[event.position],
      stage: [T.CARVE, T.BUILD].includes(event.kind) ? event.g : 0,
      dx: Math.sign((event.position % width) - (event.from % width)),
      dy: Math.sign(Math.floor(event.position / width) - Math.floor(event.from / width)),
    }));
    const { x, y } = lane.maze.goals[0];
    const facts = { name, first, rest, before, isAtGoal: first?.position === y * width + x, hasRoute: !!lane.result };
    const shown = linesAt(listing, lane.cues()).map(({ isCurrent }) => isCurrent);
    const claimed = listing.map(([, text]) => CLAIMS[KEYS.get(text)]?.(facts) ?? false);
    if (`${shown}` !== `${claimed}`) expect({ step, shown }).toEqual({ step, shown: claimed });
    if (first !== undefined && !shown.includes(true)) expect.fail(`no line is marked at step ${step}`);
    for (const [line, isCurrent] of shown.entries()) if (isCurrent) marked.add(line);
  }
  return [...marked];
}

/** Every line was marked at some step, unless it heads a loop. */
function expectAllUsed(listing, marked) {
  const isHeading = (line) => listing[line].length === 2 && listing[line + 1][0] > listing[line][0];
  expect([...listing.keys()].filter((line) => !marked.includes(line) && !isHeading(line))).toEqual([]);
}

const MAZES = [
  generate({ width: 11, braid: 0.5, seed: 2 }),
  generate({ shape: "square", width: 6, generator: "kruskal", braid: 0.6, seed: 1 }),
  fromCosts(
    Array.from({ length: 6 }, (_, y) => Array.from({ length: 7 }, (_, x) => [1, 3, 1, 7][(x * x + y * 3) % 4])),
  ),
];

it.each(SOLVER_NAMES)("each line of %s is marked at just the steps that do what it says", (solver) => {
  const marked = MAZES.filter((maze) => solverFits(maze, solver, {})).flatMap((maze) =>
    markedLines(new Lesson({ recipes: [], maze, solvers: [solver] }).stages[0].watch.lanes[0], SOLVER_LISTINGS[solver]),
  );
  expectAllUsed(SOLVER_LISTINGS[solver], marked);
});

it.each(ALL_GENERATOR_NAMES)(
  "each line of the generator %s is marked at just the steps that do what it says",
  (generator) => {
    const options = makesLevels(generator)
      ? [{ width: 60, height: 40, braid: 0.5, seed: 2 }]
      : [{ width: 15 }, { shape: "square", width: 12, weave: 1, braid: 0.5 }];
    for (const recipe of options.map((each) => recipeFor({ generator, seed: 1, ...each }))) {
      const listing = generatorListing(recipe);
      const marked = markedLines(new Lesson({ recipes: [recipe] }).stages[0].watch.lanes[0], listing);
      expectAllUsed(listing, marked);
    }
  },
);
