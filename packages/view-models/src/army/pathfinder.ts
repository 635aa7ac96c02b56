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
  /** For each kind. */
  readonly maps: readonly Maze[];
  readonly blocked: Obstacles;
  /** An extra cost for each tile, row by row. */
  readonly danger: Float32Array | undefined;
}

/** The army leaves its routes to one of these, so that the benchmark can put another library in its place. */
export interface Pathfinder {
  ask(order: Order, onPath: (path: readonly Point[]) => void): void;
  /** Works for a small part of a frame. */
  work(): void;
  /** For one that keeps a copy of the battle. It is called after each building, with its tiles, and is not timed. */
  catchUp?(edited: readonly Point[]): void;
}

export type PathfinderMaker = (battle: Battle) => Pathfinder;
