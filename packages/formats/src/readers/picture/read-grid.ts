import type { Point } from "@bearings/core";
import { type Board, linkTiles, positionOrNone, WALL } from "@bearings/core/internal/maze";
import {
  type Axis,
  type Blot,
  blotsIn,
  type Candidate,
  endsAmong,
  type GridChoice,
  type Levels,
  levelsOf,
  lineAt,
  nameOf,
  type Pixels,
  type Placement,
  type Plane,
  pixelGrid,
  probeGrid,
  type Sheet,
  tintsOf,
  type Warp,
} from "@bearings/pictures";
import { badOption, type Notice, notice, refusal } from "../../facts/fact.ts";
import { type Advice, setting, textOfPoint } from "../../reading/advice.ts";
import { readingOf, textAt } from "../../reading/ends.ts";
import { gapsOf } from "../../reading/gaps.ts";
import type { ReadOptions } from "../../reading/options.ts";
import type { Reading } from "../../reading/reader.ts";
import { blankBoard, type Mark, type Sketch } from "../../reading/sketch.ts";
import type { SourcePicture } from "../../reading/source-picture.ts";
import { carveCells } from "../../reading/thin-walls.ts";
import { legendOfGrid } from "./colour-legend.ts";

export const readingWith = (sketch: Sketch, picture: SourcePicture, options: ReadOptions): Reading => ({
  ...readingOf({ ...sketch, ...legendOfGrid(sketch.board, picture, sketch.marks, options) }, options),
  picture,
});

/** A pixel a tile, whatever the picture shows. */
export function readPixels(pixels: Pixels, sheet: Sheet, options: ReadOptions): Reading {
  const levels = plainLevels(sheet);
  const layout = pixelGrid(levels);
  if (layout.columns.count < 1) throw refusal("blank-image");
  const board = blankBoard("blocks", layout.columns.count, layout.rows.count, options);
  buildWalls(board, probeGrid(levels, layout));
  const notices =
    sheet.wall === undefined && levels.colour ? [notice("wall-colour", { colour: nameOf(levels.colour) })] : [];
  return readingWith(
    { format: "pixels", board, marks: [], notices },
    pictureOf(pixels, sheet, layout, levels),
    options,
  );
}

export function readGrid(
  pixels: Pixels,
  sheet: Sheet,
  { grid: found, inverse }: GridChoice,
  options: ReadOptions,
): Reading {
  const { layout, view, wallColour, floorColour } = found;
  const { shape, columns, rows } = layout;
  const board = blankBoard(shape, columns.count, rows.count, options);
  const given = [options.from ?? [], options.to ?? []].flat().filter((place) => typeof place !== "string");
  const outside = given.find((point) => point.x >= columns.count || point.y >= rows.count);
  if (outside !== undefined && outside.x < pixels.width && outside.y < pixels.height && columns.pitch > 1) {
    throw badOption("end-in-pixels", {
      point: textOfPoint(outside),
      width: columns.count,
      height: rows.count,
      advice: [setting("inputFormat", "drawing")],
    });
  }
  const blots = options.from !== undefined && options.to !== undefined ? [] : blotsOn(found);
  const gaps = buildWalls(board, found.walls, [
    ...blots.map(({ position }) => position),
    ...given.map((point) => positionOrNone(board.grid, point, "an end")),
  ]);
  const ends = marksAmong(blots, board, gaps, options);

  const plain = pictureOf(pixels, sheet, layout, view.levels, view.toSource);
  const picture = {
    ...plain,
    wallColour: sheet.isRepainted ? plain.wallColour : wallColour,
    isCrooked: view.isStraightened,
    canBeStamped: plain.canBeStamped && found.isClean && view.isPlain === true,
  };
  const isNamed = sheet.wall !== undefined;
  const [advice, otherAdvice] = [wallColour, inverse?.wallColour ?? floorColour].map((colour) => [
    setting("wall", nameOf(colour)),
  ]);
  const sketch: Sketch = {
    ...{ format: "png", board, gaps, marks: ends.marks },
    otherReadings: !isNamed && shape === "blocks" ? [otherAdvice] : [],
    doubt: inverse !== undefined && !isNamed ? refusal("either-colour", { advice, otherAdvice }) : ends.doubt,
    notices: [
      ...(columns.pitch > 1 ? [describe(found)] : []),
      ...(isNamed || found.isUsual ? [] : [notice("wall-colour", { colour: nameOf(wallColour) })]),
      ...ends.notices,
    ],
  };
  return readingWith(sketch, picture, options);
}

export function plainLevels({ pixels, wall }: Sheet): Levels {
  // A map without walls has nothing dark in it.
  return (levelsOf(pixels, wall) ?? levelsOf(pixels, [0, 0, 0])) as Levels;
}

/** If `layout` and `levels` belong to a copy of the sheet, `toSheet` maps its points back to the sheet. */
export function pictureOf(
  pixels: Pixels,
  sheet: Sheet,
  layout: Placement,
  levels: Levels,
  toSheet?: Warp,
): SourcePicture {
  const corridor = Math.min(layout.columns.pitch, layout.rows.pitch) - layout.columns.thickness;
  const picture = { pixels, layout, corridor, wallColour: levels.colour };
  if (toSheet === undefined && levels.width === pixels.width && levels.height === pixels.height) {
    return { ...picture, levels, canBeStamped: !sheet.isRepainted };
  }
  const toSource = (point: Point): Point => {
    const { x, y } = toSheet?.(point) ?? point;
    return { x: sheet.origin.x + x, y: sheet.origin.y + y };
  };
  return { ...picture, toSource, canBeStamped: false };
}

/** For thin walls, returns the cell inside each gap of the outer wall. `ends` tell the maze from the paper round it. */
export function buildWalls(board: Board, { width, data }: Plane, ends: readonly number[] = []): number[] | undefined {
  if (!board.hasWallTiles) {
    const across = (x: number, y: number): boolean => data[2 * y * width + 2 * x + 1] === 1;
    const down = (x: number, y: number): boolean => data[(2 * y + 1) * width + 2 * x] === 1;
    return carveCells(board, { across, down }, ends);
  }
  for (let tile = 0; tile < data.length; tile++) {
    if (data[tile] === 1 && board.isFloor(tile)) board.kinds[tile] = WALL;
  }
  linkTiles(board);
  return undefined;
}

interface ColouredMark extends Mark {
  readonly hue: string;
}

/** The patches of colour on the floor that mark an end. */
function blotsOn({
  layout: { shape, columns, rows },
  walls,
  view,
  wallColour,
  floorColour,
}: Candidate): ColouredMark[] {
  const [left, right] = [-0.25, columns.count + 0.25].map((index) => lineAt(columns, index));
  const [top, bottom] = [-0.25, rows.count + 0.25].map((index) => lineAt(rows, index));
  const indexOn = ({ origin, pitch, count }: Axis, at: number): number =>
    Math.min(Math.max(Math.floor((at - origin) / pitch), 0), count - 1);
  const positionOf = ({ x, y }: Blot): number => indexOn(rows, y) * columns.count + indexOn(columns, x);
  const blots = blotsIn(tintsOf(view.pixels, wallColour, floorColour), { left, top, right, bottom }, columns.pitch);
  const ends = endsAmong(blots.filter((blot) => shape === "square" || walls.data[positionOf(blot)] === 0));
  return (["start", "goal"] as const).flatMap((end) => {
    const blot = ends[end];
    return blot === undefined ? [] : [{ end, position: positionOf(blot), source: "mark", hue: blot.hue }];
  });
}

/** A single mark loses to two gaps in the outer wall, unless it is in one of them. */
function marksAmong(
  marked: readonly ColouredMark[],
  board: Board,
  cells: Sketch["gaps"],
  { from, to }: ReadOptions,
): Pick<Sketch, "marks" | "notices" | "doubt"> {
  const gaps = gapsOf(board, cells);
  const unmarked = gaps.filter((gap) => !marked.some(({ position }) => gap.includes(position)));
  const yields = marked.length === 1 && gaps.length === 2 && unmarked.length === 2;
  const marks = yields ? [] : marked.filter(({ end }) => (end === "start" ? from : to) === undefined);
  const notices = marks.map(({ end, position, hue }) =>
    notice(`${end}-at-mark`, { point: textAt(board.grid, position), hue }),
  );
  if (marks.length < 2 || gaps.length !== 2 || unmarked.length !== 1) return { marks, notices };

  const between = (ends: readonly number[]): Advice =>
    ends.map((end, index) => setting(index === 0 ? "from" : "to", textAt(board.grid, end)));
  const atMarks = marks.map(({ position }) => position);
  const atGaps = atMarks.map((position) => (gaps.flat().includes(position) ? position : unmarked[0][0]));
  return {
    marks,
    notices,
    doubt: refusal("gaps-or-marks", { advice: between(atGaps), otherAdvice: between(atMarks) }),
  };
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
