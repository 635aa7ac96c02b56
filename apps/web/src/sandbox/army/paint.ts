import {
  type ArmyFrame,
  DANGER,
  FRAME_MILLISECONDS,
  KINDS,
  paradeGround,
  RECENT,
  TILES,
} from "@bearings/view-models/army";
import { css, mix, type Palette, withTerrain } from "../../canvas/palette.ts";

const KIND_COLOURS = ["#2f7fe0", "#d9539b", "#1a9e5c"];
const BUILDING_COLOUR = "#a8672b";
const DANGER_COLOUR = "#e5484d55";

/** The chart's top, as a multiple of the frame's budget. */
const CHART_BUDGETS = 2.5;

/** The ground, a pixel a tile. */
export function paintGround(palette: Palette): OffscreenCanvas {
  const tiles = paradeGround();
  const colourOf = (id: number): number => {
    if (id === TILES.wall) return mix(palette.floor, palette.wall, 0.4);
    return id === TILES.water ? palette.visited : withTerrain(palette.floor, id, palette);
  };
  const image = new ImageData(tiles[0].length, tiles.length);
  const pixels = new DataView(image.data.buffer);
  for (const [tile, id] of tiles.flat().entries()) pixels.setUint32(4 * tile, 256 * colourOf(id) + 255);
  const ground = new OffscreenCanvas(image.width, image.height);
  ground.getContext("2d")?.putImageData(image, 0, 0);
  return ground;
}

/** Fits a canvas's pixels to its box, and gives a blank context of this width and height. */
function blank(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(canvas.width / width, canvas.height / height);
  return context;
}

export function paintField(
  canvas: HTMLCanvasElement,
  ground: OffscreenCanvas,
  frame: ArmyFrame | undefined,
  palette: Palette,
): void {
  const context = blank(canvas, ground.width, ground.height);
  const disc = (x: number, y: number, radius: number, colour: string): void => {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  };
  context.drawImage(ground, 0, 0);
  if (frame === undefined) return;
  for (const { x, y } of frame.enemies) disc(x + 0.5, y + 0.5, DANGER.radius, DANGER_COLOUR);
  context.fillStyle = BUILDING_COLOUR;
  for (const { x, y } of frame.buildings) context.fillRect(x - 0.5, y - 0.5, 2, 2);
  context.strokeStyle = css(palette.route);
  context.lineWidth = 0.8;
  for (const route of frame.routes) {
    context.beginPath();
    for (const { x, y } of route) context.lineTo(x + 0.5, y + 0.5);
    context.stroke();
  }
  for (const { x, y, kind } of frame.soldiers) {
    const { size } = KINDS[kind];
    disc(x + size / 2, y + size / 2, 1 + size, KIND_COLOURS[kind]);
  }
}

/** A bar for each frame, under a line at the budget. */
export function paintChart(canvas: HTMLCanvasElement, times: readonly number[], palette: Palette): void {
  const top = CHART_BUDGETS * FRAME_MILLISECONDS;
  const context = blank(canvas, RECENT, top);
  context.fillStyle = KIND_COLOURS[0];
  for (const [frame, time] of times.entries()) context.fillRect(frame, top - time, 1, time);
  context.fillStyle = css(palette.ink);
  context.fillRect(0, top - FRAME_MILLISECONDS, RECENT, top / canvas.clientHeight);
}
