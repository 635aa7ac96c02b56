import type { Maze } from "@bearings/core";
import { type Board, boardOf, floorOf, isWoven, type KeySet, WALL } from "@bearings/core/internal/maze";
import { type Palette, type Rgb, withTerrain } from "./palette.ts";

/** A line through a maze that changes while it is shown, and so is kept by position. */
export interface Line {
  readonly trail: {
    readonly isBlank: boolean;
    /** Not 0 for each position that the line leaves. */
    readonly steps: Uint8Array;
    stretchesAmong(positions: readonly number[]): number[][];
  };
  readonly colour: Rgb;
  /** The width, as a share of a position's width. */
  readonly width: number;
}

/** What is to be shown. `layersOf` turns it into figures, which every back end draws alike. */
export interface Scene {
  readonly maze: Maze;
  readonly palette: Palette;
  /** The positions of a route, in order. */
  readonly route?: readonly number[];
  /** The lowest first. */
  readonly lines?: readonly Line[];
  /** These keys are not drawn, and their doors stand open. */
  readonly held?: KeySet;
  /** Shows this floor alone, counted from 0. Default: all of them. */
  readonly floor?: number;
  /** The width of thin walls, as a share of a cell. */
  readonly wallWidth?: number;
  /** The width of a corridor in positions, by which the route and the ends grow. Default: 1. */
  readonly corridor?: number;
  /** Default: the palette's floor, shaded by its cost. */
  floorColour?(position: number): Rgb;
  /** A colour that replaces that of a floor or a wall tile. */
  highlight?(position: number): Rgb | undefined;
  isHidden?(position: number): boolean;
}

/** Gives the colour that fills a position. */
export function groundOf(scene: Scene): (position: number) => Rgb {
  const { palette } = scene;
  const board = boardOf(scene.maze);
  const plainCost = Math.min(board.leastCost, 1);
  const floorColour = (position: number): Rgb =>
    scene.floorColour?.(position) ?? withTerrain(palette.floor, board.costOf(position) / plainCost, palette);
  return (position: number): Rgb =>
    scene.isHidden?.(position)
      ? palette.fog
      : (scene.highlight?.(position) ?? (board.kinds[position] === WALL ? palette.wall : floorColour(position)));
}

export const isOnShownFloor = ({ maze, floor }: Scene, position: number): boolean =>
  floor === undefined || floorOf(boardOf(maze), position) === floor;

/** Whether each position is a plain square. In pixels, these are filled as boxes, which is sharper and far quicker. */
export const hasBoxes = (board: Board): boolean => board.grid.isSquare && !isWoven(board);
