import { type Board, boardOf, includes, MASKED, NONE, opposite, underpassesFrom } from "@bearings/core/internal/maze";
import { mix, type Rgb } from "../scene/palette.ts";
import { groundOf, type Line, type Scene } from "../scene/scene.ts";
import type { Context, Patch } from "./patch.ts";

/** With fewer pixels than this to a cell, its thin walls show only as a tint. */
const LEAST_WALLED_SCALE = 2.5;
const WALL_TINT = 0.15;
/** With fewer pixels than this to a tile, drawing single tiles would give moiré stripes. */
const LEAST_UNBLENDED_SCALE = 2;
/**
 * The share of wall colour, by how many of four tiles are floor. Walls count for less than they cover, so that a
 * search's colours stay clear.
 */
const WALL_SHARES = [1, 0.3, 0.18, 0.08, 0];

/** Paints a patch of a maze that is too fine for outlines, by asking what lies under each pixel. */
export function paintPixels(context: Context, scene: Scene, patch: Patch): void {
  const { left, top, width, height, scale, originX, originY } = patch;
  const image = context.createImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  const sampler = new Sampler(scene, scale);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const colour = sampler.colourAt((left + column + 0.5 - originX) / scale, (top + row + 0.5 - originY) / scale);
      pixels.setUint32(4 * (row * width + column), (colour << 8) | 255);
    }
  }
  context.putImageData(image, left, top);
}

class Sampler {
  private readonly scene: Scene;
  private readonly board: Board;
  private readonly lines: readonly Line[];
  private readonly scale: number;
  private readonly groundAt: (position: number) => Rgb;

  constructor(scene: Scene, scale: number) {
    this.scene = scene;
    this.board = boardOf(scene.maze);
    this.lines = (scene.lines ?? []).filter(({ trail }) => !trail.isBlank).reverse();
    this.groundAt = groundOf(scene);
    this.scale = scale;
  }

  colourAt(x: number, y: number): Rgb {
    const { scene, scale } = this;
    const { palette } = scene;
    const isTiled = this.board.hasWallTiles;
    const position = this.locate(x, y);
    if (position !== NONE && scene.isHidden?.(position)) return palette.fog;
    if (!isTiled && scale >= LEAST_WALLED_SCALE && this.isOnWall(position, x, y)) return palette.thinWall;
    if (position === NONE) return palette.backdrop;

    const line = this.lineAt(x, y);
    if (line !== undefined) return line.colour;
    if (isTiled && scale < LEAST_UNBLENDED_SCALE) return this.blendTiles(x, y);
    const floor = this.groundAt(position);
    return isTiled || scale >= LEAST_WALLED_SCALE ? floor : mix(floor, palette.thinWall, WALL_TINT);
  }

  /** The top line through any position that a pixel covers, so that no line fades however far out the view is. */
  private lineAt(x: number, y: number): Line | undefined {
    const reach = (Math.ceil(1 / this.scale) - 1) / 2;
    for (const line of this.lines) {
      for (let down = -reach; down <= reach; down++) {
        for (let across = -reach; across <= reach; across++) {
          const position = this.locate(x + across, y + down);
          if (position !== NONE && line.trail.steps[position] !== 0) return line;
        }
      }
    }
    return undefined;
  }

  /** Generated tiles repeat in twos, so any square of four holds a fair share of wall. */
  private blendTiles(x: number, y: number): Rgb {
    const { scene, board } = this;
    let colour = scene.palette.wall;
    let floors = 0;
    for (let corner = 0; corner < 4; corner++) {
      const tile = this.locate(x + (corner & 1) - 0.5, y + (corner >> 1) - 0.5);
      if (tile === NONE || !board.isFloor(tile)) continue;
      const floor = this.groundAt(tile);
      floors++;
      colour = floors === 1 || floor === colour ? floor : mix(colour, floor, 1 / floors);
    }
    return mix(colour, scene.palette.wall, WALL_SHARES[floors]);
  }

  private isOnWall(position: number, x: number, y: number): boolean {
    const pixel = 1 / this.scale;
    return this.areParted(position, this.locate(x + pixel, y)) || this.areParted(position, this.locate(x, y + pixel));
  }

  private locate(x: number, y: number): number {
    const position = this.board.grid.locate({ x, y });
    return position === NONE || this.board.kinds[position] === MASKED ? NONE : position;
  }

  private areParted(a: number, b: number): boolean {
    if (a === b) return false;
    if (a === NONE || b === NONE) return true;
    const { board } = this;
    const direction = board.directionTo(a, b);
    if (direction === NONE) return true;
    // A crossing is too small to draw here, so both of its passages look open.
    const isUnder =
      includes(underpassesFrom(board, a), direction) || includes(underpassesFrom(board, b), opposite(direction));
    return !includes(board.exits[a], direction) && !isUnder;
  }
}
