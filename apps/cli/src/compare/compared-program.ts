import type { DiagonalRule, Maze } from "@bearings/core";
import { excessOver } from "@bearings/core/internal/analyze";
import type { Recipe } from "@bearings/core/internal/generate";
import type { Size } from "@bearings/core/internal/maze";
import type { Case } from "@bearings/judge";
import { SolverWatcher } from "@bearings/judge/steps";
import { briefFinding } from "@bearings/messages/facts/program";
import { studentText } from "@bearings/messages/student";
import { searchNotes } from "@bearings/view-models/watch";
import { say } from "../io/failure.ts";
import { nameOf } from "../io/files.ts";
import type { ReadFlags } from "../options/read-flags.ts";
import type { WatchedFlags } from "../options/watched-flags.ts";
import { GivenMazes } from "../student/given-mazes.ts";
import { sayNoSteps, type Watched, watchedProgram } from "../student/watched.ts";
import type { Figures } from "./comparison.ts";
import { sizeText } from "./series.ts";

/** After this many runs had to be stopped, the program is not run again. */
const MOST_STOPS = 3;

type Flags = ReadFlags & WatchedFlags;

/** A student's solver in a comparison. It makes the mazes too, since all the solvers must get the grid that it gets. */
export class ComparedProgram {
  readonly name: string;
  private readonly mazes: GivenMazes;
  private readonly watcher: SolverWatcher;
  private readonly flags: Flags;
  private readonly cases = new WeakMap<Maze, { given: Case; called: string }>();
  /** For each thing that went wrong, how often it did, and on which maze first. */
  private readonly troubles = new Map<string, { count: number; maze: string }>();
  private readonly runs = { all: 0, stopped: 0, withSteps: 0 };

  /** Builds the program. Returns undefined if it does not build. */
  static async open(words: readonly string[], flags: Flags): Promise<ComparedProgram | undefined> {
    const mazes = new GivenMazes(flags);
    const watched = await watchedProgram(words, flags);
    return watched && new ComparedProgram(watched, mazes, flags);
  }

  private constructor({ program, name }: Watched, mazes: GivenMazes, flags: Flags) {
    this.name = name;
    this.mazes = mazes;
    this.watcher = new SolverWatcher(program, mazes.assignment, { name, milliseconds: flags.timeout });
    this.flags = flags;
  }

  async openMaze(source: string): Promise<Maze> {
    return this.keep(await this.mazes.open(source), nameOf(source));
  }

  /** The recipe's size is that of the program's grid, and may be even. */
  makeMaze(recipe: Recipe): Maze {
    const { width, height, seed } = recipe;
    const called = studentText.seeded({ size: sizeText(recipe), seed });
    return this.keep(this.mazes.make(recipe, { width, height }, recipe), called);
  }

  /** The size nearest to the recipe's that the exercise allows. */
  sizeFor(recipe: Recipe): Size {
    const { width, height } = recipe.shape === "blocks" ? this.mazes.make(recipe, undefined, recipe).size : recipe;
    return { width, height };
  }

  /** Runs the program on a maze. Its time is not reported, since starting a process takes far longer than a search. */
  async measure(maze: Maze, diagonals: DiagonalRule | undefined): Promise<Figures> {
    const { runs, troubles } = this;
    if (runs.stopped === MOST_STOPS) return {};
    const { given, called } = this.cases.get(maze) as { given: Case; called: string };
    const run = { ...(await this.watcher.watch(given)), diagonals };
    const notes = searchNotes(run, maze);
    const { visited, found, leastCost } = notes.review;
    runs.all++;
    runs.stopped += Number(run.ending.kind.endsWith("limit"));
    runs.withSteps += Number(visited > 0);
    for (const problem of notes.findings.map((finding) => briefFinding(notes, finding))) {
      const { count = 0, maze: first = called } = troubles.get(problem) ?? {};
      troubles.set(problem, { count: count + 1, maze: first });
    }
    // A run that was cut short would seem to have saved visits.
    const isWhole = run.ending.kind === "exit" && run.ending.status === 0 && !run.isTruncated;
    return {
      visited: isWhole && visited > 0 ? visited : undefined,
      foundPercent: run.answer === undefined && isWhole ? undefined : 100 * Number(found !== undefined),
      ...(found && { moves: found.moves, excessPercent: 100 * excessOver(leastCost, found.cost).share }),
    };
  }

  /** Prints the program's problems, which the figures do not show. */
  report(): void {
    const { name, runs } = this;
    for (const [problem, { count, maze }] of this.troubles)
      say(studentText.troubles({ name, problem, count, total: runs.all, maze }));
    if (runs.stopped === MOST_STOPS) say(studentText.gaveUpOn({ name, count: MOST_STOPS }));
    if (runs.withSteps === 0) sayNoSteps({ name, task: "solve" }, this.flags);
  }

  private keep(given: Case, called: string): Maze {
    this.cases.set(given.maze, { given, called });
    return given.maze;
  }
}
