import type { Maze, SolveResult, SolverName } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import {
  ABANDONED,
  FRONTIER,
  Playback,
  type Scores,
  type Side,
  type StepFact,
  UNSEEN,
} from "@bearings/core/internal/run";
import { solverNarration } from "@bearings/core/internal/solve";
import { type Cue, Lane } from "./lane.ts";
import type { ProgramNotes } from "./program-notes.ts";

/** A result with its path as positions, which pass between threads far faster than points. */
export interface Outcome extends Pick<SolveResult, "status" | "moves" | "cost" | "visited" | "shortest"> {
  readonly route: Int32Array<ArrayBuffer>;
}

export function outcomeOf(maze: Maze, { path, ...rest }: SolveResult): Outcome {
  const { grid } = boardOf(maze);
  return { ...rest, route: new Int32Array(path.length).map((_, step) => grid.positionOf(path[step].x, path[step].y)) };
}

/** What a search knows of how it came to a position. */
export interface Arrival {
  /** Which side this is. It is undefined unless the search is bidirectional. */
  readonly side: Side | undefined;
  /** Only what the algorithm itself computes. One without priorities only counts its moves. */
  readonly known: Scores | { readonly moves: number };
}

/** Drawing a route takes a step for each move, but no more than this share of the search before it. */
const ROUTE_SHARE = 0.25;

/** A solver at work. */
export class SearchLane extends Lane<SolverName> {
  /** It is set once the run has finished, which may be long before playback reaches the end. */
  outcome: Outcome | undefined = undefined;
  private readonly searched: Maze;
  private readonly drawsRoute: boolean;

  /** With `drawsRoute`, the route grows from start to goal over further steps. Without, it is whole at the end. */
  constructor(solver: SolverName | ProgramNotes, maze: Maze, drawsRoute: boolean = false) {
    super(solver, new Playback(boardOf(maze).grid.size), solverNarration);
    this.searched = maze;
    this.drawsRoute = drawsRoute;
  }

  get maze(): Maze {
    return this.searched;
  }

  protected get closingSteps(): number {
    if (this.outcome === undefined) return 0;
    const routeSteps = Math.min(this.outcome.route.length, Math.ceil(this.playback.stepCount * ROUTE_SHARE));
    return this.drawsRoute ? Math.max(routeSteps, 1) : 1;
  }

  /** The outcome, once playback has reached it. */
  get result(): Outcome | undefined {
    return this.hasEnded ? this.outcome : undefined;
  }

  get visited(): number {
    return this.result?.visited ?? this.playback.visited;
  }

  /** How many of the route's positions show. */
  get routeShown(): number {
    const { result } = this;
    return result ? Math.ceil((result.route.length * (this.step - this.playback.stepCount)) / this.closingSteps) : 0;
  }

  override stepFact(): StepFact {
    const fact = super.stepFact();
    const isArrival = fact.kind === "take" && !fact.isFromGoal && this.playback.current === this.outcome?.route.at(-1);
    return isArrival && fact.added === 0 ? { ...fact, sequel: "goal" } : fact;
  }

  override cues(): Cue[] {
    return this.result?.status === "found" ? ["found"] : super.cues();
  }

  standingOf(position: number): "wall" | "frontier" | "visited" | "abandoned" | "unreached" {
    if (!boardOf(this.maze).isFloor(position)) return "wall";
    const mark = this.playback.marks[position];
    return mark === UNSEEN
      ? "unreached"
      : mark === FRONTIER
        ? "frontier"
        : mark === ABANDONED
          ? "abandoned"
          : "visited";
  }

  arrivalsAt(position: number): Arrival[] {
    const { playback } = this;
    const { priority } = this.narration;
    if (this.program) return [];
    return (["start", "goal"] as const).flatMap((side) => {
      const event = playback.arrival(position, side);
      if (event === undefined) return [];
      const { g, h } = event;
      return { side: playback.isTwoEnded ? side : undefined, known: priority ? { priority, g, h } : { moves: g } };
    });
  }
}
