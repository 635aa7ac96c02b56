import type { Area, Maze, Obstacles, Point, World } from "@bearings/core";

export interface Soldier {
  /** An index in KINDS. */
  readonly kind: number;
  at: Point;
  /** The tiles that are still ahead, the next one last. */
  route: Point[];
}

export interface Order {
  readonly soldier: Soldier;
  readonly to: Area | readonly Area[];
  readonly within?: number;
}

/** What an army's routes depend on. All of it keeps changing. */
export interface Battle {
  readonly world: World<number>;
  /** A map for each kind of unit. */
  readonly maps: readonly Maze[];
  readonly blocked: Obstacles;
  /** An extra cost for each tile, row by row. */
  readonly danger: Float32Array | undefined;
}

/** What finds the army's routes. It is an interface so that the benchmark can use another library instead. */
export interface Pathfinder {
  ask(order: Order, onPath: (path: readonly Point[]) => void): void;
  /** Works for a small part of a frame. */
  work(): void;
  /**
   * Updates a pathfinder that keeps its own copy of the battle. It is called with the tiles of each new building, and
   * is not timed.
   */
  catchUp?(edited: readonly Point[]): void;
}

export type PathfinderMaker = (battle: Battle) => Pathfinder;
