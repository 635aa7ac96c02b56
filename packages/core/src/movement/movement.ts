import { BearingsError } from "../errors/bearings-error.ts";
import { checkChoice, checkRange } from "../errors/checks.ts";
import { notice } from "../errors/sentences.ts";
import type { Board } from "../maze/board.ts";
import { includes, NORTH_EAST, only, STRAIGHT_DIRECTIONS } from "../maze/directions.ts";
import type { Grid } from "../maze/shapes/grid.ts";

/**
 * When a diagonal step is allowed: `never`; `no-corners`, if both tiles beside it are open; `one-corner`, if at least
 * one is; `always`.
 */
export type DiagonalRule = "never" | "no-corners" | "one-corner" | "always";

export const DIAGONAL_RULES: readonly DiagonalRule[] = ["never", "no-corners", "one-corner", "always"];

/** The steps that a walker may take between positions that touch, and their lengths. */
export interface Movement {
  readonly diagonals: DiagonalRule;
  /** The distance to a diagonal neighbour. Without diagonals that takes two steps, so it is 2. */
  readonly diagonalLength: number;
  /** A table from a position's exits to the steps that the rule allows. */
  readonly allowed: Uint8Array;
  /** The length of a step in each direction. */
  readonly lengths: Float64Array;
  /**
   * The lengths to use when choosing a route. A diagonal step that costs the same as a straight one is made slightly
   * longer.
   */
  readonly choosingLengths: Float64Array;
}

/** Makes a search prefer the straight route to a zigzag of equal cost. It is above rounding, and below any cost that matters. */
const DIAGONAL_BIAS = 2 ** -30;

function movementWith(diagonals: DiagonalRule, openSidesNeeded: number): Movement {
  const allowed = Uint8Array.from({ length: 256 }, (_, exits) => {
    let moves = exits & STRAIGHT_DIRECTIONS;
    for (let side = 0; side < 4; side++) {
      // Diagonal NORTH_EAST + n lies between straight directions n and n + 1.
      const openSides = Number(includes(exits, side)) + Number(includes(exits, (side + 1) % 4));
      if (openSides >= openSidesNeeded) moves |= exits & only(NORTH_EAST + side);
    }
    return moves;
  });
  return movementOf(diagonals, allowed, diagonals === "never" ? 2 : Math.SQRT2);
}

function movementOf(diagonals: DiagonalRule, allowed: Uint8Array, diagonalLength: number): Movement {
  const lengths = new Float64Array(8).fill(1).fill(diagonalLength, NORTH_EAST);
  const choosingLengths = diagonalLength === 1 ? lengths.slice().fill(1 + DIAGONAL_BIAS, NORTH_EAST) : lengths;
  return { diagonals, diagonalLength, allowed, lengths, choosingLengths };
}

const TILE_MOVEMENTS: readonly Movement[] = DIAGONAL_RULES.map((rule, index) => movementWith(rule, 3 - index));

/** The movement for a diagonal rule, with diagonal steps of length √2. */
export const tileMovement = (diagonals: DiagonalRule): Movement =>
  TILE_MOVEMENTS[DIAGONAL_RULES.indexOf(checkChoice("diagonal rule", diagonals, DIAGONAL_RULES, "diagonals"))];

/** The movement for cells that touch only at their sides. */
const SIDE_MOVEMENT: Movement = movementOf(
  "never",
  Uint8Array.from({ length: 256 }, (_, exits) => exits),
  2,
);
SIDE_MOVEMENT.lengths.fill(1);

/**
 * The last movement with a custom `diagonalCost`. It is cached because a game passes the same value again and again.
 */
let lastPriced: Movement = SIDE_MOVEMENT;

export function movementOn(board: Board, diagonals: DiagonalRule = "never", diagonalCost?: number): Movement {
  const usual = tileMovement(diagonals);
  const length = diagonalCost === undefined ? Math.SQRT2 : checkRange("diagonalCost", diagonalCost, 1, 2);
  if (diagonals === "never") return board.hasCorners ? usual : SIDE_MOVEMENT;
  if (!board.hasCorners) {
    const shape = board.hasWallTiles ? board.tiling : board.shape;
    throw new BearingsError("unsupported", notice("no-diagonals", { option: "diagonals", shape }));
  }
  if (length === Math.SQRT2) return usual;
  if (!isSameMovement(lastPriced, diagonals, length)) lastPriced = movementOf(diagonals, usual.allowed, length);
  return lastPriced;
}

const isSameMovement = (movement: Movement, diagonals: DiagonalRule, diagonalLength: number): boolean =>
  movement.diagonals === diagonals && movement.diagonalLength === diagonalLength;

export const cutsCorners = ({ diagonals }: Movement): boolean => diagonals === "one-corner" || diagonals === "always";

/** The length of the shortest route between two positions if there were no walls and no links. */
export function openDistance(grid: Grid, { diagonalLength }: Movement, a: number, b: number): number {
  return grid.distance(grid.xOf(a), grid.yOf(a), grid.xOf(b), grid.yOf(b), diagonalLength);
}

/** The sides of a position that have no wall. For where a walker may go, ask a MoveGraph. */
export function passages({ hasCorners, exits }: Board, position: number): number {
  return hasCorners ? exits[position] & STRAIGHT_DIRECTIONS : exits[position];
}
