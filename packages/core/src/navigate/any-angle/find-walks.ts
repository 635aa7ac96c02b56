import type { Point } from "../../maze/shapes/grid.ts";
import { smoothTiles } from "../smooth.ts";
import { withDetours } from "./detours.ts";
import { centreOf, distance } from "./geometry.ts";
import { type Ground, POINT_RADIUS } from "./ground.ts";
import { Lattice } from "./lattice.ts";
import { linesFor, pullTaut } from "./pull-taut.ts";
import { type Aim, endFrom, type Walks } from "./walks.ts";

/** A solver's route, with every tile and no step that cuts a corner. An empty path means that there is no route. */
export interface TileRoute {
  readonly path: readonly Point[];
  readonly linksAt: readonly number[];
  readonly visited: number;
}

/** Finds a route over tiles. With `within`, it ends that near the goal or, if it cannot, as near as possible. */
export type FindTiles = (from: number, to: number, within: number | undefined) => TileRoute;

/** Finds any-angle routes for a body, starting from routes over tiles. */
export class WalkFinder {
  readonly ground: Ground;
  /** Rises by about one for each position that is searched. */
  work = 0;
  private readonly findTiles: FindTiles;

  constructor(ground: Ground, findTiles: FindTiles) {
    this.ground = ground;
    this.findTiles = findTiles;
  }

  /** Finds a route, or returns null. The body must fit at `from`. */
  find(from: Point, aim: Aim): Walks | null {
    const { ground } = this;
    const end = endFrom(ground, from, aim);
    this.work += 10;
    if (ground.isEven && !ground.board.hasLinks && ground.isClear(from, end)) return [[from, end]];
    const tiles = this.tilesTowards(from, aim);
    if (tiles === null) return null;
    const walks = this.withRoom(tiles, aim) ?? (ground.isWide ? this.overLattice(from, aim) : null);
    return walks?.map((walk) => pullTaut(walk, linesFor(ground))) ?? null;
  }

  /**
   * The start, and then the centre of each tile of a route. If there is no route over tiles, there is none for any
   * body.
   */
  private tilesTowards(from: Point, { to, within }: Aim): Walks | null {
    const { ground } = this;
    const range = within > 0 ? Math.max(within - distance(to, centreOf(to)), 0) : undefined;
    const { path, linksAt, visited } = this.findTiles(ground.tileAt(from), ground.tileAt(to), range);
    this.work += visited + path.length;
    if (path.length === 0) return null;
    const walks: Walks = [[from]];
    // With no radius, start from the lines of `smoothPath`, so that the result is never worse than those.
    const bends = ground.radius === POINT_RADIUS ? new Set(smoothTiles(ground.graph, path)) : null;
    let here = from;
    for (const [index, tile] of path.entries()) {
      const isJump = linksAt[walks.length - 1] === index - 1;
      here = isJump ? tile : ground.imageOf(tile, here);
      if (isJump) walks.push([here]);
      else if (bends?.has(ground.tileAt(tile)) ?? true) walks[walks.length - 1].push(here);
    }
    return distance(here, ground.imageOf(to, here)) <= within + 2 ? walks : null;
  }

  private withRoom(tiles: Walks, aim: Aim): Walks | null {
    const { ground } = this;
    const walks: Walks = [];
    for (const walk of tiles) {
      const isLast = walks.length === tiles.length - 1;
      const roomy = ground.fits(walk[0]) ? withDetours(ground, walk, isLast ? aim : undefined) : null;
      if (roomy === null) return null;
      walks.push(roomy);
    }
    return walks;
  }

  private overLattice(from: Point, aim: Aim): Walks | null {
    const lattice = new Lattice(this.ground, from, aim);
    const walks = lattice.search();
    this.work += 4 * lattice.visited;
    return walks;
  }
}
