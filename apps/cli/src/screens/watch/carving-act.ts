import type { GenerateOptions, Maze } from "@bearings/core";
import { type Statistics, startStatistics } from "@bearings/core/internal/analyze";
import {
  type AnyGeneratorName,
  blankMaze,
  generatorNarration,
  recipeFor,
  startGenerate,
} from "@bearings/core/internal/generate";
import { boardOf, endsOf } from "@bearings/core/internal/maze";
import { CarvingPlayback, count, describeStep, FRONTIER, number, percent } from "@bearings/core/internal/run";
import { endsOverlay, type MarkStyle, positionsOverlay, stack } from "@bearings/render-ascii";
import { drain } from "../../io/progress.ts";
import { table, unitOf } from "../../terminal/words.ts";
import type { MazeScene } from "../maze-view.ts";
import { type Act, CUT_NOTE, film, type Lane } from "./act.ts";

class CarvingLane implements Lane {
  readonly name: AnyGeneratorName;
  readonly playback: CarvingPlayback;
  readonly maze: Maze;
  private readonly isCut: boolean;

  constructor(options: GenerateOptions, lanes: number) {
    this.name = recipeFor(options).generator;
    this.playback = new CarvingPlayback(blankMaze(options));
    const { result, isCut } = film(this.name, this.playback, lanes, (trace) => startGenerate(options, trace));
    this.maze = result;
    this.isCut = isCut;
  }

  get isDone(): boolean {
    return this.playback.step === this.playback.stepCount;
  }

  scene(): MazeScene {
    const { maze, playback } = this;
    const focus = playback.step === 0 ? endsOf(maze).start : playback.current;
    if (this.isDone) return { maze, focus: endsOf(maze).start, overlay: endsOverlay(maze) };
    const waiting = (position: number): MarkStyle | undefined =>
      playback.marks[position] === FRONTIER ? "frontier" : undefined;
    const overlay = stack(positionsOverlay([playback.current], "current"), waiting);
    return { maze: playback.maze, focus, overlay, wallOverlay: overlay };
  }

  tell(): string {
    if (this.isDone)
      return this.isCut ? CUT_NOTE : `Carved ${this.maze.code ?? "the maze"} in ${count(this.playback.step, "step")}.`;
    return describeStep(this.playback, boardOf(this.maze).grid, generatorNarration(this.name));
  }
}

/** Generators at work. A race ends with the statistics of each maze. */
export class CarvingAct implements Act {
  readonly verb: string = "Carving";
  readonly code: string | undefined;
  readonly lanes: readonly CarvingLane[];
  readonly steps: number;
  private readonly statistics: readonly Statistics[];

  constructor(recipes: readonly GenerateOptions[]) {
    const isRace = recipes.length > 1;
    this.lanes = recipes.map((options) => new CarvingLane(options, recipes.length));
    // Mazes picked by difficulty have a seed each.
    const seeds = [...new Set(recipes.map((options) => recipeFor(options).seed))];
    this.code = isRace ? `seed ${seeds.join(", ")}` : this.lanes[0].maze.code;
    this.steps = Math.max(...this.lanes.map(({ playback }) => playback.stepCount));
    this.statistics = isRace ? this.lanes.map(({ maze }) => drain("Measuring", startStatistics(maze))) : [];
  }

  seek(step: number): void {
    for (const { playback } of this.lanes) playback.seek(step);
  }

  figure(): string {
    return `Step ${number(this.lanes[0].playback.step)}`;
  }

  scoreboard(): string[] {
    const unit = unitOf(this.lanes[0].maze.shape);
    const rows = this.lanes.map(({ name, playback, isDone }, index) => {
      const { open, deadEnds, junctions, longestPath, loops, solutionMoves } = this.statistics[index];
      const longest = `${number(longestPath)}${loops > 0 ? "+" : ""}`;
      const figures = [
        number(deadEnds),
        percent(deadEnds / open, 1),
        number(junctions),
        longest,
        number(solutionMoves ?? 0),
      ];
      return [
        name,
        number(playback.step).padStart(number(this.steps).length),
        ...figures.map((figure) => (isDone ? figure : "")),
      ];
    });
    return table([
      ["generator", "steps", "dead ends", `of open ${unit}s`, "junctions", "longest", "solution"],
      ...rows,
    ]);
  }
}
