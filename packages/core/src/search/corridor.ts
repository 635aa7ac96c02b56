import type { Place } from "../collections/ball-tree.ts";
import type { Grid } from "../maze/shapes/grid.ts";

const BLOCK_BITS = 3;
const BLOCK = 1 << BLOCK_BITS;

/**
 * The positions near some routes, in blocks of 8x8. A search inside it takes time in proportion to the routes' length.
 */
export class Corridor {
  private readonly grid: Grid;
  private readonly blocks: Set<number> = new Set();
  private readonly blocksAcross: number;

  constructor(grid: Grid) {
    this.grid = grid;
    this.blocksAcross = (grid.width >> BLOCK_BITS) + 1;
  }

  has(position: number): boolean {
    return this.blocks.has(this.blockOf(position));
  }

  /** Adds every position within `margin` of this one. `margin` is at most 4. Calls `onBlock` for each new block. */
  add(position: number, margin: number, onBlock?: (block: Place) => void): void {
    const { grid, blocks } = this;
    const [x, y] = [grid.xOf(position), grid.yOf(position)];
    for (let corner = 0; corner < 5; corner++) {
      const near =
        corner === 4
          ? position
          : grid.wrapped(x + (corner & 1 ? margin : -margin), y + (corner & 2 ? margin : -margin));
      if (near < 0 || this.has(near)) continue;
      blocks.add(this.blockOf(near));
      onBlock?.({ x: grid.xOf(near) & -BLOCK, y: grid.yOf(near) & -BLOCK, width: BLOCK, height: BLOCK });
    }
  }

  private blockOf(position: number): number {
    return (this.grid.yOf(position) >> BLOCK_BITS) * this.blocksAcross + (this.grid.xOf(position) >> BLOCK_BITS);
  }
}
