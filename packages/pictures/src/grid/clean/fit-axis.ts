import { shortestUsual, usualLength } from "../../raster/counts.ts";
import type { Axis } from "../placement.ts";
import type { Profile } from "./profile.ts";

/** How closely the edges between wall and floor must keep to a grid. */
export interface Tolerance {
  /** How far they may be from a line, in pixels. */
  slack(pitch: number): number;
  /** How far the first and last lines may be from where they seem, since scaling rounds them too. */
  readonly nudges: readonly number[];
  readonly leastPitch: number;
}

/** The tolerance for a picture that was drawn on whole pixels. */
export const EXACT: Tolerance = { slack: (): number => 0.01, nudges: [0], leastPitch: 2 };

/** The tolerance for a picture that was scaled by any factor, and perhaps blurred. */
export const SCALED: Tolerance = {
  slack: (pitch: number): number => Math.min(1 + pitch / 16, Math.max(pitch / 4, 0.6)),
  nudges: [0, -0.25, 0.25, -0.5, 0.5],
  leastPitch: 2.2,
};

const MOST_PLACES = 2 ** 10;
const MOST_COUNTS = 2 ** 12;

interface Search {
  /** Where the first and last lines seem to be. */
  readonly from: number;
  readonly to: number;
  readonly thickness: number;
  /** Edges this close to either end belong to the outer wall, and are left out. */
  readonly rim: number;
  readonly leastPitch: number;
  readonly mostPitch: number;
}

/** No tile is longer than the usual shortest run, and only whole pixels are evidence for one that is much shorter. */
export function fitTiles(profile: Profile, tolerance: Tolerance): Axis | undefined {
  const { first, end, wallRuns, floorRuns, outerRuns } = profile;
  const runs = [wallRuns, floorRuns, outerRuns].map(shortestUsual).filter((length) => length > 0);
  const shortest = Math.min(...runs, end - first);
  const leastPitch = Math.max(tolerance.leastPitch, tolerance === EXACT ? 0 : 0.75 * shortest);
  const mostPitch = shortest === 1 ? 1 : 1.15 * shortest + 1.5;
  const axis = fit(profile, { from: first, to: end, thickness: 0, rim: 0, leastPitch, mostPitch }, tolerance);
  if (axis === undefined || tolerance === EXACT || axis.pitch >= 4) return axis;
  // With a pixel's slack nearly any edges fit tiles this small, so the runs must agree.
  const usual = (usualLength(wallRuns) + usualLength(floorRuns)) / 2;
  return Math.abs(axis.pitch - usual) < usual / 16 ? axis : undefined;
}

/**
 * Tiles with gutters between them, of the floor's colour or the walls'. No run of the other colour is longer than one
 * tile.
 */
export function fitSpacedTiles(profile: Profile): Axis | undefined {
  const { first, end, wallRuns, floorRuns } = profile;
  const fitWith = (tileRuns: Uint32Array, gutterRuns: Uint32Array): Axis[] => {
    const [tile, gutter] = [usualLength(tileRuns), gutterRuns.findIndex((count) => count > 0)];
    if (!(gutter > 0 && tile >= 3 * gutter) || tileRuns.findLastIndex((count) => count > 0) > tile + 2) return [];
    const thickness = usualLength(gutterRuns.subarray(0, gutter + 3));
    const search = {
      thickness,
      rim: gutter + 2,
      leastPitch: 0.9 * (tile + thickness),
      mostPitch: 1.1 * (tile + thickness),
    };
    // There may be a gutter round the outside, or half of one.
    return [-thickness / 2, thickness / 2, 0].flatMap(
      (inset) => fit(profile, { ...search, from: first + inset, to: end - inset }, SCALED) ?? [],
    );
  };
  const [axis] = [...fitWith(wallRuns, floorRuns), ...fitWith(floorRuns, wallRuns)];
  return axis?.count >= 3 ? { ...axis, thickness: 0 } : undefined;
}

/** An outer wall that is heavier or lighter than the rest is centred on its line, or has one face in line. */
export function fitWalls(profile: Profile, thickness: number, tolerance: Tolerance): Axis | undefined {
  const { first, end, outerRuns } = profile;
  const outer = usualLength(outerRuns);
  if (!(thickness > 0 && outer > 0)) return undefined;
  const leastPitch = Math.max(tolerance === EXACT ? 3 : 5, thickness + 1);
  const insets =
    Math.abs(outer - thickness) < 0.75 ? [thickness / 2] : [outer / 2, outer - thickness / 2, thickness / 2];
  const search = { thickness, rim: Math.ceil(outer), leastPitch, mostPitch: end - first };
  return insets
    .map((inset) => fit(profile, { ...search, from: first + inset, to: end - inset }, tolerance))
    .filter((axis) => axis !== undefined)
    .sort((a, b) => a.count - b.count)[0];
}

/** The fewest evenly spaced lines that explain all the edges. */
function fit({ first, end, edges }: Profile, search: Search, tolerance: Tolerance): Axis | undefined {
  const { from, to, thickness, rim } = search;
  const all = [...edges.keys()].filter((at) => edges[at] > 0 && at > first + rim && at < end - rim);
  // A wrong grid fails soonest on edges that are spread over the whole image.
  const stride = Math.ceil(all.length / MOST_PLACES) | 1;
  const sample = all.filter((_, index) => index % stride === 0);

  const holds = (places: readonly number[], origin: number, pitch: number): boolean => {
    // A wall has two faces, so each gets half the room.
    const slack = Math.min(tolerance.slack(pitch), thickness === 0 ? Infinity : Math.max(pitch / 7, 0.8));
    return places.every((at) => {
      const distance = Math.abs(at - origin - pitch * Math.round((at - origin) / pitch));
      return Math.abs(distance - thickness / 2) <= slack;
    });
  };

  const fewest = Math.max(Math.ceil((to - from) / search.mostPitch), 1);
  const most = Math.min((to - from + 1) / search.leastPitch, fewest + MOST_COUNTS);
  for (let count = fewest; count <= most; count++) {
    for (const before of tolerance.nudges) {
      for (const after of tolerance.nudges) {
        const [origin, pitch] = [from + before, (to + after - from - before) / count];
        if (holds(sample, origin, pitch) && holds(all, origin, pitch)) {
          return { origin: Math.max(origin, 0), pitch, count, thickness };
        }
      }
    }
  }
  return undefined;
}
