import { badArgument, checkRange } from "../errors/checks.ts";
import type { Board } from "../maze/board.ts";
import { MAX_COST } from "../maze/edit.ts";
import type { HeldKey } from "../maze/keys.ts";
import { type DiagonalRule, type Movement, movementOn } from "./movement.ts";
import type { ObstacleSet, Obstacles } from "./obstacles.ts";

/** A number for each tile, row by row, or a function of the tile that is entered and the tile that is left. */
export type ExtraCost = ArrayLike<number> | ((x: number, y: number, fromX: number, fromY: number) => number);

/** How a unit moves. Every call that moves takes all of these, so one object can serve them all. */
export interface MoveOptions {
  /** Default: `never`. For square and staggered tiles. */
  readonly diagonals?: DiagonalRule;
  /** A diagonal step costs this times the tile entered: from 1 to 2. Default: √2. */
  readonly diagonalCost?: number;
  /** Added for each change of direction. The first step, and the first after a link, are no turn. Default: 0. */
  readonly turnCost?: number;
  /** More walls, for this call alone. */
  readonly blocked?: Obstacles;
  /** Added once to each move that enters a tile, links included. It is 0 or more, and Infinity forbids the move. */
  readonly extraCost?: ExtraCost;
}

export const MOVE_OPTIONS: readonly string[] = ["diagonals", "diagonalCost", "turnCost", "blocked", "extraCost"];

/** `MoveOptions`, checked for one board. */
export interface Rules {
  readonly movement: Movement;
  readonly turnCost: number;
  readonly blocked: ObstacleSet | null;
  readonly extraCost: ExtraCost | null;
}

/** Rules with no turn cost, obstacles or extra costs. */
export const plainRules = (movement: Movement): Rules => ({ movement, turnCost: 0, blocked: null, extraCost: null });

/** Checks the movement options. `usual` gives defaults for those that are missing. */
export function rulesFor(board: Board, options: MoveOptions, usual: MoveOptions = options): Rules {
  const { turnCost = usual.turnCost, blocked = usual.blocked, extraCost = usual.extraCost } = options;
  if (blocked !== undefined && (blocked as ObstacleSet | null)?.owner !== board.owner) {
    throw badArgument("blocked", "a set from createObstacles for this maze or its world", blocked);
  }
  if (extraCost !== undefined && typeof extraCost !== "function" && extraCost?.length !== board.grid.size) {
    throw badArgument("extraCost", `a function, or one flat array of ${board.grid.size} numbers`, extraCost);
  }
  return {
    movement: movementOn(board, options.diagonals ?? usual.diagonals, options.diagonalCost ?? usual.diagonalCost),
    turnCost: turnCost === undefined ? 0 : checkRange("turnCost", turnCost, 0, MAX_COST),
    blocked: (blocked as ObstacleSet | undefined) ?? null,
    extraCost: extraCost ?? null,
  };
}

/** The option of the calls that can take keys. */
export interface Holding {
  /** The keys that the unit has already, or their letters. */
  readonly holding?: readonly HeldKey[];
}

/** A copy, since a game may go on changing its list. */
export function holdingIn({ holding = [] }: Holding): readonly HeldKey[] {
  if (Array.isArray(holding)) return [...holding];
  throw badArgument("holding", "a list of keys", holding);
}
