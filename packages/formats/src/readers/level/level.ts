import type { Maze, Point, Tiling, World } from "@bearings/core";
import { badArgument, checkOptions, show } from "@bearings/core/internal/errors";
import { isCost, positionAt, positionOrNone } from "@bearings/core/internal/maze";
import { badOption } from "../../facts/fact.ts";
import { chooseWalls } from "./choose-walls.ts";
import { EMPTY, emptyIdIn, type LevelData, type LevelObject } from "./level-data.ts";
import { LevelWorld } from "./level-world.ts";
import { ID_BITS } from "./tiled/tile-data.ts";
import { lookedAt, namesWalls, Terrain, type WallRule } from "./walls.ts";

/** The options of a level's `forUnit`. */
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
  /** The names of the layers, from the bottom up. */
  readonly layers: readonly string[];
  readonly objects: readonly LevelObject[];
  /**
   * The world that every unit's map follows. Pass it to `setOneWay`, `addLink` and `createObstacles`. To read or set
   * tiles, use the level.
   */
  readonly world: World;
  /** Reads the whole level, so call it once for each kind of unit. */
  forUnit(options?: LevelUnitOptions): Maze;
  /** The id in a layer. Where that is empty, and off the map, it is 0; or -1 in LDtk's tiles, which count from 0. */
  tileAt(point: Point, layer: string): number;
  /** Changes one layer's tile, or clears it with the id that `tileAt` gives for an empty place. Every unit's map follows. */
  setTile(point: Point, layer: string, id: number): void;
  /** The tile under a pixel of the level as its editor draws it. It may be off the map. */
  toTile(pixel: Point): Point;
  /** The middle of a tile. */
  toPixel(tile: Point): Point;
}

export function createLevel(data: LevelData): Level {
  const { width, height, tiling, layers, objects, geometry } = data;
  const world = new LevelWorld(data);
  const indexesOf = (name: string): number[] =>
    lookedAt(data, [name]).flatMap((layer) => (layer.isAutomatic ? [] : [layers.indexOf(layer)]));
  return {
    ...{ width, height, tiling, objects, world, ...geometry },
    layers: [...new Set(layers.map(({ name }) => name))],
    forUnit(options: LevelUnitOptions = {}): Maze {
      checkOptions(options, ["walls", "costs", "size", "start", "goals"]);
      const { walls, costs, ...unit } = options;
      const { rule, doubt } = chooseWalls(data, world.stacks, ruleOf(walls));
      if (doubt !== undefined) throw doubt;
      return world.viewOf(new Terrain(data, rule, costsOf(costs)), unit);
    },
    tileAt(point: Point, layer: string): number {
      const tile = positionOrNone(world.grid, point, "the tile");
      const named = indexesOf(layer).map((index) => layers[index]);
      const top = named.findLast(({ ids }) => (ids[tile] ?? EMPTY) !== EMPTY);
      return top === undefined ? emptyIdIn(data, named[0]) : top.kind === "objects" ? 1 : top.ids[tile];
    },
    setTile(point: Point, layer: string, id: number): void {
      const [tile, indexes] = [positionAt(world.grid, point, "the tile"), indexesOf(layer)];
      const empty = emptyIdIn(data, layers[indexes[0]]);
      if (!Number.isInteger(id) || id < empty) throw badArgument("id", `a tile id, or ${empty}`, id);
      const isCleared = id === EMPTY || (id & ID_BITS) === empty;
      const idIn = (index: number): number => (index === indexes[0] && !isCleared ? id & ID_BITS : EMPTY);
      world.changeStack(point, (stack) => stack.map((old, index) => (indexes.includes(index) ? idIn(index) : old)));
      for (const index of indexes) layers[index].ids[tile] = idIn(index);
    },
  };
}

function ruleOf(walls: WallRule = {}): WallRule {
  const lists = ["ids", "floorIds", "objects", "layers", "wallLayers"] as const;
  checkOptions(walls, [...lists, "property", "floorProperty"]);
  for (const name of lists) {
    if (walls[name] !== undefined && !Array.isArray(walls[name]))
      throw badArgument(`walls.${name}`, "a list", walls[name]);
  }
  return namesWalls(walls) || walls.layers === undefined ? walls : { wallLayers: walls.layers };
}

export function costsOf(costs: Readonly<Record<number, number>> = {}): Map<number, number> {
  const entries = Object.entries(costs);
  const bad = entries.find(([id, cost]) => !/^\d+$/.test(id) || !(isCost(cost) || cost === Infinity));
  if (bad !== undefined) throw badOption("bad-level-costs", { typed: show(bad.join("=")) });
  return new Map(entries.map(([id, cost]) => [Number(id), cost]));
}
