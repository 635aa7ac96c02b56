import { boardOf, doorAt, keyAt, LinkSigns, stairsAt } from "@bearings/core/internal/maze";
import { formatCost } from "@bearings/core/internal/run";
import { type Box, grown, positionsIn } from "../outline/positions.ts";
import type { Figure } from "../scene/figure.ts";
import { floorFigures, keyFigures, stairFigures } from "../scene/key-figures.ts";
import { layersOf } from "../scene/layers.ts";
import { css, mix, rgbOf } from "../scene/palette.ts";
import { groundOf, hasBoxes, type Scene } from "../scene/scene.ts";
import { paintPixels } from "./paint-pixels.ts";
import type { Context, Patch } from "./patch.ts";

export type { Patch };

/**
 * The smallest scales, in CSS pixels a position, at which a maze is drawn as figures, tiles get a grid, and costs are
 * numbered.
 */
export const LEAST_SCALES = { outlined: 6, ruled: 14, numbered: 16 } as const;
/** The sizes of the floors' labels. They are in CSS pixels, so that the labels fit the margin of the view. */
const LABEL = { gap: 5, height: 10 };
/** How much darker than the floor the grid between tiles is. */
const RULE_SHADE = 0.1;

/** Paints a patch of a scene, without the ends. The time follows the patch's size, and not the maze's. */
export function paintPatch(context: Context, scene: Scene, patch: Patch): void {
  const { left, top, width, height, scale, originX, originY, density } = patch;
  const board = boardOf(scene.maze);
  const [x, y] = [(left - originX) / scale, (top - originY) / scale];
  const window: Box = { left: x, top: y, right: x + width / scale, bottom: y + height / scale };
  const isOutlined = scale >= LEAST_SCALES.outlined * density;
  const positions = isOutlined ? positionsIn(scene.maze, window) : [];
  const rule = board.hasWallTiles && scale >= LEAST_SCALES.ruled * density ? Math.round(density) : 0;

  context.save();
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
  context.fillStyle = css(scene.palette.backdrop);
  context.fillRect(left, top, width, height);
  if (!isOutlined) paintPixels(context, scene, patch);
  else if (hasBoxes(board)) fillBoxes(context, scene, positions, patch, rule);

  context.setTransform(scale, 0, 0, scale, originX, originY);
  context.lineCap = "round";
  context.lineJoin = "round";
  for (const { name, figures } of isOutlined ? layersOf(scene, true, positions) : []) {
    for (const figure of figures) {
      paintFigure(context, figure, scale);
      if (name !== "Terrain") continue;
      // A hairline covers the seam between two colours. Between large tiles it is darker, as a grid.
      const colour = rgbOf(figure.colour);
      if (rule > 0 && colour !== scene.palette.fog)
        context.strokeStyle = css(mix(colour, scene.palette.wall, RULE_SHADE));
      context.stroke();
    }
  }
  const labels = floorFigures(scene, (LABEL.gap * density) / scale, (LABEL.height * density) / scale);
  for (const figure of [...(isOutlined ? [] : iconsIn(scene, window)), ...labels]) paintFigure(context, figure, scale);
  context.resetTransform();
  if (board.hasCosts && scale >= LEAST_SCALES.numbered * density) numberCosts(context, scene, positions, patch);
  context.restore();
}

/** Lines are at least a pixel wide. The figure's path is left in the context. */
function paintFigure(context: Context, { colour, lineWidth, dashes = [], parts }: Figure, scale: number): void {
  context.beginPath();
  for (const outline of parts) outline(context);
  context.fillStyle = colour;
  context.strokeStyle = colour;
  context.lineWidth = Math.max(lineWidth ?? 0, 1 / scale);
  context.setLineDash([...dashes]);
  if (lineWidth === undefined) context.fill("evenodd");
  else context.stroke();
}

/** Stairs, keys and doors are few, so they are drawn however far the view zooms out. */
function iconsIn(scene: Scene, window: Box): Figure[] {
  const { left, top, right, bottom } = grown(window, 1);
  const isShown = (position: number): boolean => {
    const { x, y } = boardOf(scene.maze).grid.centre(position);
    return x > left && x < right && y > top && y < bottom && !scene.isHidden?.(position);
  };
  return [...stairFigures(scene, isShown), ...keyFigures(scene, isShown)];
}

/** Each box is rounded to whole pixels, which keeps it sharp and leaves no seam. */
function fillBoxes(context: Context, scene: Scene, positions: number[], patch: Patch, rule: number): void {
  const board = boardOf(scene.maze);
  const { scale, originX, originY } = patch;
  const colourOf = groundOf(scene);
  for (const position of positions) {
    const [left, right] = [0, 1].map((side) => Math.round((board.grid.xOf(position) + side) * scale + originX));
    const [top, bottom] = [0, 1].map((side) => Math.round((board.grid.yOf(position) + side) * scale + originY));
    const colour = colourOf(position);
    const isRuled = rule > 0 && board.isFloor(position) && !scene.isHidden?.(position);
    context.fillStyle = css(isRuled ? mix(colour, scene.palette.wall, RULE_SHADE) : colour);
    context.fillRect(left, top, right - left, bottom - top);
    if (!isRuled) continue;
    context.fillStyle = css(colour);
    context.fillRect(left, top, right - left - rule, bottom - top - rule);
  }
}

/** Text is set in whole pixels, since browsers space it badly at a font size under 1. */
function numberCosts(context: Context, scene: Scene, positions: number[], { scale, originX, originY }: Patch): void {
  const board = boardOf(scene.maze);
  const hasSign = (at: number): boolean =>
    Boolean(board.oneWays?.rules.has(at) || keyAt(board, at) || doorAt(board, at) || stairsAt(board, at)) ||
    (board.hasLinks && LinkSigns.of(board).letterAt(at) !== undefined);
  context.font = `600 ${Math.round(0.5 * scale)}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = css(scene.palette.ink);
  for (const position of positions) {
    if (!board.isFloor(position) || board.costOf(position) === 1 || scene.isHidden?.(position) || hasSign(position))
      continue;
    const { x, y } = board.grid.centre(position);
    context.fillText(formatCost(board.costOf(position)), x * scale + originX, y * scale + originY, 0.8 * scale);
  }
}
