import { heldAfter, NO_KEYS } from "../maze/keys.ts";
import { boardOf } from "../maze/maze.ts";
import { movesToGoal } from "./distances.ts";
import { type Game, movesOf } from "./game.ts";
import { wayHome } from "./guide.ts";

export interface WrongTurn {
  /** Where the player turned away from the goal. */
  readonly position: number;
  /** How many moves had been made by then. The detour is `path.slice(move, move + wasted + 1)`. */
  readonly move: number;
  /** The moves that it took to be as near the goal again. */
  readonly wasted: number;
}

export interface Review {
  readonly moves: number;
  /** A route with the fewest moves, the start first. Among equals, it keeps to ground that the player covered. */
  readonly shortest: readonly number[];
  /** The fewest moves as a share of those made, from 0 to 1. */
  readonly efficiency: number;
  /** In order. Their wasted moves add up to all that were made beyond the fewest. */
  readonly wrongTurns: readonly WrongTurn[];
  readonly costliest: WrongTurn | undefined;
}

/** Sets a won game against the best that was possible. */
export function reviewOf(game: Game): Review {
  const { path } = game;
  const moves = movesOf(game);
  const shortest = [path[0]].concat(wayHome(game, 0, Infinity, new Set(path)));
  const wrongTurns = wrongTurnsOf(game);
  const costliest = wrongTurns.reduce((worst, turn) => (turn.wasted > worst.wasted ? turn : worst), wrongTurns[0]);
  return { moves, shortest, efficiency: moves === 0 ? 1 : (shortest.length - 1) / moves, wrongTurns, costliest };
}

function wrongTurnsOf({ maze, path }: Game): WrongTurn[] {
  let held = NO_KEYS;
  // The moves still needed after each move. Walking away from the goal to fetch a key that is needed lowers them too.
  const needed = path.map((position) => {
    held = heldAfter(boardOf(maze), held, position);
    return movesToGoal(maze, held)[position];
  });
  const turns: WrongTurn[] = [];
  for (let move = 0; move < path.length - 1; ) {
    let end = move + 1;
    while (end < path.length - 1 && needed[end] > needed[move]) end++;
    if (needed[move + 1] >= needed[move]) turns.push({ position: path[move], move, wasted: end - move });
    move = end;
  }
  return turns;
}

/** Rounded down, so that only a shortest route shows 100%. It divides last: 100 * (29 / 50) is just under 58. */
export const formatEfficiency = ({ moves, shortest }: Pick<Review, "moves" | "shortest">): string =>
  `${moves === 0 ? 100 : Math.floor((100 * (shortest.length - 1)) / moves)}%`;
