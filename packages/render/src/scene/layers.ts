import { checkRange } from "@bearings/core/internal/errors";
import { boardOf, isWoven } from "@bearings/core/internal/maze";
import type { Pen } from "../outline/pen.ts";
import { outlineRoute } from "../outline/route.ts";
import { wallParts } from "../outline/walls.ts";
import { type Figure, figureOf } from "./figure.ts";
import { groundFigures } from "./ground-figures.ts";
import { keyFigures, stairFigures } from "./key-figures.ts";
import { css } from "./palette.ts";
import { hasBoxes, isOnShownFloor, type Scene } from "./scene.ts";
import { arrowFigures, linkFigures } from "./way-figures.ts";

export interface Layer {
  readonly name: string;
  readonly figures: readonly Figure[];
}

/** Wider walls would close the side of a hexagon. */
export const WALL_WIDTHS = { least: 0.02, most: 0.4 } as const;

/** As shares of a cell. Wall tiles are filled, and have no line. */
const WIDTHS = {
  thin: { wall: 0.12, route: 0.26 },
  woven: { wall: 0.08, route: 0.22 },
  tiles: { wall: undefined, route: 0.34 },
};
/** Wider walls would run together between two passages of a weave. */
const WIDEST_WOVEN_WALL = 0.2;
/** In the walls' own ink a route stands out by its weight: it is bolder, and the walls are fine lines, even round tiles. */
const ONE_INK_ANSWER = { wall: 0.07, route: 0.42 };

export function widthsOf({ maze, palette, route = [], wallWidth }: Scene): { wall?: number; route: number } {
  const board = boardOf(maze);
  const usual = board.hasWallTiles ? WIDTHS.tiles : isWoven(board) ? WIDTHS.woven : WIDTHS.thin;
  if (wallWidth !== undefined) checkRange("wallWidth", wallWidth, WALL_WIDTHS.least, WALL_WIDTHS.most);
  if (route.length > 1 && !palette.hasTints) {
    const wall = Math.min(ONE_INK_ANSWER.wall, wallWidth ?? 1);
    return { wall, route: Math.min(ONE_INK_ANSWER.route, 1.6 * usual.route) };
  }
  if (wallWidth === undefined || board.hasWallTiles) return usual;
  return { ...usual, wall: usual === WIDTHS.woven ? Math.min(wallWidth, WIDEST_WOVEN_WALL) : wallWidth };
}

/**
 * The figures of a scene, lowest first: of the whole maze, or of some positions. With `inPixels`, they leave out the
 * ground that `hasBoxes` leaves to the back end.
 */
export function layersOf(scene: Scene, inPixels: boolean, positions?: readonly number[]): Layer[] {
  const { maze, palette, lines = [], corridor = 1 } = scene;
  const board = boardOf(maze);
  const widths = widthsOf(scene);
  const isBoxed = inPixels && hasBoxes(board);
  const shown = positions?.filter((position) => !scene.isHidden?.(position));
  const listed = shown && (board.hasKeys || board.floors !== null) ? new Set(shown) : undefined;
  const isShown = (position: number): boolean => listed?.has(position) ?? true;

  const walls: Figure = {
    colour: css(board.hasWallTiles ? palette.wall : palette.thinWall),
    lineWidth: widths.wall,
    // Long strokes make a file small. In pixels they save no time, and a long arc strays from its short neighbours.
    parts: wallParts(maze, !inPixels || board.hasWallTiles, shown),
  };
  const walk = (pen: Pen, stretch: readonly number[]): void => outlineRoute(pen, maze, stretch);
  const routes = [
    ...lines.flatMap(({ trail, colour, width }) =>
      figureOf(trail.stretchesAmong(positions ?? []), walk, colour, width),
    ),
    ...figureOf(stretchesOf(scene), walk, palette.route, corridor * widths.route),
  ];
  const { oneWay, seams } = arrowFigures(scene, shown);
  return [
    { name: "Terrain", figures: isBoxed ? [] : groundFigures(scene, positions ?? board.kinds.keys()) },
    { name: "Walls", figures: isBoxed && board.hasWallTiles ? [] : [walls] },
    { name: "Seams", figures: seams },
    { name: "Solution", figures: routes },
    { name: "One-way", figures: oneWay },
    { name: "Links", figures: linkFigures(scene, shown) },
    { name: "Stairs", figures: stairFigures(scene, isShown) },
    { name: "Keys", figures: keyFigures(scene, isShown) },
  ];
}

/** The route, or each of its visits to the one floor that is shown. */
function stretchesOf(scene: Scene): number[][] {
  const stretches: number[][] = [[]];
  for (const position of scene.route ?? []) {
    if (isOnShownFloor(scene, position)) stretches[stretches.length - 1].push(position);
    else if (stretches[stretches.length - 1].length > 0) stretches.push([]);
  }
  return stretches.filter(({ length }) => length > 1);
}
