import { type Board, boardOf, includes, MASKED, NONE, WALL } from "@bearings/core/internal";
import { mix, type Rgb } from "./palette.ts";
import type { Patch, Scene } from "./scene.ts";

/** With fewer pixels than this to a cell, its thin walls show only as a tint. */
const LEAST_WALLED_SCALE = 2.5;
const WALL_TINT = 0.22;
/** With fewer pixels than this to a tile, single tiles would beat against the pixels in stripes. */
const LEAST_UNBLENDED_SCALE = 2;
/** Blended walls count for less than floor, so that the colours of a search stay clear. */
const WALL_WEIGHT = 0.4;

/** Paints a patch of a maze that is too fine for outlines, by asking what lies under each pixel. */
export function paintPixels(context: CanvasRenderingContext2D, scene: Scene, patch: Patch): void {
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
  private readonly pixel: number;
  /** A pixel blends this many positions along each axis: an even number, as generated tiles repeat in twos. */
  private readonly span: number;
  private readonly hasThinWalls: boolean;
  private readonly showsThinWalls: boolean;

  constructor(scene: Scene, scale: number) {
    this.scene = scene;
    this.board = boardOf(scene.maze);
    this.pixel = 1 / scale;
    this.span = scale >= LEAST_UNBLENDED_SCALE ? 1 : 2 * Math.max(Math.round(this.pixel / 2), 1);
    this.hasThinWalls = this.board.shape !== "blocks";
    this.showsThinWalls = this.hasThinWalls && scale >= LEAST_WALLED_SCALE;
  }

  colourAt(x: number, y: number): Rgb {
    const { scene, pixel } = this;
    const position = this.locate(x, y);
    if (this.showsThinWalls && !scene.isHidden?.(position)) {
      const isWall =
        this.areParted(position, this.locate(x + pixel, y)) || this.areParted(position, this.locate(x, y + pixel));
      if (isWall) return scene.palette.wall;
    }
    if (position === NONE) return scene.palette.backdrop;
    if (scene.isHidden?.(position)) return scene.palette.fog;
    return this.blend(x, y);
  }

  /** The mean of the positions around a point. A line through any of them takes the whole pixel, so it never fades. */
  private blend(x: number, y: number): Rgb {
    const { scene, board, span } = this;
    const first = (1 - span) / 2;
    let [red, green, blue, total] = [0, 0, 0, 0];
    for (let down = 0; down < span; down++) {
      for (let across = 0; across < span; across++) {
        const position = this.locate(x + first + across, y + first + down);
        if (position === NONE) continue;
        for (let line = scene.lines.length - 1; line >= 0; line--) {
          if (scene.lines[line].trail.steps[position] !== 0) return scene.lines[line].colour;
        }
        const isWall = board.kinds[position] === WALL;
        const colour = isWall ? scene.palette.wall : scene.floorColour(position);
        const weight = isWall ? WALL_WEIGHT : 1;
        red += weight * (colour >> 16);
        green += weight * ((colour >> 8) & 255);
        blue += weight * (colour & 255);
        total += weight;
      }
    }
    if (total === 0) return scene.palette.backdrop;
    const mean = (Math.round(red / total) << 16) | (Math.round(green / total) << 8) | Math.round(blue / total);
    return this.hasThinWalls && !this.showsThinWalls ? mix(mean, scene.palette.wall, WALL_TINT) : mean;
  }

  private locate(x: number, y: number): number {
    const position = this.board.grid.locate({ x, y });
    return position === NONE || this.board.kinds[position] === MASKED ? NONE : position;
  }

  private areParted(a: number, b: number): boolean {
    if (a === b) return false;
    if (a === NONE || b === NONE) return true;
    const direction = this.board.directionTo(a, b);
    return direction === NONE || !includes(this.board.exits[a], direction);
  }
}
