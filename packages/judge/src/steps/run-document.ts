import type { Maze, SolverName } from "@bearings/core";
import { ALL_GENERATOR_NAMES, type AnyGeneratorName } from "@bearings/core/internal/generate";
import { DIAGONAL_RULES } from "@bearings/core/internal/maze";
import { SOLVER_NAMES } from "@bearings/core/internal/solve";
import { fromMazeDocument, parseDocument, parseJson, toMazeDocument } from "@bearings/formats";
import * as v from "valibot";
import { LONGEST_CAPTION, MOST_STEPS, type ProgramRun, STEP_KINDS, type Step } from "./program-run.ts";

const HEADER = { format: "bearings-run", version: 1 } as const;

/** A run with its maze, and the algorithms that it was raced against. */
export interface SavedRun {
  readonly run: ProgramRun;
  readonly maze: Maze;
  readonly solvers?: readonly SolverName[];
  readonly generators?: readonly AnyGeneratorName[];
}

const Whole = v.pipe(v.number(), v.safeInteger());
const Text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const Many = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(2 * MOST_STEPS));

/** Its kind, x and y, and then its line and its caption, if it has them. */
const StepSchema = v.pipe(
  v.tuple([v.picklist(STEP_KINDS), Whole, Whole, v.nullish(Whole), v.optional(Text(LONGEST_CAPTION))]),
  v.transform(([kind, x, y, line, caption]): Step => ({ kind, x, y, line: line ?? undefined, caption })),
);

const RunSchema = v.object({
  name: v.string(),
  task: v.picklist(["solve", "generate"]),
  base: v.picklist([0, 1]),
  diagonals: v.optional(v.picklist(DIAGONAL_RULES)),
  loops: v.optional(v.boolean()),
  isFromGrids: v.optional(v.boolean()),
  isTruncated: v.optional(v.boolean()),
  ending: v.variant("kind", [
    v.object({ kind: v.literal("exit"), status: Whole }),
    v.object({ kind: v.literal("signal"), signal: v.string() }),
    v.object({ kind: v.picklist(["time-limit", "output-limit"]) }),
    v.object({ kind: v.literal("error"), message: v.string() }),
  ]),
  line: v.optional(Whole),
  output: v.string(),
  answer: v.optional(
    v.variant("kind", [
      v.object({ kind: v.literal("none") }),
      v.object({ kind: v.literal("count"), moves: v.number() }),
      v.object({ kind: v.literal("path"), points: v.pipe(Many(v.object({ x: Whole, y: Whole })), v.nonEmpty()) }),
    ]),
  ),
  steps: Many(StepSchema),
});

/** A generator works on tiles. */
const DocumentSchema = v.pipe(
  v.object({
    ...RunSchema.entries,
    solvers: v.optional(v.pipe(v.array(v.picklist(SOLVER_NAMES)), v.maxLength(SOLVER_NAMES.length))),
    generators: v.optional(v.pipe(v.array(v.picklist(ALL_GENERATOR_NAMES)), v.maxLength(ALL_GENERATOR_NAMES.length))),
    maze: v.looseObject({ shape: v.string() }),
  }),
  v.forward(
    v.check(({ task, maze }) => task === "solve" || maze.shape === "blocks"),
    ["task"],
  ),
);

/** The text of a run's file. It holds what the program did, and what is wrong with that is worked out when it opens. */
export function writeRun({ run: { steps, ...run }, maze, solvers, generators }: SavedRun): string {
  const listed = steps.map(({ kind, x, y, line, caption }) =>
    caption === undefined ? [kind, x, y, ...(line === undefined ? [] : [line])] : [kind, x, y, line ?? null, caption],
  );
  return `${JSON.stringify({ ...HEADER, ...run, solvers, generators, maze: toMazeDocument(maze), steps: listed })}\n`;
}

export const isRunFile = (bytes: Uint8Array): boolean =>
  new RegExp(`"format"\\s*:\\s*"${HEADER.format}"`).test(new TextDecoder().decode(bytes.subarray(0, 1000)));

export function readRun(bytes: Uint8Array, maxPositions?: number): SavedRun {
  const data = parseJson(new TextDecoder().decode(bytes));
  const { maze, solvers, generators, ...run } = parseDocument(data, HEADER, DocumentSchema);
  return { run, maze: fromMazeDocument(maze, maxPositions), solvers, generators };
}

/** A run from data that nobody has checked, with its steps listed as in a file. */
export const checkedRun = (data: object): ProgramRun => parseDocument({ ...data, ...HEADER }, HEADER, RunSchema);
