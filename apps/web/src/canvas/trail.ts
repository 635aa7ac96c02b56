import {
  type Board,
  crossesSeam,
  directionUnder,
  firstDirection,
  linkTaken,
  listDirections,
  NONE,
  only,
  withoutFirst,
} from "@bearings/core/internal/maze";
import { type Damage, MOST_SINGLE_CHANGES } from "./damage.ts";

/** Square cells have no diagonals, which leaves those four directions for the ways under a crossing. */
const UNDER = 4;

/** A line through a maze, kept by position so that repainting a patch costs the same however long the line is. */
export class Trail {
  /** For each position, the directions in which the line leaves it. */
  readonly steps: Uint8Array;
  isBlank = true;
  private readonly board: Board;
  private readonly damage: Damage;

  constructor(board: Board, damage: Damage) {
    this.board = board;
    this.damage = damage;
    this.steps = new Uint8Array(board.grid.size);
  }

  /** Draws the steps of a path that end at indexes `first` up to, but not including, `end`. */
  draw(path: ArrayLike<number>, first: number = 1, end: number = path.length): void {
    for (let index = Math.max(first, 1); index < end; index++) {
      this.isBlank = false;
      this.addStep(path[index - 1], path[index]);
      // A step over a joined edge shows on both sides of the map, which are painted apart.
      if (crossesSeam(this.board, path[index - 1], path[index])) this.addStep(path[index], path[index - 1]);
    }
  }

  private addStep(from: number, to: number): void {
    const direction = this.directionOf(from, to);
    if (direction !== NONE) this.steps[from] |= only(direction);
    this.damage.at(from);
  }

  /** The steps that leave some positions, joined into long stretches so that they are drawn with clean bends. */
  stretchesAmong(positions: readonly number[]): number[][] {
    const left = new Map(positions.filter((at) => this.steps[at] !== 0).map((at) => [at, this.steps[at]]));
    const entered = new Set([...left].flatMap(([at, ways]) => listDirections(ways).map((way) => this.step(at, way))));
    const stretches: number[][] = [];
    for (const first of [...left.keys()].sort((a, b) => Number(entered.has(a)) - Number(entered.has(b)))) {
      while (left.get(first) !== 0) {
        const stretch = [first];
        for (let at = first, ways = left.get(at); ways; ways = left.get(at)) {
          left.set(at, withoutFirst(ways));
          at = this.step(at, firstDirection(ways));
          stretch.push(at);
        }
        stretches.push(stretch);
      }
    }
    return stretches;
  }

  /** Rubs out the line, given the path whose first `end` positions it was drawn from. */
  erase(path: ArrayLike<number>, end: number = path.length): void {
    for (let index = 0; index < end; index++) this.steps[path[index]] = 0;
    this.isBlank = true;
    if (end > MOST_SINGLE_CHANGES) this.damage.everywhere();
    else for (let index = 0; index < end; index++) this.damage.at(path[index]);
  }

  /** NONE over a link, where no line is drawn. */
  private directionOf(from: number, to: number): number {
    const link = linkTaken(this.board, from, to);
    if (link === undefined) return this.board.directionTo(from, to);
    const direction = directionUnder(this.board, link, from);
    return direction === NONE ? NONE : direction + UNDER;
  }

  private step(position: number, direction: number): number {
    const { grid, hasWallTiles } = this.board;
    if (hasWallTiles || !grid.isSquare || direction < UNDER) return grid.step(position, direction);
    return grid.step(grid.step(position, direction - UNDER), direction - UNDER);
  }
}
