import { type Board, type BoardCache, FLOOR } from "../../maze/board.ts";
import { EAST, includes, NORTH_EAST, SOUTH, SOUTH_EAST, setOf } from "../../maze/directions.ts";

const SQUARE_BELOW_RIGHT = setOf(EAST, SOUTH_EAST, SOUTH);

/** How roomy a tile map is, by its 2x2 squares of floor. A maze of narrow corridors has none. Edits keep it exact. */
export class Openness implements BoardCache {
  squares = 0;
  private floors = 0;
  private readonly board: Board;

  constructor(board: Board) {
    const { exits } = board;
    let squares = 0;
    for (let tile = 0; tile < exits.length; tile++) {
      squares += Number((exits[tile] & SQUARE_BELOW_RIGHT) === SQUARE_BELOW_RIGHT);
    }
    this.board = board;
    this.squares = squares;
    this.floors = board.count(FLOOR);
  }

  /** Near 1 in the open, and 0 in a maze. */
  get share(): number {
    return this.squares / Math.max(this.floors, 1);
  }

  tileChanged(tile: number): void {
    const { board } = this;
    const change = board.isFloor(tile) ? 1 : -1;
    const isOpen = (direction: number): boolean =>
      includes(board.adjacent(tile), direction) && board.isFloor(board.grid.step(tile, direction));
    this.floors += change;
    for (let side = 0; side < 4; side++) {
      if (isOpen(side) && isOpen(NORTH_EAST + side) && isOpen((side + 1) % 4)) this.squares += change;
    }
  }
}
