import type { Board } from "./board.ts";
import { directionUnder } from "./crossings.ts";
import { countDirections, listDirections, NONE, opposite, setOf } from "./directions.ts";
import { isStairs } from "./floors.ts";
import { keysOn } from "./keys.ts";
import type { BoardLink } from "./links.ts";
import { seamHeadings } from "./seams.ts";

/** The letters that have no other meaning in a text maze, in upper or lower case. */
const LINK_LETTERS = "CDFJKLMNQRTUYZ";

/** The links that are drawn as links, which are all except underpasses and stairs, and the letters at their ends. */
export class LinkSigns {
  links: readonly BoardLink[] = [];
  private readonly board: Board;
  private readonly ends: Map<number, string> = new Map();
  private revision: number = NONE;

  static of(board: Board): LinkSigns {
    return board.cache(LinkSigns).update();
  }

  constructor(board: Board) {
    this.board = board;
  }

  /** Links that meet share a letter. Where a one-way link begins, it is in lower case. */
  letterAt(position: number): string | undefined {
    return this.ends.get(position);
  }

  private update(): this {
    const { board, ends } = this;
    if (this.revision === board.revision) return this;
    this.revision = board.revision;
    this.links = [...(board.links?.all ?? [])].filter(
      (link) => directionUnder(board, link) === NONE && !isStairs(board, link),
    );
    const letters = [...LINK_LETTERS].filter((letter) => !keysOn(board).some((key) => key.letter === letter));
    ends.clear();
    for (const [index, { from, to, oneWay }] of this.links.entries()) {
      const letter = (ends.get(from) ?? ends.get(to))?.toUpperCase() ?? letters[index % letters.length];
      if (!ends.has(from)) ends.set(from, oneWay ? letter.toLowerCase() : letter);
      if (!ends.has(to)) ends.set(to, letter);
    }
    return this;
  }
}

/**
 * The directions of the arrows to draw on a one-way position. They are those in which it can be crossed. If it can be
 * crossed in most directions, the arrows point against the forbidden ones instead. A position without a rule gets
 * arrows across an edge that wraps, or undefined.
 */
export function arrowHeadings(board: Board, position: number): number[] | undefined {
  const { grid, oneWays } = board;
  const rule = oneWays?.rules.get(position);
  if (rule === undefined) {
    const outwards = seamHeadings(board, position);
    return outwards.length > 0 ? outwards : undefined;
  }
  const sides = setOf(...listDirections(grid.sides(position)).map((side) => grid.heading(position, side)));
  const crossed = rule.enter & rule.leave || rule.leave;
  const allowed = crossed & sides || crossed;
  const forbidden = sides & ~allowed;
  const isMostlyOpen = forbidden !== 0 && countDirections(forbidden) < countDirections(allowed);
  return isMostlyOpen ? listDirections(forbidden).map(opposite) : listDirections(allowed);
}

export const hasArrows = (board: Board): boolean => board.hasOneWayTiles || board.grid.wrap !== undefined;

/** The floor positions on which arrows are drawn. */
export function positionsWithArrows(board: Board): number[] {
  const { grid, oneWays } = board;
  const positions = new Set(oneWays?.rules.keys());
  for (let y = 0; grid.wrap && y < grid.height; y++) {
    const stride = y === 0 || y === grid.height - 1 ? 1 : Math.max(grid.width - 1, 1);
    for (let x = 0; x < grid.width; x += stride) positions.add(grid.positionOf(x, y));
  }
  return [...positions].filter((position) => board.isFloor(position) && arrowHeadings(board, position) !== undefined);
}
