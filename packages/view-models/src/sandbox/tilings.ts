import { BearingsError, type Maze, type Point, pack, type Tiling, unpack } from "@bearings/core";
import {
  ALL_DIRECTIONS,
  boardOf,
  type Grid,
  includes,
  listDirections,
  oneWaysOf,
  pointOf,
  setOf,
  tileGrid,
} from "@bearings/core/internal/maze";

/** The hexagons that a map can be shown in. Joined edges need an even number of rows or of columns, so there may be none. */
export function hexagonsFor({ tiling, width, height, wrap }: Maze): Tiling | undefined {
  if (tiling?.startsWith("hex")) return tiling;
  return (["hex-odd-r", "hex-odd-q"] as const).find((hexagons) => {
    try {
      tileGrid(hexagons, width, height, wrap);
      return true;
    } catch (error) {
      if (error instanceof BearingsError) return false;
      throw error;
    }
  });
}

/** The same map in another tiling. A one-way tile still points at the same neighbour, though in another direction. */
export function retiled(map: Maze, tiling: Tiling): Maze {
  const board = boardOf(map);
  const other = unpack({ ...pack(map), tiling: tiling === "square" ? undefined : tiling, code: undefined });
  const samples = [board.tiling, tiling].map((either) => tileGrid(either, SAMPLE_SIDE, SAMPLE_SIDE));
  for (const [tile, rule] of board.oneWays?.rules ?? []) {
    const [enter, leave] = (["enter", "leave"] as const).map((part) => {
      const [before, after] = samples.map((sample) => stepsAt(sample, pointOf(board.grid, tile), part));
      return headingsLike(rule[part], before, after);
    });
    oneWaysOf(boardOf(other)).set(tile, { enter, leave });
  }
  return other;
}

/** Every tile has a twin with all its neighbours in the middle of a grid of this size. */
const SAMPLE_SIDE = 6;

/** A step between a tile and its neighbour. `x` and `y` are the neighbour's column and row, counted from the tile. */
interface Step extends Point {
  readonly heading: number;
  readonly isDiagonal: boolean;
}

/** The steps that enter a tile, or those that leave it. They depend only on whether its row and column are odd. */
function stepsAt(sample: Grid, { x, y }: Point, part: "enter" | "leave"): Step[] {
  const twin = sample.positionOf(2 + (x % 2), 2 + (y % 2));
  return listDirections(sample.hasCorners ? sample.around(twin) : sample.neighbours(twin)).map((direction) => {
    const neighbour = sample.step(twin, direction);
    return {
      x: sample.xOf(neighbour) - sample.xOf(twin),
      y: sample.yOf(neighbour) - sample.yOf(twin),
      heading:
        part === "leave" ? sample.heading(twin, direction) : sample.heading(neighbour, sample.back(twin, direction)),
      isDiagonal: !includes(sample.sides(twin), direction),
    };
  });
}

/** The headings that reach the same neighbours in the new tiling. If none shares a side, the nearest that do are added. */
function headingsLike(headings: number, before: readonly Step[], after: readonly Step[]): number {
  if (headings === ALL_DIRECTIONS) return headings;
  const allowed = before.filter(({ heading }) => includes(headings, heading));
  const same = after.filter((step) => allowed.some(({ x, y }) => x === step.x && y === step.y));
  const isNear = (step: Step): boolean => !step.isDiagonal && allowed.some(({ x, y }) => x * step.x + y * step.y > 0);
  const steps = same.some((step) => !step.isDiagonal) ? same : [...same, ...after.filter(isNear)];
  return setOf(...steps.map(({ heading }) => heading));
}
