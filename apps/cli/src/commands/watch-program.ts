import type { Maze } from "@bearings/core";
import { generatorTaskOf } from "@bearings/judge";
import { endedWell, type ProgramRun, SolverWatcher, watchGenerator } from "@bearings/judge/steps";
import { wordStop } from "@bearings/messages/facts/program";
import { judgeText } from "@bearings/messages/judge";
import { judgeReport } from "@bearings/messages/judge-report";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import { progressText } from "@bearings/messages/progress";
import { studentText } from "@bearings/messages/student";
import { say, usage } from "../io/failure.ts";
import { Progress } from "../io/progress.ts";
import { excerpt } from "../judge/excerpt.ts";
import { diagonalsFlag, solversFlag } from "../options/algorithm-flags.ts";
import { generateFlags, generateOptions, randomSeed } from "../options/generate-flags.ts";
import { refuseFlags } from "../options/given-flags.ts";
import { solverFlags } from "../options/judge-flags.ts";
import { layoutOptions } from "../options/layout-flags.ts";
import { checkMazeFlags } from "../options/maze-or-flags.ts";
import { readFlags } from "../options/read-flags.ts";
import type { Plan } from "../screens/watch/plan.ts";
import { GivenMazes } from "../student/given-mazes.ts";
import { EXIT_PROGRAM_FAILED, sayNoSteps, watchedProgram } from "../student/watched.ts";
import type { WatchFlags } from "./watch.ts";
import { runPlanOf } from "./watch-run.ts";

/** Two mazes of this size fit side by side in 80x24, with their numbers and the findings. */
const USUAL_SIZE = { width: 15, height: 11 };

/** Runs a student's program. If it leaves nothing to watch, says why and gives no plan. */
export async function programPlan(
  source: string | undefined,
  words: readonly string[],
  flags: WatchFlags,
): Promise<Plan | undefined> {
  const made = await (flags.task === "generate" ? generated(words, flags) : solved(source, words, flags));
  if (made === undefined) return undefined;
  const { run, maze } = made;
  if (run.steps.length === 0) sayNoSteps(run, flags);
  if (run.steps.length > 0 || run.answer?.kind === "path") return runPlanOf({ run, maze }, flags);
  if (!endedWell(run)) say(wordStop(run));
  if (run.output !== "")
    for (const line of [judgeReport.output({ isFile: false, file: "" }), ...excerpt(run.output, 12)]) say(line);
  process.exitCode = EXIT_PROGRAM_FAILED;
  return undefined;
}

type Made = Promise<{ run: ProgramRun; maze: Maze } | undefined>;

async function solved(source: string | undefined, words: readonly string[], flags: WatchFlags): Made {
  const { generator: [generator, ...others] = [], loops, timeout: milliseconds, ...rest } = flags;
  if (loops) throw usage(judgeText.needsFlag({ flag: "--loops", needed: "--task generate" }));
  if (others.length > 0) refuseFlags(flags, { generator: generateFlags().generator }, studentText.notForProgram());
  checkMazeFlags(source, flags, true);
  const { floors, keys } = generateFlags();
  refuseFlags(flags, { floors, keys }, mazeFlagText.notForLayout());
  const mazes = new GivenMazes(flags);
  const given =
    source === undefined
      ? mazes.make(await generateOptions({ ...rest, generator, size: undefined }), flags.size, USUAL_SIZE)
      : await mazes.open(source);
  const watched = await watchedProgram(words, flags);
  if (watched === undefined) return undefined;
  const { program, name } = watched;
  const run = await whileRunning(
    name,
    new SolverWatcher(program, mazes.assignment, { name, milliseconds }).watch(given),
  );
  if (run.base !== mazes.assignment.task.layout.base) say(studentText.otherBase(run));
  return { run: { ...run, diagonals: flags.diagonals }, maze: given.maze };
}

async function generated(words: readonly string[], flags: WatchFlags): Made {
  const { size: _size, seed: _seed, generator: _generator, ...making } = generateFlags();
  const { layout: _layout, tiles: _tiles, base: _base, encoding: _encoding, ...reading } = readFlags();
  const others = { ...making, ...reading, ...solverFlags(), solver: solversFlag(""), diagonals: diagonalsFlag() };
  refuseFlags(flags, others, studentText.notForGenerator());
  const { loops, timeout: milliseconds, seed = randomSeed() } = flags;
  const task = generatorTaskOf({
    ...layoutOptions(flags),
    loops,
    size: flags.size && { least: flags.size, most: flags.size },
  });
  const { size = task.isSquare ? { ...USUAL_SIZE, width: USUAL_SIZE.height } : USUAL_SIZE } = flags;
  const watched = await watchedProgram(words, flags);
  if (watched === undefined) return undefined;
  const { program, name } = watched;
  return whileRunning(name, watchGenerator(program, task, size, { name, milliseconds, seed }));
}

const PROGRESS_MS = 200;

/** Shows progress while a program runs, since one that animates itself may take a minute. */
function whileRunning<Result>(name: string, work: Promise<Result>): Promise<Result> {
  const progress = new Progress(progressText.running({ name }));
  const ticks = setInterval(() => progress.update(), PROGRESS_MS);
  return work.finally(() => {
    clearInterval(ticks);
    progress.end();
  });
}
