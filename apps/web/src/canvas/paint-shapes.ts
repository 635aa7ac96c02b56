import type { Point } from "@bearings/core";
import { arrowHeadings, type Board, boardOf, hasArrows, isWoven, LinkSigns, WALL } from "@bearings/core/internal/maze";
import { formatCost } from "@bearings/core/internal/run";
import {
  LINK_RADIUS,
  outlineFloor,
  outlineOneWay,
  outlinePosition,
  outlineRoute,
  outlineWalls,
  positionsIn,
} from "@bearings/render";
import { css, mix, type Rgb } from "./palette.ts";
import type { Patch, Scene } from "./scene.ts";

const THIN_WALL_WIDTH = 0.12;
const WOVEN_WALL_WIDTH = 0.08;
const SIGN_WIDTH = 0.09;
/** In CSS pixels to a position, the least at which tiles get a grid and costs get their number. */
const LEAST_RULED_SCALE = 14;
const LEAST_NUMBERED_SCALE = 16;

/** Paints a patch with the outlines that SVG and PDF use. */
export function paintShapes(context: CanvasRenderingContext2D, scene: Scene, patch: Patch): void {
  const { left, top, width, height, scale, originX, originY } = patch;
  const board = boardOf(scene.maze);
  const positions = positionsIn(scene.maze, {
    left: (left - originX) / scale,
    top: (top - originY) / scale,
    right: (left + width - originX) / scale,
    bottom: (top + height - originY) / scale,
  });
  const shown = positions.filter((position) => !scene.isHidden?.(position));

  context.save();
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
  context.fillStyle = css(scene.palette.backdrop);
  context.fillRect(left, top, width, height);
  if (board.hasSquareTiles) fillTiles(context, scene, positions, patch);

  context.setTransform(scale, 0, 0, scale, originX, originY);
  context.lineCap = "round";
  context.lineJoin = "round";
  if (board.hasCosts || board.hasLinks) {
    context.font = `600 ${Math.round(0.5 * scale)}px ${getComputedStyle(context.canvas).fontFamily}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
  }
  if (!board.hasSquareTiles) fillCells(context, scene, positions, scale);
  if (!board.hasWallTiles) {
    const wallWidth = Math.max(isWoven(board) ? WOVEN_WALL_WIDTH : THIN_WALL_WIDTH, 1 / scale);
    stroke(context, scene.palette.thinWall, wallWidth, () => outlineWalls(context, scene.maze, shown));
  }
  strokeLines(context, scene, positions);
  if (board.hasLinks || hasArrows(board)) paintSigns(context, scene, shown, patch);
  if (scale >= LEAST_NUMBERED_SCALE * devicePixelRatio) numberCosts(context, scene, shown, patch);
  context.restore();
}

function colourOf(scene: Scene, position: number, isWall: boolean): Rgb {
  if (scene.isHidden?.(position)) return scene.palette.fog;
  return isWall ? scene.palette.wall : scene.floorColour(position);
}

/** Each tile is rounded to whole pixels, which keeps it sharp and leaves no seam. */
function fillTiles(context: CanvasRenderingContext2D, scene: Scene, tiles: number[], patch: Patch): void {
  const { grid, kinds } = boardOf(scene.maze);
  const { scale, originX, originY } = patch;
  const rule = scale >= LEAST_RULED_SCALE * devicePixelRatio ? Math.round(devicePixelRatio) : 0;
  for (const tile of tiles) {
    const [left, right] = [0, 1].map((side) => Math.round((grid.xOf(tile) + side) * scale + originX));
    const [top, bottom] = [0, 1].map((side) => Math.round((grid.yOf(tile) + side) * scale + originY));
    const isWall = kinds[tile] === WALL;
    const colour = colourOf(scene, tile, isWall);
    const isRuled = rule > 0 && !isWall && !scene.isHidden?.(tile);
    context.fillStyle = css(isRuled ? mix(colour, scene.palette.wall, 0.09) : colour);
    context.fillRect(left, top, right - left, bottom - top);
    if (!isRuled) continue;
    context.fillStyle = css(colour);
    context.fillRect(left, top, right - left - rule, bottom - top - rule);
  }
}

/** A hairline in the fill's own colour covers the seam between two cells. Between large tiles it is darker, as a grid. */
function fillCells(context: CanvasRenderingContext2D, scene: Scene, cells: number[], scale: number): void {
  const board = boardOf(scene.maze);
  const isRuled = board.hasWallTiles && scale >= LEAST_RULED_SCALE * devicePixelRatio;
  context.lineWidth = 1 / scale;
  if (isWoven(board)) {
    // What the passages leave of their cells is tinted, so that it is not taken for a passage itself.
    context.beginPath();
    for (const cell of cells) outlinePosition(context, scene.maze, cell);
    context.fillStyle = css(mix(scene.palette.floor, scene.palette.thinWall, 0.3));
    context.fill();
  }
  for (const cell of cells.toSorted((a, b) => a - b)) {
    const isHidden = scene.isHidden?.(cell);
    const colour = colourOf(scene, cell, board.kinds[cell] === WALL);
    context.beginPath();
    (isHidden ? outlinePosition : outlineFloor)(context, scene.maze, cell);
    context.fillStyle = css(colour);
    context.strokeStyle = css(isRuled && !isHidden ? mix(colour, scene.palette.wall, 0.12) : colour);
    context.fill();
    context.stroke();
  }
}

/** Arrows on one-way positions, and at each end of a link a disc with its letter: filled, unless one can only leave by it. */
function paintSigns(context: CanvasRenderingContext2D, scene: Scene, positions: number[], patch: Patch): void {
  const { maze, palette } = scene;
  const board = boardOf(maze);
  const floor = positions.filter((position) => board.isFloor(position));
  stroke(context, palette.sign, SIGN_WIDTH, () => {
    for (const position of floor) outlineOneWay(context, maze, position);
  });
  const signs = LinkSigns.of(board);
  for (const position of floor) {
    const letter = signs.letterAt(position);
    if (letter === undefined) continue;
    const { x, y } = board.grid.centre(position);
    const [disc, text] =
      letter === letter.toUpperCase() ? [palette.sign, palette.floor] : [palette.floor, palette.sign];
    stroke(context, palette.sign, SIGN_WIDTH, () => context.arc(x, y, LINK_RADIUS, 0, 2 * Math.PI));
    context.fillStyle = css(disc);
    context.fill();
    write(context, letter.toUpperCase(), { x, y }, text, patch);
  }
}

function strokeLines(context: CanvasRenderingContext2D, { maze, lines }: Scene, positions: number[]): void {
  for (const { trail, colour, width } of lines) {
    stroke(context, colour, width, () => {
      for (const stretch of trail.stretchesAmong(positions)) outlineRoute(context, maze, stretch);
    });
  }
}

function numberCosts(context: CanvasRenderingContext2D, scene: Scene, positions: number[], patch: Patch): void {
  const board = boardOf(scene.maze);
  if (!board.hasCosts) return;
  for (const position of positions) {
    if (!board.isFloor(position) || board.costOf(position) === 1 || hasSign(board, position)) continue;
    write(context, formatCost(board.costOf(position)), board.grid.centre(position), scene.palette.ink, patch);
  }
}

const hasSign = (board: Board, position: number): boolean =>
  arrowHeadings(board, position) !== undefined ||
  (board.hasLinks && LinkSigns.of(board).letterAt(position) !== undefined);

/** Text is set in whole pixels, since browsers space it badly at a font size under 1. */
function write(context: CanvasRenderingContext2D, text: string, { x, y }: Point, colour: Rgb, patch: Patch): void {
  const { scale, originX, originY } = patch;
  context.resetTransform();
  context.fillStyle = css(colour);
  context.fillText(text, x * scale + originX, y * scale + originY, 0.8 * scale);
  context.setTransform(scale, 0, 0, scale, originX, originY);
}

function stroke(context: CanvasRenderingContext2D, colour: Rgb, width: number, outline: () => void): void {
  context.beginPath();
  outline();
  context.strokeStyle = css(colour);
  context.lineWidth = width;
  context.stroke();
}
