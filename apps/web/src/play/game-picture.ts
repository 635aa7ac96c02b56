import type { Maze } from "@bearings/core";
import { Footprints, type Game, hintShown, inSight, keysHeld, type Review } from "@bearings/core/internal/game";
import { boardOf, type KeySet, NO_KEYS } from "@bearings/core/internal/maze";
import { Damage } from "../canvas/damage.ts";
import { type Palette, withTerrain } from "../canvas/palette.ts";
import type { Scene } from "../canvas/scene.ts";
import { Trail } from "../canvas/trail.ts";

/** One game as it stood after some move: its trail, fog, keys and hint. A restarted game needs a new picture. */
export class GamePicture {
  private readonly maze: Maze;
  private readonly damage = new Damage();
  private readonly footprints = new Footprints();
  private readonly trail: Trail;
  private readonly hint: Trail;
  private hinted: readonly number[] = [];
  private move = 0;
  private held: KeySet = NO_KEYS;

  constructor(maze: Maze) {
    this.maze = maze;
    this.trail = new Trail(boardOf(maze), this.damage);
    this.hint = new Trail(boardOf(maze), this.damage);
  }

  show(game: Game, move: number): void {
    const { path } = game;
    this.footprints.follow(game);
    const isRewound = move < this.move;
    if (isRewound) {
      this.trail.erase(path, this.move + 1);
      this.damage.everywhere();
    }
    this.trail.draw(path, isRewound ? 1 : this.move + 1, move + 1);
    for (const position of game.hasFog ? new Set(path.slice(this.move + 1, move + 1)) : []) {
      for (const lit of inSight(this.maze, position)) this.damage.at(lit);
    }
    this.move = move;
    const held = keysHeld(game, move);
    if (held !== this.held) this.damage.everywhere();
    this.held = held;

    this.hint.erase(this.hinted);
    this.hinted = [path[move], ...hintShown(game, move)];
    this.hint.draw(this.hinted);
  }

  /** With a review the fog lifts, the keys are back in their places, the shortest route lies over the trail, and the costliest wrong turn is shaded. */
  scene(palette: Palette, hasFog: boolean, reviewed?: { game: Game; review: Review }): Scene {
    const { maze, damage } = this;
    const board = boardOf(maze);
    const thickness = board.hasWallTiles ? 1.3 : 1;
    const guide = reviewed === undefined ? this.hint : new Trail(board, new Damage());
    guide.draw(reviewed?.review.shortest ?? []);
    const turn = reviewed?.review.costliest;
    const detour = new Set(turn && reviewed.game.path.slice(turn.move, turn.move + turn.wasted + 1));
    const heldNow = (): KeySet => (reviewed === undefined ? this.held : NO_KEYS);
    return {
      maze,
      palette,
      damage,
      get held(): KeySet {
        return heldNow();
      },
      lines: [
        { trail: this.trail, colour: palette.trail, width: 0.36 * thickness },
        { trail: guide, colour: palette.route, width: 0.15 * thickness },
      ],
      floorColour: (position) =>
        withTerrain(detour.has(position) ? palette.detour : palette.floor, board.costOf(position), palette),
      isHidden: (position) => hasFog && reviewed === undefined && !this.footprints.isSeen(position, this.move),
    };
  }
}
