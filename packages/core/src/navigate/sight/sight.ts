import { checkOptions, checkRange } from "../../errors/checks.ts";
import { boardOf, type Maze, pointOf, positionAt } from "../../maze/maze.ts";
import type { Grid, Point } from "../../maze/shapes/grid.ts";
import type { RowGrid } from "../../maze/shapes/row-grid.ts";
import { around, goalAt, tilesOf } from "../../search/goals.ts";
import { linesInStep } from "../../search/target.ts";
import type { Opaque } from "../../world/sight/opacity.ts";
import { HAIR, Shadowcaster } from "../../world/sight/shadowcaster.ts";
import { SquareView } from "./square-view.ts";

const SIGHT_OPTIONS = ["opaque", "radius"];

/** The options of `fieldOfView` and `lineOfSight`. */
export interface SightOptions {
  /** Default: the map's walls. */
  readonly opaque?: Opaque;
  /** How far one sees: in a straight line between the middles of tiles, or on hexagons in steps. Default: no limit. */
  readonly radius?: number;
}

/** Whether two tiles see each other. It is the same both ways, and true just when `fieldOfView` of one has the other. */
export function lineOfSight(map: Maze, a: Point, b: Point, options: SightOptions = {}): boolean {
  const { caster, radius } = sightOn(map, options);
  const { grid } = caster;
  const [from, to] = [positionAt(grid, a, "the viewer"), positionAt(grid, b, "the target")];
  return isWithin(grid, from, to, radius) && caster.sees(from, to);
}

/** Each tile that is seen from `at`, once: `at` itself first, and the walls that end the view included. */
export function fieldOfView(map: Maze, at: Point, options: SightOptions = {}): Point[] {
  const { caster, radius } = sightOn(map, options);
  const { grid } = caster;
  const viewer = positionAt(grid, at, "the viewer");
  const { opacity, wedges } = caster;
  const seen =
    grid.isSquare && !grid.wrap && typeof opacity !== "function"
      ? boardOf(map)
          .cache(SquareView)
          .look(grid, opacity, wedges, at.x | 0, at.y | 0, radius)
      : lookRound(caster, viewer, radius);
  if (caster.isOpaque(viewer)) addTilesThatSeeViewer(caster, viewer, radius, seen);
  return seen;
}

function lookRound(caster: Shadowcaster, viewer: number, radius: number): Point[] {
  const { grid } = caster;
  const from = caster.latticePoint(viewer);
  const lit = [from];
  // On a map that wraps, light would never stop without this limit.
  const deepest = Math.min(radius, grid.width + grid.height);
  for (const wedge of caster.wedges) {
    caster.scan(from, wedge, [1, 0, 1], 1, deepest, grid.hasCorners ? radius : Infinity, lit);
  }
  const { periodX, periodY } = grid as RowGrid;
  const { x: scaleX, y: scaleY } = caster.latticeScale;
  const isShortWay = ({ x, y }: Point): boolean =>
    2 * Math.abs(x - from.x) <= (scaleX * periodX || Infinity) &&
    2 * Math.abs(y - from.y) <= (scaleY * periodY || Infinity);
  const tiles = lit.filter(isShortWay).map(({ x, y }) => caster.tileAt(x, y));
  return (grid.wrap ? [...new Set(tiles)] : tiles).map((tile) => pointOf(grid, tile));
}

function sightOn(map: Maze, options: SightOptions): { caster: Shadowcaster; radius: number } {
  const board = boardOf(map);
  checkOptions(options, SIGHT_OPTIONS);
  const radius = checkRange("radius", options.radius ?? Infinity, 0, Infinity);
  return { caster: new Shadowcaster(board, options.opaque), radius };
}

/**
 * Adds the tiles that see an opaque viewer, such as a bush. They may have no line to its middle, but sight must be
 * symmetric.
 */
function addTilesThatSeeViewer(caster: Shadowcaster, viewer: number, radius: number, seen: Point[]): void {
  const { grid } = caster;
  const known = new Set(seen.map(({ x, y }) => grid.positionOf(x, y)));
  const margin = Math.min(Math.ceil(radius * linesInStep(grid)), grid.width + grid.height);
  for (const tile of tilesOf(grid, around(grid, goalAt(grid, viewer), margin))) {
    if (!known.has(tile) && isWithin(grid, viewer, tile, radius) && caster.lights(tile, viewer))
      seen.push(pointOf(grid, tile));
  }
}

function isWithin(grid: Grid, a: number, b: number, radius: number): boolean {
  const steps = (diagonal: number): number =>
    grid.distance(grid.xOf(a), grid.yOf(a), grid.xOf(b), grid.yOf(b), diagonal);
  const depth = steps(1);
  const column = grid.hasCorners ? steps(2) - depth : 0;
  return depth <= radius && column <= Math.sqrt(radius * radius - depth * depth) + HAIR;
}
