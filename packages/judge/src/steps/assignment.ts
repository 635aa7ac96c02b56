import { BearingsError, type Maze } from "@bearings/core";
import { boardOf, FLOOR, toBlocks, WALL } from "@bearings/core/internal/maze";
import { fittedTo, hasBorder, holdsEnds, namesLayout } from "@bearings/formats";
import { type Case, caseOf } from "../cases/case.ts";
import { mazeOf, type Plan } from "../cases/plan.ts";
import { notice } from "../sentences.ts";
import { type Task, type TaskOptions, taskOf } from "../task.ts";

/** A task of which parts may be unknown. To be watched, a program need not say what its answer is. */
export interface Assignment {
  readonly task: Task;
  /** Whether the form of the input is known, so that the program can be given other mazes than a file. */
  readonly hasLayout: boolean;
  readonly hasAnswer: boolean;
}

export function assignmentOf(options: TaskOptions): Assignment {
  const hasAnswer = (options.answer ?? options.exercise) !== undefined;
  const task = taskOf(hasAnswer ? options : { ...options, answer: "moves" });
  return { task, hasAnswer, hasLayout: hasAnswer || namesLayout(options) };
}

function planIn(maze: Maze): Plan {
  const board = boardOf(maze);
  if (board.hasKeys) throw new BearingsError("unsupported", notice("judge-maze-has-keys"));
  const isPlain = board.isUniform && !board.hasLinks && !board.hasOneWayTiles && !maze.wrap && !maze.tiling;
  if (!board.grid.isSquare || !isPlain || maze.goals.length !== 1)
    throw new BearingsError("unsupported", notice("judge-unfit-maze"));
  const tiled = board.hasWallTiles ? maze : toBlocks(maze);
  const tiles = boardOf(tiled).kinds.map((kind) => (kind === FLOOR ? FLOOR : WALL));
  return { width: tiled.width, height: tiled.height, tiles, start: tiled.start, goal: tiled.goals[0] };
}

/** The case that gives a program this text, which holds this maze tile for tile. */
export const caseOfText = (maze: Maze, input: string, { task }: Assignment): Case => ({
  ...caseOf(planIn(maze), { ...task, border: 0 }),
  input,
});

/** Any maze of squares as a case of the exercise. It gains or loses a border if the exercise needs that. */
export function caseOfMaze(maze: Maze, { task, hasLayout }: Assignment): Case {
  if (!hasLayout) throw new BearingsError("bad-argument", notice("judge-needs-layout"));
  const whole = mazeOf(planIn(maze));
  const fitted = task.border === 0 ? fittedTo(task.layout, whole) : whole;
  const border = task.border === 1 && !hasBorder(boardOf(fitted)) ? 1 : 0;
  const made = caseOf(planIn(fitted), { ...task, border });
  if (!holdsEnds(made.maze, task.layout)) throw new BearingsError("unsupported", notice("judge-ends-are-corners"));
  return made;
}
