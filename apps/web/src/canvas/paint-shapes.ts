import { boardOf, WALL } from "@bearings/core/internal/maze";
import { formatCost } from "@bearings/core/internal/run";
import { outlinePosition, outlineRoute, outlineWalls, positionsIn } from "@bearings/render-vector";
import { css, mix, type Rgb } from "./palette.ts";
import type { Patch, Scene } from "./scene.ts";

const THIN_WALL_WIDTH = 0.12;
/** In CSS pixels to a position, the least at which tiles get a grid and costs get their number. */
const LEAST_RULED_SCALE = 14;
const LEAST_NUMBERED_SCALE = 16;

/** Paints a patch with the outlines that SVG and PDF use. */
export function paintShapes(context: CanvasRenderingContext2D, scene: Scene, patch: Patch): void {
  const { left, top, width, height, scale, originX, originY } = patch;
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
  if (scene.maze.shape === "blocks") fillTiles(context, scene, positions, patch);

  context.setTransform(scale, 0, 0, scale, originX, originY);
  context.lineCap = "round";
  context.lineJoin = "round";
  if (scene.maze.shape !== "blocks") {
    fillCells(context, scene, positions, scale);
    stroke(context, scene.palette.thinWall, Math.max(THIN_WALL_WIDTH, 1 / scale), () =>
      outlineWalls(context, scene.maze, shown),
    );
  }
  strokeLines(context, scene, positions);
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

/** A hairline in the fill's own colour covers the seam between two cells. */
function fillCells(context: CanvasRenderingContext2D, scene: Scene, cells: number[], scale: number): void {
  context.lineWidth = 1 / scale;
  for (const cell of cells.toSorted((a, b) => a - b)) {
    context.beginPath();
    outlinePosition(context, scene.maze, cell);
    context.fillStyle = css(colourOf(scene, cell, false));
    context.strokeStyle = context.fillStyle;
    context.fill();
    context.stroke();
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
  const { scale, originX, originY } = patch;
  context.resetTransform();
  context.font = `600 ${Math.round(0.5 * scale)}px ${getComputedStyle(context.canvas).fontFamily}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = css(scene.palette.ink);
  for (const position of positions) {
    if (!board.isFloor(position) || board.costOf(position) === 1) continue;
    const { x, y } = board.grid.centre(position);
    context.fillText(formatCost(board.costOf(position)), x * scale + originX, y * scale + originY, 0.8 * scale);
  }
}

function stroke(context: CanvasRenderingContext2D, colour: Rgb, width: number, outline: () => void): void {
  context.beginPath();
  outline();
  context.strokeStyle = css(colour);
  context.lineWidth = width;
  context.stroke();
}
