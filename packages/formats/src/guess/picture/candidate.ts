import { type Colour, GREY_SPREAD, lightnessOf, medianColour, spreadOf } from "../../raster/colour.ts";
import { readClean } from "./clean/read-clean.ts";
import {
  countGaps,
  depthOfMargin,
  type Floor,
  type FoundGrid,
  floorOf,
  isFramed,
  isTooFine,
  isWalled,
} from "./grid.ts";
import { lineAt } from "./placement.ts";
import { areCells } from "./rough/read-lattice.ts";
import { readRough } from "./rough/read-rough.ts";
import type { View } from "./views.ts";

/** A grid, with how it was found and what speaks for it. */
export interface Candidate extends FoundGrid {
  readonly view: View;
  readonly isClean: boolean;
  /** No other view could see it better: its colours are exact, or its tiles too small to blur. */
  readonly isExact: boolean;
  /** Almost any picture can be read so, which makes it the last resort. */
  readonly isWeak: boolean;
  readonly wallColour: Colour;
  readonly floorColour: Colour;
  readonly floor: Floor;
  /** The walls' colour stops where the outer wall should, as that of a margin would only by chance. */
  readonly isBounded: boolean;
  /** Its outer wall may be a margin, with the true one for a corridor. */
  readonly isRinged: boolean;
  /** It has an outer wall, which is no margin, round a floor that mostly hangs together. */
  readonly isMaze: boolean;
  /** A maze with few gaps in its outer wall, and nearly all its floor in one piece. */
  readonly isEvident: boolean;
  /** Its walls are black or grey, and darker than its floor. */
  readonly isUsual: boolean;
}

/** The shape of a larger grid is taken on trust, since measuring it would cost as much as solving it. */
const MOST_MEASURED_TILES = 2 ** 21;
/** In pixels. Only `readClean` can find a finer grid. */
const LEAST_ROUGH_PITCH = 4;
const MOST_GAPS = 4;

export function* candidatesIn(view: View): Generator<Candidate> {
  const clean = view.mayBeClean ? readClean(view.levels) : undefined;
  if (clean !== undefined && (clean.layout.shape === "blocks" || areCells(clean.walls))) {
    const isCoarse = clean.layout.columns.pitch >= LEAST_ROUGH_PITCH;
    const isMeasured = clean.walls.data.length <= MOST_MEASURED_TILES;
    const first = judged(view, clean, true, clean.isWeak);
    // A program may well draw its corridors several tiles wide.
    const isDrawn = view.isPlain && first.isExact && (first.isUsual || clean.layout.shape === "blocks");
    const mayBeFine = isDrawn && first.floor.whole >= 0.5 && isWalled(clean.walls);
    const isSuspect =
      clean.layout.columns.pitch > 1 && isMeasured && ((!mayBeFine && isTooFine(clean)) || isFramed(clean.walls));
    const candidate = isSuspect ? judged(view, clean, true, true) : first;
    // What is weak can still be a sparse map, but then a program drew it and nothing has blurred it.
    if (!candidate.isWeak || view.isCrisp) yield candidate;
    if (candidate.isEvident && isCoarse) return;
  }
  const rough = view.mayBeRough ? readRough(view.levels) : undefined;
  if (rough !== undefined) yield judged(view, rough, false, false);
}

function judged(view: View, grid: FoundGrid, isClean: boolean, isWeak: boolean): Candidate {
  const { walls } = grid;
  const floor =
    walls.data.length > MOST_MEASURED_TILES
      ? { tiles: walls.data.length / 2, whole: 1, isNarrow: true }
      : floorOf(walls);
  const [wallColour, floorColour] = coloursOf(view, grid);
  const isUsual = spreadOf(...wallColour) <= GREY_SPREAD && lightnessOf(...wallColour) < lightnessOf(...floorColour);
  const { shape, columns } = grid.layout;
  // Thin lines are walls, whatever lies round them.
  const margin = shape === "square" && columns.thickness < columns.pitch / 4 ? 0 : depthOfMargin(walls);
  const isBounded = endsAtOuterWall(view, grid);
  const isRinged = margin > 1 || (margin === 1 && !(isBounded && (isUsual || view.isPlain)));
  const isMaze = !isWeak && isWalled(walls) && !isRinged && floor.whole >= 0.5;
  const isEvident = isMaze && floor.whole >= 0.9 && countGaps(walls) <= MOST_GAPS;
  const isExact = isClean && (view.isCrisp === true || columns.pitch < LEAST_ROUGH_PITCH);
  return {
    ...grid,
    view,
    isClean,
    isExact,
    isWeak,
    wallColour,
    floorColour,
    floor,
    isBounded,
    isRinged,
    isMaze,
    isEvident,
    isUsual,
  };
}

function endsAtOuterWall({ levels }: View, { layout: { columns, rows } }: FoundGrid): boolean {
  const [left, top] = [columns, rows].map((axis) => axis.origin - axis.thickness / 2);
  if (Math.max(Math.abs(left), Math.abs(top)) <= 0.5 + columns.pitch / 20) return true;
  const [x, y] = [left, top].map((at) => Math.max(Math.floor(at - columns.pitch / 5), 0));
  return levels.data[y * levels.width + x] >= levels.edge;
}

const COLOUR_SAMPLES = 2 ** 12;

/** The median colours of the walls and of the floor. */
function coloursOf({ pixels, levels }: View, { layout: { columns, rows } }: FoundGrid): Colour[] {
  const samples: number[][] = [[], []];
  for (let sample = 0; sample < COLOUR_SAMPLES; sample++) {
    const x = Math.floor(lineAt(columns, ((sample * 0.6180339887) % 1) * columns.count));
    const y = Math.floor(lineAt(rows, (sample / COLOUR_SAMPLES) * rows.count));
    const pixel = y * pixels.width + x;
    if (x < 0 || y < 0 || x >= pixels.width || y >= pixels.height) continue;
    samples[Number(levels.data[pixel] >= levels.edge)].push(pixel);
  }
  return samples.map((some) => medianColour(pixels.data, some));
}
