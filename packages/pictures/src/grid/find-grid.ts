import { compete } from "../compete.ts";
import type { Sheet } from "../ink/sheet.ts";
import { distanceBetween } from "../raster/colour.ts";
import { type Candidate, candidatesIn } from "./candidate.ts";
import { lineAt } from "./placement.ts";
import { USUAL_VIEWS, viewsOf } from "./views.ts";

/** A candidate that is this likely ends the search, if it is exact or a second view agrees with it. */
const BEYOND_DOUBT = 0.8;
/** A candidate with this share of the winner's evidence is its rival. */
const MARGIN = 0.93;

export interface GridChoice {
  readonly grid: Candidate;
  /** An equally good reading with the colours of wall and floor swapped. */
  readonly inverse: Candidate | undefined;
}

/**
 * Each view of the picture offers its grids, and they compete. Undefined if there is none, or if views that are
 * equally good disagree about a wall.
 */
export function findGrid({ pixels, wall }: Sheet, onProgress?: (share: number) => void): GridChoice | undefined {
  const found: Candidate[] = [];
  const viewsFor = (candidate: Candidate): number =>
    new Set(found.filter((other) => areAlike(other, candidate)).map(({ view }) => view)).size;
  const trustIn = (candidate: Candidate): number => (candidate.isExact ? 1 : 1 - 0.2 / viewsFor(candidate));
  let tried = 0;
  for (const view of viewsOf(pixels, wall)) {
    onProgress?.(Math.min(++tried / USUAL_VIEWS, 1));
    found.push(...candidatesIn(view, wall !== undefined));
    const isConfirmed = (each: Candidate): boolean =>
      each.isExact || viewsFor(each) > 1 || (view.isStraightened === true && found.length === 1);
    if (found.some((each) => each.likelihood >= BEYOND_DOUBT && isConfirmed(each))) break;
    // The other views would only find the same again, at a smaller size.
    if (!view.mayBeRough && found.some(({ isClean, isWeak }) => isClean && !isWeak)) break;
  }

  const [grid, ...rivals] = compete(found, (each) => sideOf(each) * each.likelihood * trustIn(each), MARGIN);
  if (grid === undefined) return undefined;
  const isInverse = ({ wallColour }: Candidate): boolean =>
    distanceBetween(wallColour, grid.floorColour) < distanceBetween(wallColour, grid.wallColour);
  const disputes = (rival: Candidate): boolean =>
    !isInverse(rival) && rival.walls.data.length === grid.walls.data.length && !areAlike(rival, grid);
  if (!grid.isExact && rivals.some(disputes)) return undefined;
  // Thin lines are walls, but tiles of either colour can be.
  return { grid, inverse: grid.layout.shape === "blocks" ? rivals.find(isInverse) : undefined };
}

/** How much of the picture a grid accounts for: the length of its diagonal, in the picture's pixels. */
function sideOf({ layout: { columns, rows }, view: { toSource = (point) => point } }: Candidate): number {
  const [first, last] = [0, 1].map((share) =>
    toSource({ x: lineAt(columns, share * columns.count), y: lineAt(rows, share * rows.count) }),
  );
  return Math.hypot(last.x - first.x, last.y - first.y);
}

const areAlike = ({ walls: a }: Candidate, { walls: b }: Candidate): boolean =>
  a.width === b.width && a.height === b.height && a.data.every((wall, tile) => wall === b.data[tile]);
