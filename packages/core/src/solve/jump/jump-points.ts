import { doubled } from "../../collections/doubled.ts";
import { NONE } from "../../maze/directions.ts";

/**
 * The tiles that one jump point search has reached. They are few and far apart, so each gets the next small number, and
 * what is known of them lies close together (a sparse set, after Briggs and Torczon).
 */
export class JumpPoints {
  count = 0;
  tiles: Int32Array = new Int32Array(64);
  /** The point from which each was reached, or NONE. */
  parents: Int32Array = new Int32Array(64);
  /** How each was reached. The flags are in jump-list.ts. */
  arrivals: Int32Array = new Int32Array(64);
  costs: Float64Array = new Float64Array(64);
  /** From a tile to its number. An entry counts only if `tiles` agrees, so it is never cleared. */
  private readonly numbers: Int32Array;

  /** `scratch` has an entry for each tile, and may hold anything. */
  constructor(scratch: Int32Array) {
    this.numbers = scratch;
  }

  /** NONE if the tile has not been reached. */
  pointAt(tile: number): number {
    const point = this.numbers[tile];
    return point >= 0 && point < this.count && this.tiles[point] === tile ? point : NONE;
  }

  add(tile: number): number {
    if (this.count === this.tiles.length) this.grow();
    this.tiles[this.count] = tile;
    this.arrivals[this.count] = 0;
    this.numbers[tile] = this.count;
    return this.count++;
  }

  private grow(): void {
    this.tiles = doubled(this.tiles);
    this.parents = doubled(this.parents);
    this.arrivals = doubled(this.arrivals);
    this.costs = doubled(this.costs);
  }
}
