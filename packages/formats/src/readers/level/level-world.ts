import { BearingsError, type Maze, type Point, type TileId } from "@bearings/core";
import { TileWorld } from "@bearings/core/internal/maze";
import type { LevelData } from "./level-data.ts";
import { type Stack, Terrain } from "./walls.ts";

/** A level as a world. Its ids number the stacks of tiles and mean nothing to a game, so it refuses to give or take them. */
export class LevelWorld extends TileWorld {
  readonly stacks: Stacks;
  private readonly data: LevelData;

  constructor(data: LevelData, stacks: Stacks = new Stacks(data)) {
    const { width, height } = data;
    super(
      Array.from({ length: height }, (_, y) => stacks.places.subarray(y * width, (y + 1) * width)),
      data.tiling,
    );
    this.data = data;
    this.stacks = stacks;
  }

  /** One kind of unit's map. */
  viewOf(terrain: Terrain, unit: Parameters<TileWorld["viewWith"]>[1]): Maze {
    const known: number[] = [];
    return this.viewWith((id) => (known[id as number] ??= terrain.costOf(this.stackOf(id))), unit);
  }

  private stackOf(id: TileId | undefined): Stack {
    return this.stacks.all[id as number];
  }

  changeStack(point: Point, change: (stack: Stack) => Stack): void {
    super.setTile(point, this.stacks.indexOf(change(this.stackOf(super.tileAt(point)))));
  }

  override tileAt(): never {
    throw askTheLevel("tileAt");
  }

  override setTile(): never {
    throw askTheLevel("setTile");
  }

  override forUnit(): never {
    throw askTheLevel("forUnit");
  }

  /** Ids mean what they do in a rule for walls. */
  protected override matcherFor(ids: readonly TileId[]): (id: TileId) => boolean {
    const terrain = new Terrain(this.data, { ids: ids.map(Number) }, new Map());
    return (id: TileId): boolean => terrain.costOf(this.stackOf(id)) === Infinity;
  }
}

const askTheLevel = (method: string): BearingsError =>
  new BearingsError("unsupported", `a level's tiles lie in layers; call level.${method}, not level.world.${method}`);

/** Numbers the different stacks of tiles in a level, so that a world can hold each place as one id. */
export class Stacks {
  readonly all: Stack[] = [];
  /** The stack at each place, and how many places have each stack, when the level was read. */
  readonly places: Int32Array;
  readonly counts: number[] = [];
  private readonly indexes: Map<string, number> = new Map();

  constructor({ width, height, layers }: LevelData) {
    const places = new Int32Array(width * height);
    for (let tile = 0; tile < places.length; tile++) {
      const isAsBefore = tile > 0 && layers.every(({ ids }) => ids[tile] === ids[tile - 1]);
      places[tile] = isAsBefore ? places[tile - 1] : this.indexOf(layers.map(({ ids }) => ids[tile]));
      this.counts[places[tile]]++;
    }
    this.places = places;
  }

  indexOf(stack: Stack): number {
    const key = stack.join();
    if (!this.indexes.has(key)) {
      this.indexes.set(key, this.all.push(stack) - 1);
      this.counts.push(0);
    }
    return this.indexes.get(key) as number;
  }
}
