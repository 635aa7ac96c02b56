import type { Point } from "@bearings/core";
import { routeOf } from "../answers/check-answer.ts";
import { isDistinctive, learnCopyStyles } from "../answers/learn-copies.ts";
import { learnMarker, type SolverTrial } from "../answers/marker.ts";
import { FIXES } from "../answers/mistakes.ts";
import type { Case } from "../cases/case.ts";
import { makeCases } from "../cases/make-cases.ts";
import { areaOf, gapBetween } from "../cases/plan.ts";
import { Ways } from "../cases/ways.ts";
import { ENOUGH } from "../evidence.ts";
import { limitsFor, type Program, wasStopped } from "../program.ts";
import type { Run } from "../runs.ts";
import type { Task } from "../task.ts";
import type { Assignment } from "./assignment.ts";
import { type Grids, readGrids } from "./grid-steps.ts";
import { keptSteps, lastLinesOf, type ProgramRun, type RunAnswer } from "./program-run.ts";
import { fromBase, type Reports } from "./reports.ts";
import { firstMisstep } from "./review-search.ts";
import { tidied } from "./tidy.ts";
import { limitsToWatch, runWatched, type WatchedOutput, type WatchOptions } from "./watched-output.ts";

const SAMPLES = { count: 24, side: 12, milliseconds: 10_000 };
/** A program that takes more milliseconds than this for one maze is not run on the samples only to find its answer. */
const SLOW = 1500;

/** Runs a solver on mazes, and reads what it did from its reports or from the grids that it prints. */
export class SolverWatcher {
  private readonly program: Program;
  private readonly assignment: Assignment;
  private readonly options: WatchOptions;
  private samples: Promise<Run<Case>[]> | undefined;
  private marker: Promise<((run: Run<Case>) => SolverTrial) | undefined> | undefined;

  constructor(program: Program, assignment: Assignment, options: WatchOptions) {
    this.program = program;
    this.assignment = assignment;
    this.options = options;
  }

  async watch(given: Case): Promise<ProgramRun> {
    const { task } = this.assignment;
    const output = await runWatched(this.program, given, limitsToWatch(given, this.options.milliseconds));
    const ways = new Ways(given.maze);
    const searching = { ...output.reports, steps: output.reports.steps.filter(({ kind }) => kind !== "carve") };
    const base = baseOf(searching, task, ways);
    const { steps, path } = fromBase(searching, base);
    const grids = steps.length === 0 ? await this.gridsIn(output) : undefined;
    const route = path.length > 0 ? fromStartToGoal(path, given, task) : grids?.route;
    const trial = route === undefined ? await this.mark(output) : undefined;
    // The judge knows that a status of 1 can be a way to say that there is no route.
    const ending = trial?.answer?.kind === "none" && trial.verdict !== "crash" ? WELL : output.outcome.ending;
    const kept = keptSteps(grids?.steps ?? steps, ending, areaOf(given.size));
    return {
      ...{ name: this.options.name, task: "solve", base, ending, ...kept },
      ...(grids ? { isFromGrids: true } : { steps: tidied(kept.steps, ways) }),
      answer: route ? { kind: "path", points: route } : trial && answerOf(trial, task),
      output: lastLinesOf(grids?.steps.length ? grids.rest : output.text),
    };
  }

  /** A maze with few walls does not show how the program prints one, so that is learnt on the samples. */
  private async gridsIn(output: WatchedOutput<Case>): Promise<Grids | undefined> {
    const learnFrom = (runs: readonly Run<Case>[]): Grids | undefined =>
      readGrids(output.text, output.case, learnCopyStyles(runs.filter((run) => isDistinctive(run.case))));
    if (output.text.split("\n", output.case.size.height).length < output.case.size.height) return undefined;
    const own = { ...output, outcome: { ...output.outcome, stdout: output.text } };
    return learnFrom([own]) ?? learnFrom(await this.sample());
  }

  /** One output does not show where its answer is, so that too is learnt on the samples. */
  private async mark(run: Run<Case>): Promise<SolverTrial | undefined> {
    const { task, hasAnswer } = this.assignment;
    if (!hasAnswer || run.outcome.ending.kind !== "exit") return undefined;
    if (this.marker === undefined && run.outcome.milliseconds > SLOW) return undefined;
    this.marker ??= this.sample().then((runs) =>
      runs.length < this.sampleCases().length ? undefined : learnMarker(runs, task),
    );
    return (await this.marker)?.(run);
  }

  /** The sample cases. The most informative come first, in case the time runs out. */
  private sampleCases(): Case[] {
    const { task, hasLayout } = this.assignment;
    const { least } = task.sizes;
    const side = (axis: "width" | "height"): number =>
      Math.min(task.sizes.most[axis], Math.max(least[axis], SAMPLES.side));
    const sizes = { least, most: { width: side("width"), height: side("height") } };
    const cases = hasLayout ? makeCases({ ...task, sizes }, SAMPLES.count) : [];
    return cases.sort((a, b) => Number(isDistinctive(b)) - Number(isDistinctive(a)));
  }

  private sample(): Promise<Run<Case>[]> {
    const runAll = async (): Promise<Run<Case>[]> => {
      const runs: Run<Case>[] = [];
      let spent = 0;
      for (const given of this.sampleCases()) {
        const run = await runWatched(this.program, given, limitsFor(given.size));
        runs.push(run);
        spent += wasStopped(run.outcome) ? SAMPLES.milliseconds / 3 : run.outcome.milliseconds;
        if (spent >= SAMPLES.milliseconds) break;
      }
      return runs;
    };
    this.samples ??= runAll();
    return this.samples;
  }
}

const WELL = { kind: "exit", status: 0 } as const;

/** An exercise may count from 1 and a program's arrays from 0, or the reverse. Its first report then misses the start. */
function baseOf(reports: Reports, { layout: { base } }: Task, ways: Ways): 0 | 1 {
  const other = base === 0 ? 1 : 0;
  const [first] = [...reports.steps.slice(0, 1), ...reports.path.slice(0, 1)];
  if (first === undefined) return base;
  const isAtEnd = (from: number): boolean =>
    [ways.start, ...ways.goals].includes(ways.positionOf({ x: first.x - from, y: first.y - from }));
  const soundSteps = (from: number): number =>
    firstMisstep(fromBase(reports, from).steps, ways, { again: true })?.index ?? Infinity;
  if (isAtEnd(base)) return base;
  // A program need not report the start. Its base then shows in having several steps that are all valid.
  const isAllSound = reports.steps.length >= ENOUGH && soundSteps(other) === Infinity && soundSteps(base) < Infinity;
  return isAllSound || (isAtEnd(other) && soundSteps(other) >= soundSteps(base)) ? other : base;
}

/** Following the parents gives a route backwards, and often without its last tile. */
function fromStartToGoal(path: readonly Point[], given: Case, task: Task): readonly Point[] {
  const { start, goals } = given.maze;
  const forwards = gapBetween(path[0], goals[0]) < gapBetween(path[0], start) ? path.toReversed() : path;
  const hasBothEnds = gapBetween(forwards[0], start) <= 1 && gapBetween(forwards[forwards.length - 1], goals[0]) <= 1;
  return hasBothEnds
    ? (routeOf(FIXES.addEnds({ kind: "path", points: forwards }, given, task), given) ?? [])
    : forwards;
}

function answerOf({ answer, case: given }: SolverTrial, task: Task): RunAnswer | undefined {
  if (answer?.kind === "none" || (answer?.kind === "count" && answer.count === -1)) return { kind: "none" };
  if (answer?.kind === "count") return { kind: "count", moves: answer.count - Number(task.answer === "cells") };
  const points = answer?.kind === "drawing" ? undefined : routeOf(answer, given);
  return points && { kind: "path", points };
}
