import type { DiagonalRule, Maze } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";

export const OVERLAYS = ["none", "sight", "range", "regions", "cuts"] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** All that the sandbox shows beside its map. */
export interface SandboxSettings {
  readonly overlay: Overlay;
  /** Of sight, and the cost that a range allows. */
  readonly radius: number;
  /** Of the unit whose route is drawn. A crowd's units are one tile each. */
  readonly size: number;
  readonly turnCost: number;
  readonly diagonals: DiagonalRule;
  /** Whether units move freely, as round bodies, and not a tile at a time. */
  readonly isFree: boolean;
  /** The radius of such a body. */
  readonly body: number;
  readonly units: number;
  /** Whether half of the crowd walks from the goal to the start. */
  readonly isTwoWay: boolean;
  readonly isReleased: boolean;
  /** Positions. The map says which of them are shut. */
  readonly doors: readonly number[];
}

export const USUAL_SETTINGS: SandboxSettings = {
  overlay: "none",
  radius: 8,
  size: 1,
  turnCost: 0,
  diagonals: "never",
  isFree: false,
  body: 0.4,
  units: 100,
  isTwoWay: false,
  isReleased: false,
  doors: [],
};

/** Every stroke sends the whole map to the worker and back, which bounds its area to a square of this side. */
export const SANDBOX_SIDE = 512;

/** How long one step of the crowd takes on screen. */
export const STEP_MILLISECONDS = 110;

export function obstacleToSandbox(map: Maze): "thinWalls" | "tooLarge" | undefined {
  if (!boardOf(map).hasWallTiles) return "thinWalls";
  return map.width * map.height > SANDBOX_SIDE ** 2 ? "tooLarge" : undefined;
}

/** The settings as far as they suit a map's tiles. */
export function settingsOn(map: Maze, settings: SandboxSettings): SandboxSettings {
  const { hasCorners, hasSquareTiles } = boardOf(map);
  const isFree = hasSquareTiles && settings.isFree;
  return {
    ...settings,
    isFree,
    diagonals: hasCorners ? settings.diagonals : "never",
    size: hasSquareTiles && !isFree ? settings.size : 1,
    turnCost: isFree ? 0 : settings.turnCost,
  };
}

/**
 * For a link, as in `overlay:sight,units:200,released,doors:41x21.430`. The diagonal rule has a key of its own there.
 * Doors name the size of their map, so that they do not turn up on the next one.
 */
export function writeSettings(map: Maze, settings: SandboxSettings): string {
  const { isFree, isTwoWay, isReleased, doors } = settings;
  return [
    ...(["overlay", "radius", "size", "turnCost", "body", "units"] as const)
      .filter((name) => settings[name] !== USUAL_SETTINGS[name])
      .map((name) => `${name}:${settings[name]}`),
    ...(isFree ? ["free"] : []),
    ...(isTwoWay ? ["twoWay"] : []),
    ...(isReleased ? ["released"] : []),
    ...(doors.length > 0 ? [`doors:${[sizeOf(map), ...doors].join(".")}`] : []),
  ].join(",");
}

/** Whatever is unknown or out of range takes its usual value, so a later release may add settings. */
export function readSettings(map: Maze, text: string, diagonals: DiagonalRule): SandboxSettings {
  const fields = new Map(text.split(",").map((field) => field.split(":") as [string, string | undefined]));
  const number = (name: "radius" | "size" | "turnCost" | "body" | "units", least: number, most: number): number => {
    const value = Number(fields.get(name) || Number.NaN);
    const isSound =
      value >= least && value <= most && (name === "turnCost" || name === "body" || Number.isInteger(value));
    return isSound ? value : USUAL_SETTINGS[name];
  };
  const [size, ...doors] = (fields.get("doors") ?? "").split(".");
  const isTile = (tile: number): boolean => Number.isInteger(tile) && tile >= 0 && tile < map.width * map.height;
  return {
    overlay: OVERLAYS.find((name) => name === fields.get("overlay")) ?? USUAL_SETTINGS.overlay,
    radius: number("radius", 1, 100),
    size: number("size", 1, 8),
    turnCost: number("turnCost", 0, 100),
    diagonals,
    isFree: fields.has("free"),
    body: number("body", 0.1, 2),
    units: number("units", 1, 1000),
    isTwoWay: fields.has("twoWay"),
    isReleased: fields.has("released"),
    doors: size === sizeOf(map) ? [...new Set(doors.map(Number).filter(isTile))] : [],
  };
}

const sizeOf = ({ width, height }: Maze): string => `${width}x${height}`;
