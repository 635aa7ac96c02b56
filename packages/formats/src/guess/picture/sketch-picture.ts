import type { Point } from "@bearings/core";
import { type Board, linkTiles, MASKED, positionAt, WALL } from "@bearings/core/internal/maze";
import type { Stamp } from "../../documents/stamp.ts";
import { restoreMovement } from "../../documents/stored-movement.ts";
import { type Notice, notice, refusal } from "../../facts/fact.ts";
import { type Blot, blotsIn, tintsOf } from "../../raster/blots.ts";
import type { Pixels, Plane } from "../../raster/pixels.ts";
import { type Advice, setting } from "../../reading/advice.ts";
import { gapsOf, textAt } from "../../reading/ends.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { blankBoard, type End, type Mark, type Sketch } from "../../reading/sketch.ts";
import { carveCells } from "../../reading/thin-walls.ts";
import type { Candidate } from "./candidate.ts";
import { pixelGrid } from "./clean/pixel-grid.ts";
import { probeGrid } from "./clean/probe-grid.ts";
import { endsAmong } from "./coloured-ends.ts";
import { type Levels, levelsOf, nameOf } from "./levels.ts";
import { type Axis, lineAt, middleOf, type Placement } from "./placement.ts";
import type { SourcePicture } from "./source-picture.ts";

export interface PictureSketch extends Sketch {
  readonly picture: SourcePicture;
}

/** A picture that Bearings wrote, which says where its grid and its ends are. */
export function sketchStamped(pixels: Pixels, stamp: Stamp, options: ReadOptions): PictureSketch {
  const { layout, tiling, diagonals } = stamp;
  const { shape, columns, rows } = layout;
  const levels = plainLevels(pixels, options.wall ?? stamp.wall);
  const board = blankBoard(shape, columns.count, rows.count, options, shape === "blocks" ? tiling : undefined);
  for (let y = 0, position = 0; y < rows.count && stamp.masked; y++) {
    for (let x = 0; x < columns.count; x++, position++) {
      const alpha = pixels.data[4 * (middleOf(rows, y) * pixels.width + middleOf(columns, x)) + 3];
      if (alpha === 0) board.kinds[position] = MASKED;
    }
  }
  const gaps = buildWalls(board, probeGrid(levels, layout));
  restoreMovement(board, stamp);
  const markAt = (end: End, point: Point): Mark => ({ end, position: positionAt(board.grid, point, `the ${end}`) });
  const marks = [markAt("start", stamp.start), ...stamp.goals.map((goal) => markAt("goal", goal))];
  return { format: "png", board, marks, gaps, notices: [], diagonals, picture: plainPicture(pixels, layout, levels) };
}

/** A pixel a tile, whatever the picture shows. */
export function sketchPixels(pixels: Pixels, options: ReadOptions): PictureSketch {
  const levels = plainLevels(pixels, options.wall);
  const layout = pixelGrid(levels);
  if (layout.columns.count < 1) throw refusal("blank-image");
  const board = blankBoard("blocks", layout.columns.count, layout.rows.count, options);
  buildWalls(board, probeGrid(levels, layout));
  const colour = options.wall === undefined ? levels.colour : undefined;
  const notices = colour ? [notice("wall-colour", { colour: nameOf(colour) })] : [];
  return { format: "pixels", board, marks: [], notices, picture: plainPicture(pixels, layout, levels) };
}

export function sketchFound(pixels: Pixels, found: Candidate, options: ReadOptions): PictureSketch {
  const { layout, view, wallColour, floorColour } = found;
  const { shape, columns, rows } = layout;
  const board = blankBoard(shape, columns.count, rows.count, options);
  const gaps = buildWalls(board, found.walls);
  const { marks, notices } = marksOf(board, gaps, found, options);

  const isAssumed = options.wall === undefined && !found.isUsual;
  if (isAssumed) notices.unshift(notice("wall-colour", { colour: nameOf(wallColour) }));
  if (columns.pitch > 1) notices.unshift(describe(found));
  const picture: SourcePicture = {
    ...plainPicture(pixels, layout, view.levels),
    ...(view.toSource && { toSource: view.toSource, levels: undefined }),
    wallColour,
    isCrooked: view.isStraightened,
    canBeStamped: found.isClean && view.isPlain === true,
  };
  const otherReadings =
    options.wall === undefined && shape === "blocks" ? [[setting("wall", nameOf(floorColour))]] : [];
  return { format: "png", board, marks, gaps, notices, otherReadings, picture };
}

function plainLevels(pixels: Pixels, wall: string | undefined): Levels {
  const levels = levelsOf(pixels, wall);
  if (levels === undefined) throw refusal("blank-image");
  return levels;
}

function plainPicture(pixels: Pixels, layout: Placement, levels: Levels): SourcePicture {
  const corridor = Math.min(layout.columns.pitch, layout.rows.pitch) - layout.columns.thickness;
  return { pixels, layout, corridor, wallColour: levels.colour, levels, canBeStamped: true };
}

/** For thin walls, returns the cell inside each gap of the outer wall. */
function buildWalls(board: Board, { width, data }: Plane): number[] | undefined {
  if (!board.hasWallTiles) {
    return carveCells(board, {
      across: (x: number, y: number): boolean => data[2 * y * width + 2 * x + 1] === 1,
      down: (x: number, y: number): boolean => data[(2 * y + 1) * width + 2 * x] === 1,
    });
  }
  for (let tile = 0; tile < data.length; tile++) {
    if (data[tile] === 1 && board.isFloor(tile)) board.kinds[tile] = WALL;
  }
  linkTiles(board);
  return undefined;
}

/** Coloured marks on the floor. One alone yields to two gaps in the outer wall, unless it stands in one of them. */
function marksOf(
  board: Board,
  cellsAtGaps: readonly number[] | undefined,
  { layout: { columns, rows }, view, wallColour, floorColour }: Candidate,
  { from, to }: ReadOptions,
): { marks: Mark[]; notices: Notice[] } {
  if (from !== undefined && to !== undefined) return { marks: [], notices: [] };
  const [left, right] = [-0.25, columns.count + 0.25].map((index) => lineAt(columns, index));
  const [top, bottom] = [-0.25, rows.count + 0.25].map((index) => lineAt(rows, index));
  const indexOn = ({ origin, pitch, count }: Axis, at: number): number =>
    Math.min(Math.max(Math.floor((at - origin) / pitch), 0), count - 1);
  const positionOf = ({ x, y }: Blot): number => board.grid.positionOf(indexOn(columns, x), indexOn(rows, y));
  const blots = blotsIn(tintsOf(view.pixels, wallColour, floorColour), { left, top, right, bottom }, columns.pitch);
  const ends = endsAmong(blots.filter((blot) => board.isFloor(positionOf(blot))));

  const gaps = gapsOf(board, cellsAtGaps);
  const marked = (["start", "goal"] as const).flatMap((end) => {
    const blot = ends[end];
    return blot === undefined ? [] : [{ end, position: positionOf(blot), hue: blot.hue }];
  });
  const unmarked = gaps.filter((gap) => !marked.some(({ position }) => gap.includes(position)));
  if (marked.length === 2 && gaps.length === 2 && unmarked.length === 1 && from === undefined && to === undefined) {
    const between = (ends: readonly number[]): Advice =>
      ends.map((end, index) => setting(index === 0 ? "from" : "to", textAt(board.grid, end)));
    const atMarks = marked.map(({ position }) => position);
    const atGaps = atMarks.map((position) => (gaps.flat().includes(position) ? position : unmarked[0][0]));
    throw refusal("gaps-or-marks", { advice: between(atGaps), otherAdvice: between(atMarks) });
  }
  const yields = marked.length === 1 && gaps.length === 2 && unmarked.length === 2;
  const marks = yields ? [] : marked.filter(({ end }) => (end === "start" ? from : to) === undefined);
  const notices = marks.map(({ end, position, hue }) =>
    notice(`${end}-at-mark`, { point: textAt(board.grid, position), hue }),
  );
  return { marks, notices };
}

function describe({ layout: { shape, columns, rows }, view: { toSource = (point) => point } }: Candidate): Notice {
  const [first, last] = [0, columns.count].map((index) => toSource({ x: lineAt(columns, index), y: rows.origin }));
  const pitch = Number((Math.hypot(last.x - first.x, last.y - first.y) / columns.count).toFixed(1));
  return notice(shape === "blocks" ? "found-tiles" : "found-cells", {
    width: columns.count,
    height: rows.count,
    pitch,
  });
}
