import type { Point } from "@bearings/core";
import type { Board } from "@bearings/core/internal/maze";
import {
  type Colour,
  ColourCensus,
  type ColourTally,
  type Drawing,
  distanceBetween,
  hasFlatColours,
  lineAt,
  medianColour,
  nameOf,
  type Pixels,
  parseColour,
  SAME_COLOUR,
} from "@bearings/pictures";
import { type Legend, type LegendEntry, legendOfBoard } from "../../reading/legend.ts";
import type { ReadOptions } from "../../reading/options.ts";
import type { Mark } from "../../reading/sketch.ts";
import type { SourcePicture } from "../../reading/source-picture.ts";

/** Tiles smaller than this are sampled at one pixel each, and larger ones by the median of five. */
const LEAST_SAMPLED_PITCH = 6;
const SPOTS = [
  [0, 0],
  [-0.2, -0.2],
  [0.2, -0.2],
  [-0.2, 0.2],
  [0.2, 0.2],
];

function colourNear({ width, height, data }: Pixels, points: readonly Point[]): Colour {
  const within = (at: number, size: number): number => Math.min(Math.max(Math.floor(at), 0), size - 1);
  const pixels = points.map(({ x, y }) => within(y, height) * width + within(x, width));
  const at = 4 * pixels[0];
  return pixels.length === 1 && data[at + 3] === 255
    ? [data[at], data[at + 1], data[at + 2]]
    : medianColour(data, pixels);
}

const entriesOf = ({ tallies }: ColourCensus): LegendEntry[] =>
  tallies.map(({ colour, count, isWall }) => ({
    kind: "colour",
    name: nameOf(colour),
    count,
    role: isWall ? "wall" : "floor",
  }));

/** The colours of a grid's tiles or cells. It gives the board the costs that the options name for any of them. */
export function legendOfGrid(
  board: Board,
  picture: SourcePicture,
  marks: readonly Mark[],
  { tileCosts = {} }: ReadOptions,
): Legend {
  const {
    pixels,
    layout: { columns, rows },
    toSource = (point: Point): Point => point,
    wallColour = [0, 0, 0],
  } = picture;
  const census = new ColourCensus(hasFlatColours(pixels));
  const spots = SPOTS.slice(0, columns.pitch < LEAST_SAMPLED_PITCH ? 1 : undefined);
  const entries = new Uint8Array(board.grid.size);
  for (let y = 0, position = 0; y < rows.count; y++) {
    for (let x = 0; x < columns.count; x++, position++) {
      const points = spots.map(([dx, dy]) =>
        toSource({ x: lineAt(columns, x + 0.5 + dx), y: lineAt(rows, y + 0.5 + dy) }),
      );
      entries[position] = census.add(colourNear(pixels, points), !board.isFloor(position));
    }
  }
  if (!board.hasWallTiles)
    census.add(wallColour, true, legendOfBoard(board).find(({ role }) => role === "wall")?.count ?? 0);

  const legend = entriesOf(census).map((entry, index): LegendEntry => {
    const marked = marks.filter(({ position }) => entries[position] === index);
    if (marked.length === entry.count && marked.length > 0) return { ...entry, role: marked[0].end };
    const [, cost] =
      Object.entries(tileCosts).find(([name]) => isNear(parseColour(name), census.tallies[index].colour)) ?? [];
    return cost === undefined || entry.role === "wall" ? entry : { ...entry, role: "cost", cost };
  });
  if (legend.some(({ cost }) => cost !== undefined))
    board.adoptCosts(Float64Array.from(entries, (entry) => legend[entry].cost ?? 1));
  return { legend, entryAt: (position: number): number => entries[position] };
}

const isNear = (named: Colour | undefined, colour: Colour): boolean =>
  named !== undefined && distanceBetween(named, colour) < SAME_COLOUR;

/** About this many pixels of a drawing are looked at. */
const SAMPLES = 2 ** 16;

/** The colours that cover at least a hundredth of a drawing's walls, or of its floor. Counts are of pixels. */
export function legendOfDrawing(pixels: Pixels, { ink, factor, origin }: Drawing): LegendEntry[] {
  const census = new ColourCensus(hasFlatColours(pixels));
  const stride = Math.floor(ink.data.length / SAMPLES) | 1;
  // The middle of a line has its true colour, and its edges are blurred.
  for (const isInner of [true, false]) {
    for (let at = 0; at < ink.data.length; at += stride) {
      if (isInner !== [1, -1, ink.width, -ink.width].every((step) => ink.data[at + step] === ink.data[at])) continue;
      const point = {
        x: origin.x + factor * ((at % ink.width) + 0.5),
        y: origin.y + factor * (Math.floor(at / ink.width) + 0.5),
      };
      census.add(colourNear(pixels, [point]), ink.data[at] === 1, stride * factor ** 2);
    }
  }
  // The blurred edge of a wall can have the floor's colour. It then does not count as a separate colour.
  const isEdge = ({ colour, count }: ColourTally): boolean =>
    census.tallies.some((other) => other.count > 10 * count && isNear(other.colour, colour));
  const entries = entriesOf(census)
    .filter((_, index) => !isEdge(census.tallies[index]))
    .sort((a, b) => b.count - a.count);
  return entries.filter(({ role, count }) =>
    entries.every((other) => other.role !== role || other.count < 100 * count),
  );
}
