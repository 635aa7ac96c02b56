import type { Maze, Point, Tiling, World } from "@bearings/core";
import { badArgument, checkOptions, show } from "@bearings/core/internal/errors";
import { isCost, positionAt, positionOrNone } from "@bearings/core/internal/maze";
import { badOption } from "../../facts/fact.ts";
import { EMPTY, type LevelData, type LevelObject } from "./level-data.ts";
import { LevelWorld } from "./level-world.ts";
import { ID_BITS } from "./tiled/tile-data.ts";
import { costRule, evidentWalls, lookedAt, namesWalls, type WallRule } from "./walls.ts";

export interface LevelUnitOptions {
  /** Default: the one tile property whose name starts with `collid`, or the one value of the one IntGrid. */
  readonly walls?: WallRule;
  /** The cost of entering, by tile id or IntGrid value. Any other floor costs 1. */
  readonly costs?: Readonly<Record<number, number>>;
  /** The side of the unit's footprint, in square tiles. Default: 1. */
  readonly size?: number;
  readonly start?: Point;
  readonly goals?: Point | readonly Point[];
}

/** A Tiled map, or a level of an LDtk project. Its tiles count from the top left of its chunks. */
export interface Level {
  readonly width: number;
  readonly height: number;
  readonly tiling: Tiling;
  /** Their names, from the bottom up. */
  readonly layers: readonly string[];
  readonly objects: readonly LevelObject[];
  /** What every unit's map follows, for `setOneWay`, `addLink` and `createObstacles`. For tiles, ask the level. */
  readonly world: World;
  /** Reads the whole level, so call it once for each kind of unit. */
  forUnit(options?: LevelUnitOptions): Maze;
  /** The id in a layer, or 0 where it is empty, and off the map. */
  tileAt(point: Point, layer: string): number;
  /** Changes one layer's tile, or with 0 clears it. Every unit's map follows. */
  setTile(point: Point, layer: string, id: number): void;
  /** The tile under a pixel of the level as its editor draws it. It may be off the map. */
  toTile(pixel: Point): Point;
  /** The middle of a tile. */
  toPixel(tile: Point): Point;
}

export function createLevel(data: LevelData): Level {
  const { width, height, tiling, layers, objects, geometry } = data;
  const world = new LevelWorld(data);
  const indexesOf = (name: string): number[] => lookedAt(data, [name]).map((layer) => layers.indexOf(layer));
  return {
    ...{ width, height, tiling, objects, world, ...geometry },
    layers: [...new Set(layers.map(({ name }) => name))],
    forUnit(options: LevelUnitOptions = {}): Maze {
      checkOptions(options, ["walls", "costs", "size", "start", "goals"]);
      const { walls, costs, ...unit } = options;
      const costOf = costRule(data, ruleOf(data, walls), costsOf(costs));
      const known: number[] = [];
      return world.viewWith((id) => (known[id as number] ??= costOf(world.stackOf(id))), unit);
    },
    tileAt(point: Point, layer: string): number {
      const tile = positionOrNone(world.grid, point, "the tile");
      return (
        indexesOf(layer)
          .map((index) => layers[index].ids[tile])
          .findLast((id) => id !== EMPTY) ?? 0
      );
    },
    setTile(point: Point, layer: string, id: number): void {
      const [tile, indexes] = [positionAt(world.grid, point, "the tile"), indexesOf(layer)];
      if (!Number.isInteger(id) || id < 0) throw badArgument("id", "a tile id, or 0", id);
      const idIn = (index: number): number => (index === indexes[0] ? id & ID_BITS || EMPTY : EMPTY);
      world.changeStack(point, (stack) => stack.map((old, index) => (indexes.includes(index) ? idIn(index) : old)));
      for (const index of indexes) layers[index].ids[tile] = idIn(index);
    },
  };
}

function ruleOf(data: LevelData, walls: WallRule | undefined): WallRule {
  if (walls === undefined) return evidentWalls(data).rule;
  checkOptions(walls, ["ids", "property", "layers", "wallLayers"]);
  for (const name of ["ids", "layers", "wallLayers"] as const) {
    if (walls[name] !== undefined && !Array.isArray(walls[name]))
      throw badArgument(`walls.${name}`, "a list", walls[name]);
  }
  return namesWalls(walls) || walls.layers === undefined ? walls : { wallLayers: walls.layers };
}

function costsOf(costs: Readonly<Record<number, number>> = {}): Map<number, number> {
  const entries = Object.entries(costs);
  const bad = entries.find(([id, cost]) => !/^\d+$/.test(id) || !(isCost(cost) || cost === Infinity));
  if (bad !== undefined) throw badOption("bad-level-costs", { typed: show(bad.join("=")) });
  return new Map(entries.map(([id, cost]) => [Number(id), cost]));
}
