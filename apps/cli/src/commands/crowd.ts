import { costAt, type DiagonalRule, type Maze } from "@bearings/core";
import { boardOf, FLOOR } from "@bearings/core/internal/maze";
import { readScenarios, type Scenario, textOfPoint } from "@bearings/formats";
import { formatNumber } from "@bearings/messages";
import { crowdText } from "@bearings/messages/crowd";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import { type CrowdFigures, CrowdTrial, randomTrips, type Trip } from "@bearings/view-models/crowd";
import { type Command, Option } from "commander";
import { EXIT_NO_ROUTE, say, usage } from "../io/failure.ts";
import { nameOf, readInput } from "../io/files.ts";
import { printLines } from "../io/output.ts";
import { Progress } from "../io/progress.ts";
import { checkFit, mapBeside } from "../io/scenario-files.ts";
import { diagonalsFlag } from "../options/algorithm-flags.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { openReading } from "../options/maze-argument.ts";
import { whole } from "../options/parsers.ts";
import { type ReadFlags, readFlags } from "../options/read-flags.ts";
import { speedFlag } from "../options/speed-flag.ts";
import { checkDrawable } from "../terminal/check-drawable.ts";
import { asResult } from "../terminal/language.ts";
import { hasTerminal, requireTerminal } from "../terminal/require-terminal.ts";

interface CrowdFlags extends ReadFlags, GlobalFlags {
  readonly units?: number;
  readonly seed: string;
  readonly diagonals?: DiagonalRule;
  readonly maxSteps: number;
  readonly speed?: number;
  readonly json?: boolean;
}

interface Report extends CrowdFigures {
  readonly firstStepMilliseconds: number;
  /** The mean time of the steps after the first. */
  readonly stepMilliseconds: number;
}

const USUAL_UNITS = 100;
const MOST_UNITS = 100_000;

export function addCrowd(program: Command): void {
  const command = defineCommand(program, {
    name: "crowd",
    summary: crowdText.summary(),
    flags: {
      [crowdText.heading()]: {
        units: new Option("--units <count>", crowdText.units({ usual: USUAL_UNITS })).argParser(
          whole("--units", 1, MOST_UNITS),
        ),
        seed: new Option("--seed <text>", crowdText.seed()).default("0"),
        diagonals: diagonalsFlag(),
        maxSteps: new Option("--max-steps <count>", crowdText.maxSteps())
          .argParser(whole("--max-steps", 1, 10_000_000))
          .default(20_000),
        speed: speedFlag(),
        json: new Option("--json", crowdText.json()),
      },
      [mazeFlagText.readingHeading()]: readFlags(),
    },
    examples: [
      "bearings crowd arena.map --units 200",
      "bearings crowd arena.map --units 80 --from 2,2 --to 40,40 --diagonals no-corners",
      "bearings crowd arena.map.scen --json",
    ],
  });
  command
    .argument("<map>", crowdText.map())
    .argument("[scenario]", crowdText.scenario())
    .action(async (source: string, scenario: string | undefined): Promise<void> => {
      const flags = command.optsWithGlobals<CrowdFlags>();
      const isScenario = scenario === undefined && /\.scen$/i.test(source);
      const trial = await (isScenario ? trialOf(undefined, source, flags) : trialOf(source, scenario, flags));
      if (flags.json || !hasTerminal(source)) await report(trial, flags.json);
      else await show(trial, source, flags);
    });
}

/** Without a `source`, the map is the one that the scenario file names. */
async function trialOf(source: string | undefined, file: string | undefined, flags: CrowdFlags): Promise<CrowdTrial> {
  if (file !== undefined && (flags.from || flags.to)) throw usage(crowdText.endsWithScenario());
  const scenarios = file === undefined ? [] : await readInput(file, readScenarios);
  const map = source ?? mapBeside(file as string, scenarios[0].map, "crowd");
  const { maze, diagonals } = await openReading(map, flags, { ignoresEnds: true });
  const { seed, maxSteps } = flags;
  const trips =
    file === undefined ? drawnTrips(maze, { ...flags, diagonals }) : listedTrips(maze, file, scenarios, flags.units);
  return new CrowdTrial(maze, trips, { diagonals, seed, maxSteps });
}

function drawnTrips(maze: Maze, { units, seed, diagonals, from, to }: CrowdFlags): Trip[] {
  const count = units ?? Math.min(USUAL_UNITS, Math.ceil(boardOf(maze).count(FLOOR) / 20));
  const trips = randomTrips(maze, count, {
    seed,
    diagonals,
    from: from === undefined ? from : maze.start,
    to: to && maze.goals,
  });
  if (trips.length < (units ?? 1)) throw usage(crowdText.noRoom({ room: trips.length, units: count }));
  return trips;
}

/**
 * The trips of a scenario file. Its lines are for one walker each and may share a start, so only the first with each
 * start is used.
 */
function listedTrips(maze: Maze, path: string, scenarios: readonly Scenario[], units?: number): Trip[] {
  const file = nameOf(path);
  const trips = new Map<string, Trip>();
  let skipped = 0;
  for (const scenario of scenarios.filter(({ map }) => map === scenarios[0].map)) {
    if (trips.size === (units ?? MOST_UNITS)) break;
    checkFit(path, scenario, maze);
    const { from: at, to, line } = scenario;
    const point = textOfPoint(at);
    if (costAt(maze, at) === Infinity) throw usage(crowdText.startsInWall({ file, line, point }));
    if (trips.has(point)) skipped++;
    else trips.set(point, { at, to });
  }
  if (trips.size < (units ?? 1)) throw usage(crowdText.fewStarts({ file, starts: trips.size, units: units ?? 1 }));
  if (skipped > 0) say(crowdText.skipped({ file, count: skipped }));
  return [...trips.values()];
}

async function show(trial: CrowdTrial, source: string, flags: CrowdFlags): Promise<void> {
  checkDrawable(trial.map.shape);
  const keyboard = requireTerminal("crowd", source);
  const [{ runScreens }, { CrowdScreen }] = await Promise.all([
    import("../screens/run-screens.ts"),
    import("../screens/crowd/crowd-screen.ts"),
  ]);
  await runScreens(keyboard, flags.charset, (host) => new CrowdScreen(host, nameOf(source), trial, flags.speed));
}

async function report(trial: CrowdTrial, isJson?: boolean): Promise<void> {
  const progress = new Progress(crowdText.walking());
  let [first, later] = [0, 0];
  while (!trial.isOver) {
    const began = performance.now();
    trial.step();
    if (trial.steps === 1) first = performance.now() - began;
    else later += performance.now() - began;
    if (trial.steps % 16 === 0)
      progress.update(trial.crowd.units.filter((unit) => unit.arrived).length, trial.trips.length);
  }
  progress.end();
  const stepMilliseconds = later / Math.max(trial.steps - 1, 1);
  const figures: Report = { ...trial.figures(), firstStepMilliseconds: first, stepMilliseconds };
  if (figures.arrived < figures.units) process.exitCode = EXIT_NO_ROUTE;
  await printLines(isJson ? [JSON.stringify(figures)] : asResult(() => describe(figures)));
}

function describe(figures: Report): string[] {
  const { units, arrived, moving, stuck, unreachable, steps, unitSteps, loneSteps } = figures;
  const times = {
    first: formatNumber(figures.firstStepMilliseconds, 1),
    each: formatNumber(figures.stepMilliseconds, 2),
  };
  return [
    crowdText.arrivals({ arrived, units, steps }),
    ...(arrived < units ? [crowdText.others({ moving, stuck, unreachable })] : []),
    ...(loneSteps > 0
      ? [crowdText.ratio({ unitSteps, loneSteps, ratio: formatNumber(unitSteps / loneSteps, 2) })]
      : []),
    crowdText.times(times),
  ];
}
