import { BearingsError } from "../errors/bearings-error.ts";
import { checkChoice } from "../errors/checks.ts";
import type { Board } from "../maze/board.ts";
import { includes, NORTH_EAST, only, STRAIGHT_DIRECTIONS } from "../maze/directions.ts";
import type { Grid } from "../maze/shapes/grid.ts";
import { octile } from "../maze/shapes/square.ts";

/**
 * When a diagonal step is allowed: `never`; `no-corners`, if both tiles beside it are open; `one-corner`, if at least
 * one is; `always`.
 */
export type DiagonalRule = "never" | "no-corners" | "one-corner" | "always";

export const DIAGONAL_RULES: readonly DiagonalRule[] = ["never", "no-corners", "one-corner", "always"];

/** How a walker may move on a board. Every move can also be made backwards. */
export interface Movement {
  readonly diagonals: DiagonalRule;
  /** From a position's exits to the moves that the rule allows. */
  readonly allowed: Uint8Array;
  /** The length of a step in each direction. */
  readonly lengths: Float64Array;
}

function tileMovement(diagonals: DiagonalRule, openSidesNeeded: number): Movement {
  const allowed = Uint8Array.from({ length: 256 }, (_, exits) => {
    let moves = exits & STRAIGHT_DIRECTIONS;
    for (let side = 0; side < 4; side++) {
      // Diagonal NORTH_EAST + n lies between straight directions n and n + 1.
      const openSides = Number(includes(exits, side)) + Number(includes(exits, (side + 1) % 4));
      if (openSides >= openSidesNeeded) moves |= exits & only(NORTH_EAST + side);
    }
    return moves;
  });
  return { diagonals, allowed, lengths: new Float64Array(8).fill(1).fill(Math.SQRT2, NORTH_EAST) };
}

const TILE_MOVEMENTS: Readonly<Record<DiagonalRule, Movement>> = {
  never: tileMovement("never", Infinity),
  "no-corners": tileMovement("no-corners", 2),
  "one-corner": tileMovement("one-corner", 1),
  always: tileMovement("always", 0),
};

const CELL_MOVEMENT: Movement = {
  diagonals: "never",
  allowed: Uint8Array.from({ length: 256 }, (_, exits) => exits),
  lengths: new Float64Array(8).fill(1),
};

export function movementOn({ shape }: Board, diagonals: DiagonalRule = "never"): Movement {
  checkChoice("diagonal rule", diagonals, DIAGONAL_RULES);
  if (shape === "blocks") return TILE_MOVEMENTS[diagonals];
  if (diagonals === "never") return CELL_MOVEMENT;
  throw new BearingsError("unsupported", `diagonal moves need a blocks maze, and this one is ${shape}`);
}

/** The length of the shortest route between two positions if there were no walls. */
export function openDistance(grid: Grid, { diagonals }: Movement, a: number, b: number): number {
  return diagonals === "never" ? grid.distance(a, b) : octile(grid.xOf(a) - grid.xOf(b), grid.yOf(a) - grid.yOf(b));
}

/** The open sides of a position: its moves when there are no diagonals. */
export function passages({ shape, exits }: Board, position: number): number {
  return shape === "blocks" ? exits[position] & STRAIGHT_DIRECTIONS : exits[position];
}
