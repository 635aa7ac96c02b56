import { WALL } from "../maze/board.ts";
import { listDirections, only, STRAIGHT_DIRECTIONS } from "../maze/directions.ts";
import type { Budget, Steps } from "../run/run.ts";
import { MoveGraph } from "./move-graph.ts";

/** A move graph for a unit that starts inside a wall. It adds the steps that lead out through the fewest wall tiles. */
export class EscapeGraph extends MoveGraph {
  private readonly stepsOut: Map<number, number> = new Map();
  private readonly stepsIn: Map<number, number> = new Map();
  private leastWallCost: number = Infinity;

  /** Searches outwards through the wall, ring by ring, until a ring touches floor. Returns false if none does. */
  *findWayOut(budget: Budget): Steps<boolean> {
    const { board, grid, stepsOut, stepsIn } = this;
    for (let ring = new Set([this.asker]); ring.size > 0; ) {
      const nextRing = new Set<number>();
      const isAtFloor = [...ring].some((tile) => this.stepsOnto(tile, (next) => this.canStand(next)).length > 0);
      const isNewWall = (next: number): boolean =>
        board.kinds[next] === WALL && board.fitsUnit(next) && !ring.has(next) && !stepsOut.has(next);
      for (const tile of ring) {
        this.leastWallCost = Math.min(this.leastWallCost, board.costOf(tile));
        stepsOut.set(tile, 0);
        for (const direction of this.stepsOnto(tile, isAtFloor ? (next) => this.canStand(next) : isNewWall)) {
          const next = grid.step(tile, direction);
          stepsOut.set(tile, (stepsOut.get(tile) ?? 0) | only(direction));
          stepsIn.set(next, (stepsIn.get(next) ?? 0) | only(grid.back(tile, direction)));
          nextRing.add(next);
        }
        if (budget.spend()) yield;
      }
      if (isAtFloor) return true;
      ring = nextRing;
    }
    return false;
  }

  /** The wall tiles on the ways out, and the floor that they lead to. */
  get wayOut(): number[] {
    return [this.asker, ...this.stepsIn.keys()];
  }

  override get leastCost(): number {
    return Math.min(this.board.leastCost, this.leastWallCost);
  }

  override stepsFrom(position: number): number {
    return this.stepsOut.get(position) ?? super.stepsFrom(position);
  }

  override stepsInto(position: number): number {
    return (this.stepsIn.get(position) ?? 0) | super.stepsInto(position);
  }

  /** Of the steps from a wall tile that the diagonal rule and one-way tiles allow, those that end on a wanted tile. */
  private stepsOnto(tile: number, isWanted: (next: number) => boolean): number[] {
    const { board, grid, movement } = this;
    const around = listDirections(board.adjacent(tile) & ~(board.oneWays?.noExit[tile] ?? 0));
    const openSides = listDirections(board.adjacent(tile) & STRAIGHT_DIRECTIONS)
      .filter((side) => this.canStand(grid.step(tile, side)))
      .reduce((set, side) => set | only(side), 0);
    const isAllowed = (direction: number): boolean =>
      (movement.allowed[openSides | only(direction)] & only(direction)) !== 0;
    return around.filter((direction) => isAllowed(direction) && isWanted(grid.step(tile, direction)));
  }
}
