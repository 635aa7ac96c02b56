import type { Levels } from "../../ink/levels.ts";
import { areaOf, type Box, cropped, type Plane } from "../../raster/pixels.ts";
import type { FoundGrid } from "../grid.ts";
import { type Axis, lineAt, type Placement } from "../placement.ts";
import type { Rhythm } from "./rhythm.ts";
import { boxOfOuterWall } from "./trim.ts";
import { reachOf, weighSides } from "./weigh-cells.ts";
import { weighTiles } from "./weigh-tiles.ts";

/** Where on a page to look. */
export interface Region {
  readonly levels: Levels;
  /** The piece of ink that each pixel is in, or 0. */
  readonly labels: Int32Array;
  readonly box: Box;
}

const MOST_POSITIONS = 2 ** 18;
/** A grid needs this many tiles a side, and changes from wall to floor. Fewer can be found in any picture. */
const [LEAST_SIDE, LEAST_TURNS] = [5, 14];

/** The cells or tiles that a spacing gives, if they account for what is drawn. */
export function readLattice(region: Region, across: Rhythm, down: Rhythm): FoundGrid | undefined {
  const share = (across.thickness / across.pitch + down.thickness / down.pitch) / 2;
  const areAlike = Math.abs(across.thickness / across.pitch - down.thickness / down.pitch) < 0.25;
  if (areAlike && Math.abs(share - 0.5) < 1 / 8) return readTiles(region, halved(across), halved(down));
  const cells = areAlike && share < 0.9 ? readCells(region, across, down) : undefined;
  return cells ?? readTiles(region, across, down);
}

/** If walls are as wide as the passages, they are tiles, and each period holds two. */
const halved = ({ pitch, start, thickness }: Rhythm): Rhythm => ({
  pitch: pitch / 2,
  start: start + thickness / 2 - pitch / 4,
  thickness: 0,
});

/** The lines of a rhythm within a box. `overhang` is the share of a pitch by which the outermost may lie outside it. */
function layoutOf(
  shape: Placement["shape"],
  box: Box,
  across: Rhythm,
  down: Rhythm,
  overhang: number,
): Placement | undefined {
  const axisOf = ({ pitch, start, thickness }: Rhythm, from: number, to: number): Axis => {
    // Between tiles, blur or a ruled line makes walls end a little after the next would begin, or a little before.
    const excess = shape === "blocks" && thickness > pitch / 2 ? thickness - pitch : thickness;
    const line = start + excess / 2;
    const [first, last] = [Math.ceil((from - line) / pitch - overhang), Math.floor((to - line) / pitch + overhang)];
    return { origin: line + first * pitch, pitch, count: last - first, thickness: shape === "blocks" ? 0 : thickness };
  };
  const [columns, rows] = [axisOf(across, box.left, box.right), axisOf(down, box.top, box.bottom)];
  return Math.min(columns.count, rows.count) >= 2 && columns.count * rows.count <= MOST_POSITIONS
    ? { shape, columns, rows }
    : undefined;
}

function readTiles({ levels, box }: Region, across: Rhythm, down: Rhythm): FoundGrid | undefined {
  const whole = layoutOf("blocks", box, across, down, 0.55);
  if (whole === undefined) return undefined;
  const layout = within(whole, boxOfOuterWall(weighTiles(levels, whole).walls), 1);
  const { walls, patterned, halved, doubtful } = weighTiles(levels, layout);
  const few = Math.min(walls.data.length / 40, 3);
  const isEvident = doubtful.length === 0 && halved.length <= few && patterned.length <= 2 + walls.data.length / 25;
  return isEvident && isEnough(walls) ? { layout, walls } : undefined;
}

function readCells(region: Region, across: Rhythm, down: Rhythm): FoundGrid | undefined {
  const whole = layoutOf("square", region.box, across, down, 0.3);
  if (whole === undefined) return undefined;
  let layout = whole;
  let { walls, doubtful } = weighSides(region.levels, layout);
  // Trim twice: a dark window inside a light margin can be recognised only once that margin is gone.
  for (let trims = 0; trims < 2; trims++) {
    const kept = boxOfOuterWall(walls);
    if (areaOf(kept) === walls.data.length) break;
    layout = within(layout, kept, 2);
    ({ walls, doubtful } = weighSides(region.levels, layout));
  }
  // An arrow or a word may stand in a gap of the outer wall.
  const isInner = (tile: number): boolean => {
    const [x, y] = [tile % walls.width, Math.floor(tile / walls.width)];
    return x > 0 && y > 0 && x < walls.width - 1 && y < walls.height - 1;
  };
  const isEvident =
    doubtful.length <= 2 &&
    !doubtful.some(isInner) &&
    isEnough(walls) &&
    areCells(walls) &&
    strayShare(region, layout, walls, reachOf) < 0.03 &&
    strayShare(region, layout, walls, closeReachOf) < 0.12;
  return isEvident ? { layout, walls } : undefined;
}

/** Most of the walls must lie this near to their lines, or unevenly spaced walls would be forced into a grid. */
const closeReachOf = ({ pitch, thickness }: Axis): number => thickness / 2 + Math.max((pitch - thickness) / 9, 1);

/** The part of a layout that a box of its tiles covers. Widened cells have two tiles each. */
function within({ shape, columns, rows }: Placement, box: Box, tilesEach: number): Placement {
  const part = (axis: Axis, from: number, to: number): Axis => {
    const first = Math.ceil(from / tilesEach);
    return { ...axis, origin: lineAt(axis, first), count: Math.floor((to - tilesEach + 1) / tilesEach) - first };
  };
  return { shape, columns: part(columns, box.left, box.right), rows: part(rows, box.top, box.bottom) };
}

function isEnough({ width, height, data }: Plane): boolean {
  const inner = cropped(
    { width, height, data },
    { left: 1, top: 1, right: Math.max(width - 1, 1), bottom: Math.max(height - 1, 1) },
  );
  const turns = inner.data.filter(
    (wall, at) => at > inner.width && (wall !== inner.data[at - 1] || wall !== inner.data[at - inner.width]),
  );
  return Math.min(width, height) >= LEAST_SIDE && turns.length >= LEAST_TURNS;
}

/**
 * Whether a grid has cells. If many are filled, or nearly all have four walls, they are tiles with lines ruled between
 * them.
 */
export function areCells({ width, height, data }: Plane): boolean {
  let [cells, filled, shut] = [0, 0, 0];
  for (let y = 1; y < height; y += 2) {
    for (let at = y * width + 1; at < (y + 1) * width; at += 2, cells++) {
      filled += data[at];
      shut += data[at - 1] & data[at + 1] & data[at - width] & data[at + width];
    }
  }
  return cells < 4 || (filled < 0.35 * cells && shut < 0.6 * cells && (filled < 3 || shut < 0.35 * cells));
}

/**
 * The share of the walls' ink that lies where the reading has no wall. A piece of ink that lies mostly there, such as a
 * letter or a route drawn in pencil, is not a wall and does not count, as long as there is less such ink than wall.
 */
function strayShare(
  { levels, labels }: Region,
  { columns, rows }: Placement,
  walls: Plane,
  reach: (axis: Axis) => number,
): number {
  const tilesAlong = (axis: Axis, size: number): Int32Array =>
    Int32Array.from({ length: size }, (_, at) => {
      const place = (at + 0.5 - axis.origin) / axis.pitch;
      if (place < 0 || place > axis.count) return -1;
      return Math.abs(place - Math.round(place)) * axis.pitch <= reach(axis)
        ? 2 * Math.round(place)
        : 2 * Math.floor(place) + 1;
    });
  const [xs, ys] = [tilesAlong(columns, levels.width), tilesAlong(rows, levels.height)];
  const counts = new Map<number, [stray: number, onWall: number]>();
  for (let y = 0, pixel = 0; y < levels.height; y++) {
    for (let x = 0; x < levels.width; x++, pixel++) {
      if (labels[pixel] === 0 || xs[x] < 0 || ys[y] < 0) continue;
      let count = counts.get(labels[pixel]);
      if (count === undefined) {
        count = [0, 0];
        counts.set(labels[pixel], count);
      }
      count[walls.data[ys[y] * walls.width + xs[x]]]++;
    }
  }
  let [strays, loose, onWalls] = [0, 0, 0];
  for (const [stray, onWall] of counts.values()) {
    onWalls += onWall;
    if (stray > 4 * onWall) loose += stray;
    else strays += stray;
  }
  return loose < onWalls ? strays / onWalls : 1;
}
