import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { costAt, type Maze } from "@bearings/core";
import { readMaze, readScenarios, type Scenario } from "@bearings/formats";
import type { Terrain } from "./course.ts";
import { STAND_INS } from "./stand-in-maps.ts";

export interface BenchMap {
  readonly name: string;
  readonly terrain: Terrain;
  /** Published trips, with their lengths under `no-corners`. */
  readonly scenarios: readonly Scenario[];
}

/** Swamp and water have higher costs on the maps in `terrain`. */
const FOLDERS = { movingai: undefined, terrain: { S: 3, W: 5 } };

const terrainOf = (maze: Maze): Terrain =>
  Array.from({ length: maze.height }, (_, y) => Array.from({ length: maze.width }, (_, x) => costAt(maze, { x, y })));

/**
 * Loads NAME.map from a folder in `data`, or else a generated substitute. NAME@64 is the 64x64 tiles in the map's
 * middle.
 */
export function loadMap(request: string, data: string | undefined): BenchMap {
  const [name, side] = request.split("@");
  const whole = publishedMap(name, data) ?? standIn(name);
  if (side === undefined) return whole;
  const middle = <Item>(items: readonly Item[]): Item[] =>
    items.slice(Math.max(items.length - Number(side), 0) >> 1).slice(0, Number(side));
  return { name: `${whole.name}@${side}`, terrain: middle(whole.terrain).map(middle), scenarios: [] };
}

function publishedMap(name: string, data: string | undefined): BenchMap | undefined {
  if (data === undefined) return undefined;
  for (const [folder, tileCosts] of Object.entries(FOLDERS)) {
    const file = join(data, folder, `${name}.map`);
    if (!existsSync(file)) continue;
    const scenarios = existsSync(`${file}.scen`) ? readScenarios(readFileSync(`${file}.scen`, "utf8")) : [];
    return { name, terrain: terrainOf(readMaze(readFileSync(file), { tileCosts }).maze), scenarios };
  }
  return undefined;
}

function standIn(name: string): BenchMap {
  if (!Object.hasOwn(STAND_INS, name)) throw new Error(`there is no ${name}.map in the folders of BEARINGS_DATA`);
  return { name: STAND_INS[name].name, terrain: STAND_INS[name].draw(), scenarios: [] };
}
