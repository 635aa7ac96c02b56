import { BearingsError, type Point, type TileId } from "@bearings/core";
import { TileWorld } from "@bearings/core/internal/maze";
import type { LevelData } from "./level-data.ts";
import { costRule, type Stack } from "./walls.ts";

/** A level as a world. Its ids number the stacks of tiles and mean nothing to a game, so it refuses to give or take them. */
export class LevelWorld extends TileWorld {
  private readonly data: LevelData;
  private readonly stacks: Stacks;

  constructor(data: LevelData, stacks: Stacks = new Stacks()) {
    super(stacks.rowsOf(data), data.tiling);
    this.data = data;
    this.stacks = stacks;
  }

  stackOf(id: TileId | undefined): Stack {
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
    const costOf = costRule(this.data, { ids: ids.map(Number) }, new Map());
    return (id: TileId): boolean => costOf(this.stackOf(id)) === Infinity;
  }
}

const askTheLevel = (method: string): BearingsError =>
  new BearingsError("unsupported", `a level's tiles lie in layers; call level.${method}, not level.world.${method}`);

/** Numbers the different stacks of tiles in a level, so that a world can hold each place as one id. */
class Stacks {
  readonly all: Stack[] = [];
  private readonly indexes: Map<string, number> = new Map();

  indexOf(stack: Stack): number {
    const key = stack.join();
    if (!this.indexes.has(key)) this.indexes.set(key, this.all.push(stack) - 1);
    return this.indexes.get(key) as number;
  }

  rowsOf({ width, height, layers }: LevelData): Int32Array[] {
    const places = new Int32Array(width * height);
    for (let tile = 0; tile < places.length; tile++) {
      const isAsBefore = tile > 0 && layers.every(({ ids }) => ids[tile] === ids[tile - 1]);
      places[tile] = isAsBefore ? places[tile - 1] : this.indexOf(layers.map(({ ids }) => ids[tile]));
    }
    return Array.from({ length: height }, (_, y) => places.subarray(y * width, (y + 1) * width));
  }
}
