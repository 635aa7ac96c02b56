import { boardOf, type Grid, isWoven } from "@bearings/core/internal/maze";
import { LEAST_SCALES, type Patch, paintPatch } from "@bearings/render/canvas";
import type { Camera } from "./camera.ts";
import type { DamageListener } from "./damage.ts";
import { everyFrame, type FrameTask, stopFrames } from "./frames.ts";
import type { Scene } from "./scene.ts";

/** The side of a patch in device pixels. */
const PATCH = 32;
/** No change at a position shows farther from its centre than this: a step of a line, or a wall. */
const REACH = 2;
/** A rectangle of outlines spans about this many positions at most, so that painting can stop in time. */
const LARGEST_RECTANGLE = 900;

/**
 * Keeps a canvas up to date with a scene. The canvas is divided into patches, a change marks those that it touches, and
 * each frame repaints marked patches until its time is up. So no frame is long, whatever the size of the maze.
 */
export class Surface implements DamageListener {
  private readonly context: CanvasRenderingContext2D;
  private readonly camera: Camera;
  private scene: Scene;
  private grid: Grid;
  /** Where the drawing lies on the canvas, in device pixels. */
  private placement = { scale: 0, originX: 0, originY: 0 };
  private columns = 0;
  private rows = 0;
  private isStale = new Uint8Array(0);
  /** Painting resumes here, so that patches which keep changing cannot starve the rest. */
  private next = 0;
  private isScheduled = false;
  private isWoven = false;

  constructor(canvas: HTMLCanvasElement, camera: Camera, scene: Scene) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.camera = camera;
    this.scene = scene;
    this.grid = boardOf(scene.maze).grid;
  }

  show(scene: Scene): void {
    this.stop();
    this.scene = scene;
    this.grid = boardOf(scene.maze).grid;
    scene.damage.listener = this;
    this.everywhere();
  }

  stop(): void {
    this.scene.damage.listener = null;
    this.isScheduled = false;
    stopFrames(this.paint);
  }

  at(position: number): void {
    const { scale, originX, originY } = this.placement;
    const { x, y } = this.grid.centre(position);
    const reach = REACH * scale + 2;
    const left = Math.max(Math.floor((x * scale + originX - reach) / PATCH), 0);
    const right = Math.min(Math.floor((x * scale + originX + reach) / PATCH), this.columns - 1);
    const top = Math.max(Math.floor((y * scale + originY - reach) / PATCH), 0);
    const bottom = Math.min(Math.floor((y * scale + originY + reach) / PATCH), this.rows - 1);
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) this.isStale[row * this.columns + column] = 1;
    }
    this.schedule();
  }

  everywhere(): void {
    this.isStale.fill(1);
    this.schedule();
  }

  /** Also call this when the camera has moved or its view has changed size. */
  readonly schedule = (): void => {
    if (!this.isScheduled) everyFrame("paint", this.paint);
    this.isScheduled = true;
  };

  private readonly paint: FrameTask = (deadline) => {
    this.followCamera();
    // With its first crossing, every passage of a maze is drawn anew.
    const woven = isWoven(boardOf(this.scene.maze));
    if (woven !== this.isWoven) this.isStale.fill(1);
    this.isWoven = woven;
    const isOutlined = this.camera.scale >= LEAST_SCALES.outlined;
    const mostPatches = isOutlined ? (LARGEST_RECTANGLE * this.placement.scale ** 2) / PATCH ** 2 : 1;
    do {
      const first = this.firstStale();
      this.isScheduled = first !== -1;
      if (!this.isScheduled) break;
      paintPatch(this.context, this.scene, this.takeRectangle(first, mostPatches));
    } while (performance.now() < deadline);
    return this.isScheduled;
  };

  private firstStale(): number {
    const ahead = this.isStale.indexOf(1, this.next);
    this.next = ahead === -1 ? this.isStale.indexOf(1) : ahead;
    return this.next;
  }

  /** Unmarks and returns a rectangle of stale patches, grown rightwards and then downwards from `first`. */
  private takeRectangle(first: number, mostPatches: number): Patch {
    const { isStale, columns } = this;
    const column = first % columns;
    let across = 1;
    while (column + across < columns && across < mostPatches && isStale[first + across] === 1) across++;
    let down = 0;
    for (let row = first; row < isStale.length; row += columns, down++) {
      if (down > 0 && (across * down >= mostPatches || isStale.subarray(row, row + across).includes(0))) break;
      isStale.fill(0, row, row + across);
    }
    const top = Math.floor(first / columns) * PATCH;
    return {
      left: column * PATCH,
      top,
      width: across * PATCH,
      height: down * PATCH,
      ...this.placement,
      density: devicePixelRatio,
    };
  }

  private followCamera(): void {
    const { camera, context, placement: before } = this;
    const { canvas } = context;
    const [width, height] = [camera.view.width, camera.view.height].map((side) => Math.round(side * devicePixelRatio));
    const [scale, originX, originY] = [camera.scale, camera.x, camera.y].map((length) => length * devicePixelRatio);
    const isResized = width !== canvas.width || height !== canvas.height || this.isStale.length === 0;
    if (!isResized && scale === before.scale && originX === before.originX && originY === before.originY) return;

    if (isResized) {
      Object.assign(canvas, { width, height });
      this.columns = Math.ceil(width / PATCH);
      this.rows = Math.ceil(height / PATCH);
      this.isStale = new Uint8Array(this.columns * this.rows);
    } else {
      // The old picture, moved into place, stands in for patches until their turn comes.
      const zoom = scale / before.scale;
      context.save();
      context.globalCompositeOperation = "copy";
      context.setTransform(zoom, 0, 0, zoom, originX - before.originX * zoom, originY - before.originY * zoom);
      context.drawImage(canvas, 0, 0);
      context.restore();
    }
    this.placement = { scale, originX, originY };
    this.isStale.fill(1);
  }
}
