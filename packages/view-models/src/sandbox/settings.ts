import type { Maze } from "@bearings/core";
import { boardOf, FLOOR } from "@bearings/core/internal/maze";
import { fieldsOf, type MapRules } from "../edit/rules.ts";

export const OVERLAYS = ["none", "sight", "range", "regions", "cuts"] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** How the sandbox shows any map. These choices stay when the map changes. */
export interface SandboxChoices {
  readonly overlay: Overlay;
  /** How far the start sees, and the highest cost that is in range. */
  readonly radius: number;
  readonly turnCost: number;
  /** Whether units move freely, as round bodies, and not a tile at a time. */
  readonly isFree: boolean;
  /** The radius of such a body. */
  readonly body: number;
  readonly units: number;
  /** Whether half of the crowd walks from the goal to the start. */
  readonly isTwoWay: boolean;
  readonly isReleased: boolean;
}

/** All that the sandbox shows beside its map. */
export interface SandboxSettings extends SandboxChoices, MapRules {}

export const USUAL_CHOICES: SandboxChoices = {
  overlay: "none",
  radius: 8,
  turnCost: 0,
  isFree: false,
  body: 0.4,
  units: 100,
  isTwoWay: false,
  isReleased: false,
};

/** Every stroke sends the whole map to the worker and back, which bounds its area to a square of this side. */
export const SANDBOX_SIDE = 512;

/** How long one step of the crowd takes on screen. */
export const STEP_MILLISECONDS = 110;

export function obstacleToSandbox(map: Maze): "thinWalls" | "hasKeys" | "tooLarge" | undefined {
  if (!boardOf(map).hasWallTiles) return "thinWalls";
  if (boardOf(map).hasKeys) return "hasKeys";
  return map.width * map.height > SANDBOX_SIDE ** 2 ? "tooLarge" : undefined;
}

/** Free movement needs square tiles, and the real walls: a map that was read for a large unit has thicker ones. */
export const allowsFreeMovement = (map: Maze, { openedSize }: MapRules): boolean =>
  boardOf(map).hasSquareTiles && openedSize === 1;

/** The settings as far as they suit a map's tiles. */
export function settingsOn(map: Maze, settings: SandboxSettings): SandboxSettings {
  const { hasCorners, hasSquareTiles } = boardOf(map);
  const isFree = settings.isFree && allowsFreeMovement(map, settings);
  return {
    ...settings,
    isFree,
    diagonals: hasCorners ? settings.diagonals : "never",
    size: hasSquareTiles && !isFree ? settings.size : settings.openedSize,
    turnCost: isFree ? 0 : settings.turnCost,
  };
}

export const CROWD_SIZES: readonly number[] = [20, 50, 100, 200, 500];

/** Two groups need free floor to pass each other. In the scenes they jam when they cover over a third of it. */
const MOST_COVERED_BOTH_WAYS = 1 / 4;

/** The largest of `CROWD_SIZES` that has room to walk both ways on a map. The smallest is always allowed. */
export function largestTwoWayCrowd(map: Maze, { isFree, body }: SandboxChoices): number {
  const tilesPerUnit = isFree ? Math.max((2 * body) ** 2, 1) : 1;
  const room = (MOST_COVERED_BOTH_WAYS * boardOf(map).count(FLOOR)) / tilesPerUnit;
  return CROWD_SIZES.findLast((units) => units <= room) ?? CROWD_SIZES[0];
}

/** The unit's size on the map as it is drawn, whose walls already allow for a unit of `openedSize`. */
export const sizeOnMap = ({ size, openedSize }: MapRules): number => size - openedSize + 1;

/** For a link, as in `overlay:sight,units:200,released`. */
export function writeChoices(choices: SandboxChoices): string {
  const { isFree, isTwoWay, isReleased } = choices;
  return [
    ...(["overlay", "radius", "turnCost", "body", "units"] as const)
      .filter((name) => choices[name] !== USUAL_CHOICES[name])
      .map((name) => `${name}:${choices[name]}`),
    ...(isFree ? ["free"] : []),
    ...(isTwoWay ? ["twoWay"] : []),
    ...(isReleased ? ["released"] : []),
  ].join(",");
}

/** Whatever is unknown or out of range takes its usual value, so a later release may add choices. */
export function readChoices(text: string): SandboxChoices {
  const fields = fieldsOf(text);
  const number = (name: "radius" | "turnCost" | "body" | "units", least: number, most: number): number => {
    const value = Number(fields.get(name) || Number.NaN);
    const isSound =
      value >= least && value <= most && (name === "turnCost" || name === "body" || Number.isInteger(value));
    return isSound ? value : USUAL_CHOICES[name];
  };
  return {
    overlay: OVERLAYS.find((name) => name === fields.get("overlay")) ?? USUAL_CHOICES.overlay,
    radius: number("radius", 1, 100),
    turnCost: number("turnCost", 0, 100),
    isFree: fields.has("free"),
    body: number("body", 0.1, 2),
    units: number("units", 1, 1000),
    isTwoWay: fields.has("twoWay"),
    isReleased: fields.has("released"),
  };
}
