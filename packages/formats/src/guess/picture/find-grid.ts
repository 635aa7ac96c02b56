import { refusal } from "../../facts/fact.ts";
import { distanceBetween, lightnessOf } from "../../raster/colour.ts";
import type { Pixels } from "../../raster/pixels.ts";
import { setting } from "../../reading/advice.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { type Candidate, candidatesIn } from "./candidate.ts";
import { isWalled } from "./grid.ts";
import { nameOf } from "./levels.ts";
import { USUAL_VIEWS, viewsOf } from "./views.ts";

/**
 * The grid of a picture, or undefined if it has none or its views disagree. Throws if either of two colours could be
 * the wall. The search ends early at dark or thin walls that are beyond doubt: crisply drawn, or seen alike in two views.
 */
export function findGrid(picture: Pixels, { wall, onProgress }: ReadOptions): Candidate | undefined {
  const found: Candidate[] = [];
  const isLikely = (candidate: Candidate): boolean =>
    candidate.isEvident && (wall !== undefined || isDarkOnLight(candidate) || hasThinWalls(candidate));
  let tried = 0;
  for (const view of viewsOf(picture, wall)) {
    onProgress?.(Math.min(++tried / USUAL_VIEWS, 1));
    for (const candidate of candidatesIn(view)) {
      const seconded = found.find((other) => other.view !== view && areAlike(other, candidate));
      if (isLikely(candidate) && candidate.isExact) return candidate;
      if (isLikely(candidate) && seconded) return seconded.isEvident ? seconded : candidate;
      found.push(candidate);
    }
    if (view.isStraightened && found.length === 1 && isLikely(found[0])) return found[0];
    // The other views would only find the same again, at a smaller size.
    if (found.some(({ isClean, isWeak }) => isClean && !isWeak) && !view.mayBeRough) break;
  }
  const choice = chosen(withoutNegatives(found), wall !== undefined);
  return choice && !isDisputed(choice, found) ? choice : undefined;
}

const isDarkOnLight = ({ wallColour, floorColour }: Candidate): boolean =>
  lightnessOf(...wallColour) < lightnessOf(...floorColour);

const hasThinWalls = ({ layout: { shape, columns } }: Candidate): boolean =>
  shape === "square" && columns.thickness < columns.pitch / 4;

const areAlike = ({ walls: a }: Candidate, { walls: b }: Candidate): boolean =>
  a.width === b.width && a.height === b.height && a.data.every((wall, tile) => wall === b.data[tile]);

/**
 * The floor of a maze looks like the walls of a smaller one. So where dark walls are exactly drawn, light ones are
 * considered only if they are as large, or against a dark outer wall, if they make an evident maze round it. A
 * rougher reading of the same dark outer wall is left out too.
 */
function withoutNegatives(found: readonly Candidate[]): readonly Candidate[] {
  const dark = found.find(
    (each) => each.isExact && each.view.isPlain && isDarkOnLight(each) && !each.isWeak && !each.isRinged,
  );
  if (dark === undefined) return found;
  const extentOf = ({ layout: { columns, rows } }: Candidate): number =>
    columns.count * columns.pitch * rows.count * rows.pitch;
  const canWin = (light: Candidate): boolean =>
    isWalled(dark.walls)
      ? light.isEvident && light.isBounded && extentOf(light) > 1.01 * extentOf(dark)
      : extentOf(light) > 0.99 * extentOf(dark);
  return found.filter((each) => (isDarkOnLight(each) ? each === dark || !isWalled(dark.walls) : canWin(each)));
}

/** Whether as many views give the same grid other walls. */
function isDisputed(choice: Candidate, found: readonly Candidate[]): boolean {
  if (choice.isExact) return false;
  const votesFor = (candidate: Candidate): number =>
    new Set(found.filter((other) => areAlike(other, candidate)).map(({ view }) => view)).size;
  const rivals = found.filter(
    (other) => other.isMaze && other.walls.data.length === choice.walls.data.length && !areAlike(other, choice),
  );
  return rivals.some((rival) => votesFor(rival) >= votesFor(choice));
}

/** Among readings of which none is beyond doubt. */
function chosen(found: readonly Candidate[], isWallNamed: boolean): Candidate | undefined {
  const isSound = ({ floor, isWeak }: Candidate): boolean => floor.whole >= 0.5 && !isWeak;
  const isRival = ({ isMaze, floor, walls }: Candidate): boolean =>
    isMaze && floor.tiles >= 12 && ((floor.isNarrow && floor.whole >= 0.9) || floor.tiles >= 0.4 * walls.data.length);
  const usuals = found.filter(({ isUsual }) => isUsual || isWallNamed);
  const rivals = found.filter(isRival);
  const evident = usuals.find(({ isEvident }) => isEvident);
  const usual = usuals.find(({ isMaze }) => isMaze) ?? usuals.find(isSound) ?? usuals.find(({ isClean }) => isClean);
  const maze = evident ?? rivals.find(({ isEvident }) => isEvident) ?? (usual?.isMaze ? usual : rivals[0]);
  if (maze === undefined)
    return (
      usual ??
      found.find(
        (other) => isSound(other) && !other.isRinged && (other.layout.shape === "blocks" || hasThinWalls(other)),
      ) ??
      found.find(({ isClean, view }) => isClean && view.isPlain)
    );

  const isInverse =
    usual !== undefined &&
    maze !== evident &&
    distanceBetween(usual.floorColour, maze.wallColour) < distanceBetween(usual.wallColour, maze.wallColour);
  // Thin lines are walls, but tiles of either colour can be.
  if (!isInverse || maze.layout.shape === "square" || usual.floor.whole < 0.98 || usual.isWeak) return maze;
  const [advice, otherAdvice] = [maze, usual].map(({ wallColour }) => [setting("wall", nameOf(wallColour))]);
  throw refusal("either-colour", { advice, otherAdvice });
}
