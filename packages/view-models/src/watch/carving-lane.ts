import type { Maze } from "@bearings/core";
import { type AnyGeneratorName, generatorNarration } from "@bearings/core/internal/generate";
import { boardOf } from "@bearings/core/internal/maze";
import { CarvingPlayback, FRONTIER } from "@bearings/core/internal/run";
import { Lane } from "./lane.ts";
import type { ProgramNotes } from "./program-notes.ts";

/** A generator at work. */
export class CarvingLane extends Lane<AnyGeneratorName> {
  /** The finished maze, once the run has made it. */
  product: Maze | undefined = undefined;
  private readonly growing: Maze;

  /** `blank` is the maze before the first step. The lane changes it in place. */
  constructor(generator: AnyGeneratorName | ProgramNotes, blank: Maze) {
    super(generator, new CarvingPlayback(blank), generatorNarration);
    this.growing = blank;
  }

  get maze(): Maze {
    return (this.hasEnded && this.product) || this.growing;
  }

  protected get closingSteps(): number {
    return this.product === undefined ? 0 : 1;
  }

  /** The positions on either side of the wall that this step left standing, if it did. */
  get rejectedWall(): readonly [number, number] | undefined {
    if (this.hasEnded || this.program || this.stepFact().kind !== "reject") return undefined;
    const [{ from, position }] = this.playback.stepEvents();
    return [from, position];
  }

  standingOf(position: number): "wall" | "frontier" | "carved" | "uncarved" {
    const board = boardOf(this.maze);
    if (!board.isFloor(position)) return "wall";
    if (!this.hasEnded && this.playback.marks[position] === FRONTIER) return "frontier";
    return board.hasWallTiles || board.exits[position] !== 0 || position === this.current ? "carved" : "uncarved";
  }
}
