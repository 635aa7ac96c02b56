import { type Colour, GREY_SPREAD, lightnessOf, medianColour, spreadOf } from "../raster/colour.ts";
import { type CleanGrid, readClean } from "./clean/read-clean.ts";
import { depthOfMargin, type FoundGrid, isFramed, isTooFine, isWalled } from "./grid.ts";
import { likenessOf } from "./likeness.ts";
import { lineAt } from "./placement.ts";
import { areCells } from "./rough/read-lattice.ts";
import { readRough } from "./rough/read-rough.ts";
import type { View } from "./views.ts";

/** A grid, with how it was found and the evidence for it. */
export interface Candidate extends FoundGrid {
  readonly view: View;
  readonly isClean: boolean;
  /** Whether no other view could show it better, because its colours are exact or its tiles are too small to blur. */
  readonly isExact: boolean;
  /** Whether almost any picture could be read this way, which makes it the last resort. */
  readonly isWeak: boolean;
  readonly wallColour: Colour;
  readonly floorColour: Colour;
  /** How likely it is that a maze would be drawn this way, from 0 to 1. */
  readonly likelihood: number;
  /** Whether its walls are black or grey, and darker than its floor. */
  readonly isUsual: boolean;
}

/** The shape of a larger grid is not checked, since measuring it would cost as much as solving it. */
const MOST_MEASURED_TILES = 2 ** 21;
/** The smallest pitch of a rough grid, in pixels. Only `readClean` can find a finer one. */
const LEAST_ROUGH_PITCH = 4;
/** A maze has at least this share of floor. */
const LEAST_OPEN = 0.15;
/** A rough grid that is less likely than this is no better than none. */
const LEAST_LIKELIHOOD = 0.2;

/** What each unusual trait of a grid does to its likelihood. */
const ODDS = {
  /** Its walls are not black or grey, but are still dark or thin. */
  colouredWalls: 0.9,
  lightTiles: 0.7,
  noOuterWall: 0.5,
  /** Its outer wall may really be a margin, with the true outer wall read as a corridor. */
  marginForWall: 0.15,
  weakGrid: 0.05,
};

/** `isWallNamed` says that the view's walls have the colour that a person gave. */
export function* candidatesIn(view: View, isWallNamed: boolean): Generator<Candidate> {
  const clean = view.mayBeClean ? readClean(view.levels) : undefined;
  if (clean !== undefined && (clean.layout.shape === "blocks" || areCells(clean.walls))) {
    const candidate = judged(view, clean, isWallNamed, clean);
    // A weak grid can still be a sparse map, but only if a program drew it and nothing has blurred it.
    const isPossible = candidate.isWeak
      ? view.isCrisp && view.isPlain
      : view.isPlain || candidate.likelihood >= LEAST_LIKELIHOOD;
    if (isPossible) yield candidate;
    if (candidate.likelihood > ODDS.noOuterWall && clean.layout.columns.pitch >= LEAST_ROUGH_PITCH) return;
  }
  const rough = view.mayBeRough ? readRough(view.levels) : undefined;
  const candidate = rough && judged(view, rough, isWallNamed);
  if (candidate !== undefined && candidate.likelihood >= LEAST_LIKELIHOOD) yield candidate;
}

function judged(view: View, grid: FoundGrid, isWallNamed: boolean, clean?: CleanGrid): Candidate {
  const { walls } = grid;
  const { shape, columns } = grid.layout;
  const isMeasured = walls.data.length <= MOST_MEASURED_TILES;
  const { whole, open } = isMeasured ? likenessOf(walls) : { whole: 1, open: 1 };
  const [wallColour, floorColour] = coloursOf(view, grid);
  const isDark = lightnessOf(...wallColour) < lightnessOf(...floorColour);
  const isUsual = isDark && spreadOf(...wallColour) <= GREY_SPREAD;
  const isThin = shape === "square" && columns.thickness < columns.pitch / 4;
  const isClean = clean !== undefined;
  const isExact = isClean && (view.isCrisp === true || columns.pitch < LEAST_ROUGH_PITCH);

  // Thin lines are walls, whatever lies round them.
  const margin = isThin ? 0 : depthOfMargin(walls);
  const isRinged = margin > 1 || (margin === 1 && !(endsAtOuterWall(view, grid) && (isUsual || view.isPlain)));
  // A program may well draw its corridors several tiles wide.
  const mayBeFine = view.isPlain && isExact && (isUsual || shape === "blocks") && whole >= 0.5 && isWalled(walls);
  const isWeak =
    isClean &&
    (clean.isWeak || (columns.pitch > 1 && isMeasured && ((!mayBeFine && isTooFine(grid)) || isFramed(walls))));
  const odds = [
    isUsual || isWallNamed ? 1 : isDark || isThin ? ODDS.colouredWalls : ODDS.lightTiles,
    isRinged ? ODDS.marginForWall : isWalled(walls) ? 1 : ODDS.noOuterWall,
    isWeak ? ODDS.weakGrid : 1,
    Math.min(open / LEAST_OPEN, 1),
  ];
  // A floor in pieces may be a misreading, unless the colours are exact. Then it is more likely a maze with no route.
  const joined = whole ** (isExact ? 0.5 : isClean ? 1 : 2);
  const likelihood = odds.reduce((product, each) => product * each, Math.max(joined, 0.01));
  return { ...grid, view, isClean, isExact, isWeak, wallColour, floorColour, isUsual, likelihood };
}

/** Whether the walls' colour stops where the outer wall should, as that of a margin would only by chance. */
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
