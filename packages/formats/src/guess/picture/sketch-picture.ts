import type { Point } from "@bearings/core";
import { type Board, linkTiles, MASKED, MAX_POSITIONS, positionAt, WALL } from "@bearings/core/internal/maze";
import { stampOf } from "../../documents/stamp.ts";
import { restoreMovement } from "../../documents/stored-movement.ts";
import { type Notice, notice, refusal } from "../../facts/fact.ts";
import { decodePng } from "../../readers/image/png.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { blankBoard, type End, type Mark, type Sketch } from "../../reading/sketch.ts";
import { carveCells, type ThinWalls } from "../../reading/thin-walls.ts";
import { findGrid } from "./find-grid.ts";
import { hexOf, type Levels, levelsOf } from "./levels.ts";
import { pixelGrid } from "./pixel-grid.ts";
import { type Axis, lineAt, middleOf, type Placement } from "./placement.ts";

/** A PNG with the place of the maze in it. It keeps the file, which is far smaller than its pixels. */
export interface SourcePicture {
  readonly bytes: Uint8Array;
  readonly layout: Placement;
  /** The walls' colour, if it was named. */
  readonly wall: string | undefined;
}

/** A lower limit on positions lowers the limit on pixels too, but a picture has room for a few pixels a tile. */
const PIXELS_A_POSITION = 4;

/** The edge of a wall that is near black lies below this level. */
const DARK_EDGE = 0xb0;

export function sketchPng(bytes: Uint8Array, options: ReadOptions): Sketch & { picture: SourcePicture } {
  const pixels = decodePng(
    bytes,
    options.maxPositions && Math.min(PIXELS_A_POSITION * options.maxPositions, MAX_POSITIONS),
  );
  const isForced = options.inputFormat === "pixels";
  const stamp = isForced ? undefined : stampOf(bytes, pixels);
  const wall = options.wall ?? stamp?.wall;
  const levels = levelsOf(pixels, wall);
  const layout = stamp?.layout ?? (isForced ? pixelGrid(levels) : findGrid(levels, options.wall !== undefined));
  if (layout === undefined || layout.columns.count < 1) {
    throw refusal("no-image-grid");
  }

  const { shape, columns, rows } = layout;
  const board = blankBoard(shape, columns.count, rows.count, options, shape === "blocks" ? stamp?.tiling : undefined);
  const middles = Int32Array.from({ length: columns.count }, (_, x) => middleOf(columns, x));
  for (let y = 0, position = 0; y < rows.count; y++) {
    const row = middleOf(rows, y) * pixels.width;
    for (let x = 0; x < columns.count; x++, position++) {
      const pixel = row + middles[x];
      if (stamp?.masked && pixels.data[4 * pixel + 3] === 0) board.kinds[position] = MASKED;
      else if (shape === "blocks" && isWallTile(levels, pixel, columns.pitch)) board.kinds[position] = WALL;
    }
  }
  if (shape === "blocks") linkTiles(board);
  const gaps = shape === "square" ? carveCells(board, thinWalls(levels, layout)) : undefined;
  if (stamp) restoreMovement(board, stamp);
  const marks = stamp
    ? [markAt(board, "start", stamp.start), ...stamp.goals.map((goal) => markAt(board, "goal", goal))]
    : [];
  const notices = stamp || columns.pitch === 1 ? [] : [describe(layout)];
  if (wall === undefined && levels.colour !== undefined) {
    notices.push(notice("wall-colour", { colour: hexOf(levels.colour) }));
  }
  return {
    format: isForced ? "pixels" : "png",
    board,
    marks,
    gaps,
    notices,
    diagonals: stamp?.diagonals,
    picture: { bytes, layout, wall },
  };
}

const markAt = ({ grid }: Board, end: End, point: Point): Mark => ({
  end,
  position: positionAt(grid, point, `the ${end}`),
});

/** A large tile is a wall only if it is filled, so that a dot or a letter on the floor is not. */
function isWallTile({ data, width, floor, edge }: Levels, middle: number, pitch: number): boolean {
  // Scaling smears dark walls over the floor.
  const threshold = pitch > 1 && edge < DARK_EDGE ? edge : floor;
  if (data[middle] >= threshold) return false;
  if (pitch < 8) return true;
  const corners = [-width - 1, -width + 1, width - 1, width + 1];
  return corners.filter((corner) => data[middle + Math.floor(pitch / 4) * corner] < threshold).length >= 3;
}

/** A wall is there if it crosses three short probes, so that an arrow through a gap does not close it. */
function thinWalls({ data, width, height, edge }: Levels, { columns, rows }: Placement): ThinWalls {
  const hasWall = (across: Axis, line: number, along: Axis, cell: number, isUpright: boolean): boolean => {
    const reach = across.thickness / 2 + (across.pitch - across.thickness) / 4.5;
    const from = Math.max(Math.round(lineAt(across, line) - reach), 0);
    const to = Math.min(Math.round(lineAt(across, line) + reach), isUpright ? width : height);
    for (let probe = -1; probe <= 1; probe++) {
      const at = Math.floor(lineAt(along, cell + 0.5) + 0.3 * probe * (along.pitch - along.thickness));
      let depth = from;
      while (depth < to && data[isUpright ? at * width + depth : depth * width + at] >= edge) depth++;
      if (depth >= to) return false;
    }
    return true;
  };
  return {
    across: (x: number, y: number): boolean => hasWall(rows, y, columns, x, false),
    down: (x: number, y: number): boolean => hasWall(columns, x, rows, y, true),
  };
}

function describe({ shape, columns, rows }: Placement): Notice {
  const values = { width: columns.count, height: rows.count, pitch: Number(columns.pitch.toFixed(1)) };
  return notice(shape === "blocks" ? "found-tiles" : "found-cells", values);
}
