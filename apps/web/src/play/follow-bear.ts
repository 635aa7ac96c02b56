import type { Maze } from "@bearings/core";
import { boardOf, floorBounds, floorOf } from "@bearings/core/internal/maze";
import { type Camera, MARGIN } from "../canvas/camera.ts";

/** In CSS pixels to a position: a floor that would be drawn smaller than the first is played at the second. */
const LEAST_PLAYABLE_SCALE = 9;
const CLOSE_SCALE = 24;

/** Zooms in until one floor fills the view, and further if it would still be too small to play on. */
export function zoomToPlay(camera: Camera, maze: Maze): void {
  const board = boardOf(maze);
  const { width, height } = floorBounds(board, 0);
  const { view } = camera;
  const filling = Math.floor(Math.min((view.width - 2 * MARGIN) / width, (view.height - 2 * MARGIN) / height));
  if (board.floors !== null && camera.scale < filling) camera.zoom(filling / camera.scale);
  if (camera.scale < LEAST_PLAYABLE_SCALE) camera.zoom(CLOSE_SCALE / camera.scale);
}

/** Keeps a position in view. A floor that is narrow enough to show whole stands still in the middle. */
export function followBear(camera: Camera, maze: Maze, position: number): void {
  const board = boardOf(maze);
  const point = board.grid.centre(position);
  const { x, width } = floorBounds(board, floorOf(board, position));
  const isWhole = width * camera.scale <= camera.view.width;
  const followed = isWhole ? { x: x + width / 2, y: point.y } : point;
  if (isWhole) camera.pan(camera.view.width / 2 - camera.toView(followed).x, 0);
  camera.follow(followed);
}
