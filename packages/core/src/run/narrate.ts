import type { Board } from "../maze/board.ts";
import { NONE } from "../maze/directions.ts";
import { KEY_LETTERS, keyAt } from "../maze/keys.ts";
import { pointOf } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import type { TraceEvent } from "./event-log.ts";
import type { Playback } from "./playback.ts";
import {
  BACKTRACK,
  BEGIN,
  BRAID,
  BUILD,
  CARVE,
  CLOSE,
  ERASE,
  FILL,
  HUNT,
  OPEN,
  REJECT,
  STAGE_CORRIDORS,
  STAGE_DOOR,
  STAGE_KEY,
  STAGE_POCKETS,
  STAGE_ROOMS,
  STAGE_SCATTER,
  STAGE_SMOOTH,
  STAGE_STAIR_WALLS,
  STAGE_STAIRS,
  STAGE_TUNNELS,
  STAGE_UNDERPASS,
  STAGE_WEAVE_WALLS,
} from "./trace.ts";

/**
 * The data structure that holds an algorithm's frontier. Positions are taken from a `set` at random, and a `walk` is a
 * random walk that has not been carved yet.
 */
export type FrontierKind = "queue" | "stack" | "heap" | "set" | "walk" | "none";

export type Priority = "g" | "h" | "f";

/** What a view needs to know of an algorithm to explain its steps. */
export interface Narration {
  readonly frontier: FrontierKind;
  /** What a heap is ordered by. */
  readonly priority?: Priority;
  /** Whether it uses union-find to test if two cells are connected. */
  readonly joinsSets?: boolean;
}

/**
 * The cost so far (g), the estimate of the remaining cost (h), and which of them the algorithm uses as its priority.
 */
export interface Scores {
  readonly priority: Priority;
  readonly g: number;
  readonly h: number;
}

type LevelStep = "scatter" | "smooth-to-floor" | "smooth-to-rock" | "pocket" | "tunnel" | "room" | "corridor";

type LinkStep = "underpass" | "weave-wall" | "stairs" | "stair-wall";

/** What one step did. `added` counts the positions that joined the frontier. */
export type StepFact =
  | { readonly kind: "ready" }
  | {
      readonly kind: "start" | "start-both-ends" | "fill" | "drop" | "step-onto" | "begin-walk" | "erase" | LevelStep;
      readonly at: Point;
    }
  | {
      readonly kind: "join" | "reject" | "loop" | "hunt" | "build" | "back" | "walk" | LinkStep;
      readonly from: Point;
      readonly at: Point;
    }
  | { readonly kind: "key" | "door"; readonly at: Point; readonly letter: string }
  | { readonly kind: "begin"; readonly at: Point; readonly frontier: FrontierKind; readonly added: number }
  | {
      readonly kind: "carve";
      readonly from: Point;
      readonly at: Point;
      readonly frontier: FrontierKind;
      readonly added: number;
    }
  | {
      readonly kind: "take";
      readonly at: Point;
      readonly frontier: FrontierKind;
      readonly added: number;
      readonly isFromGoal: boolean;
      readonly scores: Scores | undefined;
      /** The letter of the key that lies there. */
      readonly key?: string;
      /** `goal` for the position that ends a search; `carving` where the steps that follow add its neighbours. */
      readonly sequel?: "goal" | "carving";
    };

/** A cost for display: at most two decimals. */
export const formatCost = (cost: number): string => String(Number(cost.toFixed(2)));

const KINDS_BETWEEN_TWO = { [REJECT]: "reject", [BRAID]: "loop", [HUNT]: "hunt", [BUILD]: "build" } as const;

/** What the last played step did. */
export function stepFactOf(playback: Playback, board: Board, { frontier, priority, joinsSets }: Narration): StepFact {
  const { grid } = board;
  const [event, ...opened] = playback.stepEvents();
  if (event === undefined) return { kind: "ready" };
  const at = pointOf(grid, event.position);
  const from = event.from === NONE ? undefined : pointOf(grid, event.from);
  const added = opened.length;

  if ((event.kind === CARVE || event.kind === BUILD) && event.g !== 0) return stageFactOf(event, at, from as Point);
  switch (event.kind) {
    case OPEN:
      return { kind: opened.some(({ isFromGoal }) => isFromGoal) ? "start-both-ends" : "start", at };
    case BEGIN:
      return { kind: "begin", at, frontier, added };
    case CARVE:
      return joinsSets
        ? { kind: "join", from: from as Point, at }
        : { kind: "carve", from: from as Point, at, frontier, added };
    case REJECT:
    case BRAID:
    case HUNT:
    case BUILD:
      return { kind: KINDS_BETWEEN_TWO[event.kind], from: from as Point, at };
    case FILL:
      return { kind: "fill", at };
    case ERASE:
      return { kind: "erase", at };
    case BACKTRACK:
      return from === undefined ? { kind: "drop", at } : { kind: "back", from, at };
    case CLOSE: {
      if (frontier === "none") return { kind: from === undefined ? "start" : "step-onto", at };
      const { isFromGoal } = event;
      const arrival = playback.arrival(event.position, isFromGoal ? "goal" : "start");
      const scores = priority && arrival && { priority, g: event.g, h: arrival.h };
      const sequel = playback.nextEvent()?.kind === CARVE ? "carving" : undefined;
      return {
        kind: "take",
        at,
        frontier,
        added,
        isFromGoal,
        scores,
        sequel,
        key: keyAt(board, event.position)?.letter,
      };
    }
    default:
      return from === undefined ? { kind: "begin-walk", at } : { kind: "walk", from, at };
  }
}

const LEVEL_STEPS: Readonly<Record<number, LevelStep>> = {
  [STAGE_SCATTER]: "scatter",
  [STAGE_POCKETS]: "pocket",
  [STAGE_TUNNELS]: "tunnel",
  [STAGE_ROOMS]: "room",
  [STAGE_CORRIDORS]: "corridor",
};

const LINK_STEPS: Readonly<Record<number, LinkStep>> = {
  [STAGE_UNDERPASS]: "underpass",
  [STAGE_WEAVE_WALLS]: "weave-wall",
  [STAGE_STAIRS]: "stairs",
  [STAGE_STAIR_WALLS]: "stair-wall",
};

function stageFactOf({ kind, g: stage, h: index }: TraceEvent, at: Point, from: Point): StepFact {
  if (stage in LINK_STEPS) return { kind: LINK_STEPS[stage], from, at };
  if (stage === STAGE_KEY || stage === STAGE_DOOR) {
    return { kind: stage === STAGE_KEY ? "key" : "door", at, letter: KEY_LETTERS[index] };
  }
  if (stage === STAGE_SMOOTH) return { kind: kind === CARVE ? "smooth-to-floor" : "smooth-to-rock", at };
  return { kind: LEVEL_STEPS[stage], at };
}

export const priorityOf = ({ g, h }: Pick<TraceEvent, "g" | "h">, priority: Priority): number =>
  ({ g, h, f: g + h })[priority];
