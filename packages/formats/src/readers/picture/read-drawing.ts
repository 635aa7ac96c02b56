import { createMaze, pointOf } from "@bearings/core/internal/maze";
import { type Drawing, type DrawingEnd, nameOf, type Pixels, traceDrawing } from "@bearings/pictures";
import { badOption, type Notice, notice } from "../../facts/fact.ts";
import { textOfPoint } from "../../reading/advice.ts";
import { assumptionsOf, positionsOfPlaces } from "../../reading/ends.ts";
import type { ReadOptions } from "../../reading/options.ts";
import type { Reading } from "../../reading/reader.ts";
import { blankBoard, type End } from "../../reading/sketch.ts";
import { legendOfDrawing } from "./colour-legend.ts";

/** A maze with a tile for each pixel of the picture. The limit on its size is that on pixels. */
export function readDrawing(pixels: Pixels, drawing: Drawing, options: ReadOptions): Reading {
  const { origin, corridor, factor, wallColour } = drawing;
  const board = blankBoard("blocks", pixels.width, pixels.height, {});
  const { grid } = board;
  const given = (end: End, places: ReadOptions["to"]): DrawingEnd[] =>
    (places === undefined ? [] : positionsOfPlaces({ board }, places, end)).map((position) => {
      const { x, y } = pointOf(grid, position);
      const isInside = x >= origin.x && y >= origin.y && x < origin.x + drawing.width && y < origin.y + drawing.height;
      if (!isInside) throw badOption("end-outside-crop", { point: textOfPoint({ x, y }) });
      return { x, y, source: "given" };
    });
  const { start, goals, notices, doubt } = traceDrawing(
    drawing,
    { start: given("start", options.from)[0], goals: given("goal", options.to) },
    board,
  );

  const ends = [start ?? origin, ...(goals.length > 0 ? goals : [origin])];
  const [first, ...others] = ends.map(({ x, y }) => grid.positionOf(x, y));
  const endSources = { start: start?.source ?? "unknown", goal: goals[0]?.source ?? "unknown" } as const;
  const ofMark = (end: End, mark: DrawingEnd | undefined): Notice[] =>
    mark?.hue === undefined ? [] : [notice(`${end}-at-mark`, { point: textOfPoint(mark), hue: mark.hue })];
  const axis = (count: number) => ({ origin: 0, pitch: 1, count, thickness: 0 });
  const layout = { shape: "blocks", columns: axis(pixels.width), rows: axis(pixels.height) } as const;
  return {
    ...{ maze: createMaze(board, { start: first, goals: others }), format: "drawing", endSources, doubt },
    legend: legendOfDrawing(pixels, drawing),
    picture: { pixels, layout, drawing, corridor: corridor * factor, wallColour, canBeStamped: false },
    notices: [
      ...(options.inputFormat === "drawing"
        ? []
        : [notice(drawing.isOccupancyMap ? "found-robot-map" : "found-drawing")]),
      ...(drawing.isNegative && options.wall === undefined
        ? [notice("wall-colour", { colour: nameOf(wallColour) })]
        : []),
      ...(options.tileCosts === undefined
        ? []
        : [notice("ignored-options", { options: ["tileCosts"], format: "drawing" })]),
      ...ofMark("start", start),
      ...ofMark("goal", goals[0]),
      ...assumptionsOf(endSources.start, endSources.goal, ends.map(textOfPoint)),
      ...notices,
    ],
  };
}
