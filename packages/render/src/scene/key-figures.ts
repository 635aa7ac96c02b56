import type { Point } from "@bearings/core";
import {
  type Board,
  boardOf,
  floorAreas,
  floorBounds,
  holds,
  isWoven,
  keysOn,
  NO_KEYS,
  stairsAt,
  stairsOn,
} from "@bearings/core/internal/maze";
import { outlineText } from "../outline/glyphs.ts";
import { bowOf, outlineDoor, outlineKey, outlineStairs } from "../outline/icons.ts";
import type { Pen } from "../outline/pen.ts";
import { type Figure, figureOf } from "./figure.ts";
import type { Rgb } from "./palette.ts";
import type { Scene } from "./scene.ts";

export type IsShown = (position: number) => boolean;

/** The width of a letter's lines, and of the clear rim that separates an icon from a route under it. */
const LINE_WIDTH = 0.08;

const iconSizeOn = (board: Board): number =>
  board.hasSquareTiles ? 1.15 : board.grid.isSquare && !isWoven(board) ? 1 : 0.82;

function icons<Item>(
  { palette }: Scene,
  items: Item[],
  outline: (pen: Pen, item: Item) => void,
  colour: Rgb,
): Figure[] {
  return [...figureOf(items, outline, palette.floor, LINE_WIDTH), ...figureOf(items, outline, colour)];
}

export function stairFigures(scene: Scene, isShown: IsShown): Figure[] {
  const board = boardOf(scene.maze);
  const size = iconSizeOn(board);
  const ends = board.floors === null ? [] : stairsOn(board).flatMap(({ from, to }) => [from, to]);
  const outline = (pen: Pen, end: number): void =>
    outlineStairs(pen, board.grid.centre(end), size, stairsAt(board, end));
  return icons(scene, [...new Set(ends.filter(isShown))], outline, scene.palette.sign);
}

/** A key and its doors share a colour and a letter. An open door is only its frame. */
export function keyFigures(scene: Scene, isShown: IsShown): Figure[] {
  const { palette, held = NO_KEYS } = scene;
  const board = boardOf(scene.maze);
  const size = iconSizeOn(board);
  const centres = (positions: readonly number[]): Point[] =>
    positions.filter(isShown).map((at) => board.grid.centre(at));
  const door = (pen: Pen, centre: Point): void => outlineDoor(pen, centre, size);
  return keysOn(board).flatMap((key) => {
    const colour = palette.keys[key.index % palette.keys.length];
    const [lying, doors] = [centres([key.at]), centres(key.doors)];
    if (holds(held, key)) return figureOf(doors, door, colour, LINE_WIDTH / 2, [0.08, 0.1]);
    const letters = [...lying.map((centre) => bowOf(centre, size)), ...doors.map(({ x, y }) => ({ x, y: y + 0.04 }))];
    return [
      ...icons(scene, lying, (pen, centre) => outlineKey(pen, centre, size), colour),
      ...icons(scene, doors, door, colour),
      ...figureOf(letters, (pen, at) => outlineText(pen, key.letter, at, 0.3 * size), palette.floor, LINE_WIDTH * size),
    ];
  });
}

/** Steps and a number, `height` tall, under each floor with `gap` between. They need no language. */
export function floorFigures({ maze, palette, floor: alone }: Scene, gap: number, height: number): Figure[] {
  const board = boardOf(maze);
  const floors = board.floors === null ? [] : alone === undefined ? [...floorAreas(board).keys()] : [alone];
  const placeOf = (floor: number, shift: number): Point => {
    const { x, width } = floorBounds(board, floor);
    return { x: x + width / 2 + shift * height, y: board.grid.extent.height + gap + height / 2 };
  };
  const number = (pen: Pen, floor: number): void =>
    outlineText(pen, `${floor + 1}`, placeOf(floor, floor < 9 ? 0.6 : 1.1), 0.85 * height);
  return [
    ...figureOf(floors, (pen, floor) => outlineStairs(pen, placeOf(floor, -0.6), 1.35 * height, 0), palette.sign),
    ...figureOf(floors, number, palette.ink, 0.15 * height),
  ];
}
