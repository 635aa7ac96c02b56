import { checkChoice, checkWhole } from "../../errors/checks.ts";
import { checkPositionCount } from "../limits.ts";
import { CircleGrid } from "./circle.ts";
import type { Grid, Size } from "./grid.ts";
import { HexGrid } from "./hex.ts";
import { SquareGrid } from "./square.ts";
import { TriangleGrid } from "./triangle.ts";

/** `blocks` has tiles that are wall or floor. The other shapes have cells with thin walls between them. */
export type ShapeName = "blocks" | "square" | "hex" | "triangle" | "circle";

export interface Shape {
  readonly description: string;
  /** The shape's letter in a maze code. Never reuse or change one. */
  readonly tag: string;
  /** The smallest grid whose cells all connect. */
  readonly leastSize: Size;
  /** For the two shapes with a text form, this fits an 80x24 terminal. */
  readonly defaultSize: Size;
  grid(width: number, height: number): Grid;
}

export const shapes: Readonly<Record<ShapeName, Shape>> = {
  blocks: {
    description: "Tiles that are wall or floor, as in games",
    tag: "b",
    leastSize: { width: 1, height: 1 },
    defaultSize: { width: 39, height: 21 },
    grid: (width: number, height: number): Grid => new SquareGrid(width, height),
  },
  square: {
    description: "Square cells with thin walls, as on paper",
    tag: "s",
    leastSize: { width: 1, height: 1 },
    defaultSize: { width: 19, height: 10 },
    grid: (width: number, height: number): Grid => new SquareGrid(width, height),
  },
  hex: {
    description: "A honeycomb: six ways out of each cell",
    tag: "h",
    leastSize: { width: 1, height: 1 },
    defaultSize: { width: 16, height: 18 },
    grid: (width: number, height: number): Grid => new HexGrid(width, height),
  },
  triangle: {
    description: "Triangles: three ways out of each cell",
    tag: "t",
    leastSize: { width: 2, height: 1 },
    defaultSize: { width: 25, height: 15 },
    grid: (width: number, height: number): Grid => new TriangleGrid(width, height),
  },
  circle: {
    description: "Rings round a centre; the size is the number of rings",
    tag: "c",
    leastSize: { width: 1, height: 2 },
    defaultSize: { width: 10, height: 10 },
    grid: (_width: number, rings: number): Grid => new CircleGrid(rings),
  },
};

export const SHAPE_NAMES = Object.keys(shapes) as readonly ShapeName[];

/** Checks the shape and size, and allocates nothing map-sized. A circle's height is its rings. */
export function createGrid(shape: ShapeName, width: number, height: number): Grid {
  const { leastSize, grid } = shapes[checkChoice("shape", shape, SHAPE_NAMES)];
  if (shape === "circle")
    return grid(width, checkWhole("a circle's number of rings", height, leastSize.height, "rings"));
  checkWhole(`the width of a ${shape} maze`, width, leastSize.width, "width");
  checkWhole(`the height of a ${shape} maze`, height, leastSize.height, "height");
  checkPositionCount(width * height, `a ${width}x${height} maze`);
  return grid(width, height);
}
