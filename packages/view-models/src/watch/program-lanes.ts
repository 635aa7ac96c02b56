import { type Maze, pack, type SolverName, type Status } from "@bearings/core";
import { unpackTrusted } from "@bearings/core/internal/maze";
import { type ProgramRun, reviewCarving, reviewSearch, type SearchReview } from "@bearings/judge/steps";
import { CarvingLane } from "./carving-lane.ts";
import { ProgramNotes } from "./program-notes.ts";
import { SearchLane } from "./search-lane.ts";

/** `model` is the algorithm that the program is meant to be. */
export const searchNotes = (run: ProgramRun, maze: Maze, model?: SolverName): ProgramNotes<SearchReview> =>
  new ProgramNotes(run, maze, reviewSearch(run, maze, model));

/** A student's solver. */
export function solverLane(
  run: ProgramRun,
  maze: Maze,
  model: SolverName | undefined,
  drawsRoute: boolean,
): SearchLane {
  const notes = searchNotes(run, maze, model);
  const { found, fault, route, visited } = notes.review;
  const lane = new SearchLane(notes, maze, drawsRoute);
  const status: Status = found ? "found" : run.answer?.kind === "none" && !fault ? "unreachable" : "gave-up";
  const { moves = 0, cost = Infinity } = found ?? {};
  lane.outcome = { status, moves, cost, visited, shortest: false, route: Int32Array.from(route) };
  return lane;
}

/** A student's generator, which changes the tiles of `blank`. */
export function generatorLane(run: ProgramRun, blank: Maze): CarvingLane {
  const review = reviewCarving(run, blank);
  const lane = new CarvingLane(new ProgramNotes(run, blank, review), unpackTrusted(pack(blank)));
  lane.product = review.product;
  return lane;
}
