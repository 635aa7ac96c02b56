import { checkOptions, checkRange } from "../../errors/checks.ts";
import { boardOf, type Maze, pointOf, positionAt } from "../../maze/maze.ts";
import type { Grid, Point } from "../../maze/shapes/grid.ts";
import type { Opaque } from "./opacity.ts";
import { HAIR, Shadowcaster } from "./shadowcaster.ts";
import { SquareView } from "./square-view.ts";

const SIGHT_OPTIONS = ["opaque", "radius"];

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
    grid.isSquare && typeof opacity !== "function"
      ? boardOf(map)
          .cache(SquareView)
          .look(grid, opacity, wedges, at.x | 0, at.y | 0, radius)
      : lookRound(caster, viewer, radius);
  if (caster.isOpaque(viewer)) addOnlookers(caster, viewer, radius, seen);
  return seen;
}

function lookRound(caster: Shadowcaster, viewer: number, radius: number): Point[] {
  const { grid } = caster;
  const from = caster.latticePoint(viewer);
  const seen = [pointOf(grid, viewer)];
  for (const wedge of caster.wedges) {
    caster.scan(from, wedge, [1, 0, 1], 1, radius, grid.hasCorners ? radius : Infinity, seen);
  }
  return seen;
}

function sightOn(map: Maze, options: SightOptions): { caster: Shadowcaster; radius: number } {
  const board = boardOf(map);
  checkOptions(options, SIGHT_OPTIONS);
  const radius = checkRange("radius", options.radius ?? Infinity, 0, Infinity);
  return { caster: new Shadowcaster(board, options.opaque), radius };
}

/** An opaque tile, such as a bush, is seen from places that have no line to its middle. So it sees those too. */
function addOnlookers(caster: Shadowcaster, viewer: number, radius: number, seen: Point[]): void {
  const { grid } = caster;
  const known = new Set(seen.map(({ x, y }) => grid.positionOf(x, y)));
  const { x: middleX, y: middleY } = seen[0];
  // Diamonds have up to two lines to a step.
  const reach = Math.ceil(grid.isSquare ? radius : 2 * radius);
  for (let y = Math.max(middleY - reach, 0); y <= Math.min(middleY + reach, grid.height - 1); y++) {
    for (let x = Math.max(middleX - reach, 0); x <= Math.min(middleX + reach, grid.width - 1); x++) {
      const tile = grid.positionOf(x, y);
      if (known.has(tile) || !isWithin(grid, viewer, tile, radius)) continue;
      if (caster.lights(tile, viewer)) seen.push({ x, y });
    }
  }
}

function isWithin(grid: Grid, a: number, b: number, radius: number): boolean {
  const steps = (diagonal: number): number =>
    grid.distance(grid.xOf(a), grid.yOf(a), grid.xOf(b), grid.yOf(b), diagonal);
  const depth = steps(1);
  const column = grid.hasCorners ? steps(2) - depth : 0;
  return depth <= radius && column <= Math.sqrt(radius * radius - depth * depth) + HAIR;
}
