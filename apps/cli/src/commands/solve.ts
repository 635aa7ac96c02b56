import {
  type DiagonalRule,
  type Maze,
  type ShapeName,
  type SolveResult,
  type SolverName,
  smoothPath,
  startSolve,
} from "@bearings/core";
import { boardOf, DIAGONAL_RULES, KEY_LETTERS } from "@bearings/core/internal/maze";
import { ExpansionTrace } from "@bearings/core/internal/run";
import { startTracedSolve } from "@bearings/core/internal/solve";
import type { Dimensions } from "@bearings/formats";
import { fileText } from "@bearings/messages/files";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import { progressText } from "@bearings/messages/progress";
import { solveText } from "@bearings/messages/solve";
import { hasTextForm } from "@bearings/render-ascii";
import { type Command, Option } from "commander";
import { EXIT_NO_ROUTE, say } from "../io/failure.ts";
import { prepareOutput } from "../io/maze-output.ts";
import { isStandardOutput, writeOutput } from "../io/output.ts";
import { drain } from "../io/progress.ts";
import { diagonalsFlag, solverFlag } from "../options/algorithm-flags.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { openReading } from "../options/maze-argument.ts";
import { type OutputFlags, outputFlags } from "../options/output-flags.ts";
import { amount, choices, decimal } from "../options/parsers.ts";
import { type ReadFlags, readFlags } from "../options/read-flags.ts";
import { asResult } from "../terminal/language.ts";
import { isKeptAsTurns, resultJson, summaryOf } from "./solve-report.ts";

interface SearchFlags {
  readonly solver?: SolverName;
  readonly diagonals?: DiagonalRule;
  readonly diagonalCost?: number;
  readonly turnCost?: number;
  readonly escape?: boolean;
  readonly holding?: readonly string[];
  readonly partial?: boolean;
  readonly within?: number;
  readonly maxCost?: number;
  readonly tolerance?: number;
  readonly smooth?: boolean;
  readonly searched?: boolean;
  readonly json?: boolean;
}

function searchFlags(): Record<keyof SearchFlags, Option> {
  return {
    solver: solverFlag(),
    diagonals: diagonalsFlag(solveText.diagonals({ choices: DIAGONAL_RULES })),
    diagonalCost: new Option("--diagonal-cost <n>", solveText.diagonalCost()).argParser(
      decimal("--diagonal-cost", 1, 2),
    ),
    turnCost: new Option("--turn-cost <cost>", solveText.turnCost()).argParser(amount("--turn-cost")),
    escape: new Option("--escape", solveText.escape()),
    holding: new Option("--holding <keys>", solveText.holding()).argParser((text) =>
      choices("key", [...KEY_LETTERS])(text.toUpperCase()),
    ),
    partial: new Option("--partial", solveText.partial()),
    within: new Option("--within <steps>", solveText.within()).argParser(amount("--within")),
    maxCost: new Option("--max-cost <cost>", solveText.maxCost()).argParser(amount("--max-cost")),
    tolerance: new Option("--tolerance <share>", solveText.tolerance()).argParser(decimal("--tolerance", 0, 1000)),
    smooth: new Option("--smooth", solveText.smooth()),
    searched: new Option("--searched", solveText.searched()),
    json: new Option("--json", solveText.json()),
  };
}

export function addSolve(program: Command): void {
  const command = defineCommand(program, {
    name: "solve",
    summary: solveText.summary(),
    flags: {
      [solveText.searchHeading()]: searchFlags(),
      [mazeFlagText.readingHeading()]: readFlags(),
      [mazeFlagText.outputHeading()]: outputFlags(),
    },
    examples: [
      "bearings generate --size 31x21 --seed 7 | bearings solve -",
      "bearings solve maze.txt --solver astar --searched",
      "bearings solve maze.png -o solved.png",
      "bearings generate --exercise cses-1193 | bearings solve - --exercise cses-1193",
      "bearings solve arena.map --from 1,3 --to 41,47 --diagonals no-corners --json",
    ],
  });
  command.argument("<maze>", fileText.maze()).action((source: string) => solveMaze(source, command.optsWithGlobals()));
}

async function solveMaze(source: string, flags: SearchFlags & ReadFlags & OutputFlags & GlobalFlags): Promise<void> {
  const output = await prepareOutput(flags);
  const { format } = output;
  const toFile = !isStandardOutput(flags.output);
  // With --json, the JSON goes to standard output or to a file named *.json, so no drawing can go there.
  const draws = !flags.json || (toFile && (format !== "json" || flags.format !== undefined));
  if (!draws && flags.format !== undefined && flags.format !== "json") {
    say(solveText.formatNeedsFile({ format: flags.format }));
  }
  const shows = (shape: ShapeName): boolean => draws && (toFile || flags.format !== undefined || hasTextForm(shape));
  const opened = await openReading(source, flags, {
    check(size: Dimensions): void {
      if (shows(size.shape)) output.check(size);
    },
  });
  const { maze, picture, diagonals, adviseOnRoute } = opened;
  // A drawing is not shown as text by default, since that would take one character for each pixel.
  const isUnseen = opened.format === "drawing" && !toFile && flags.format === undefined;

  if (flags.diagonalCost !== undefined && (diagonals ?? "never") === "never") say(solveText.costNeedsDiagonals());
  const { result, searched } = search(maze, { ...flags, diagonals });
  const taut = flags.smooth ? smoothPath(maze, result.path) : undefined;
  if (result.status !== "found") process.exitCode = EXIT_NO_ROUTE;
  if (draws && opened.format === "drawing" && format !== "png") say(solveText.drawingNeedsPng());
  if (shows(maze.shape) && !isUnseen)
    await output.save(maze, { path: taut ?? result.path, searched, picture, diagonals, sandbox: opened.sandbox });
  else if (draws && !isUnseen) say(solveText.noTextForm({ shape: maze.shape }));

  if (flags.json) await writeOutput(draws ? undefined : flags.output, resultJson(maze, result, taut));
  else if (toFile || format === "text")
    await writeOutput(undefined, `${asResult(() => summaryOf(maze, result, taut))}\n`);
  else say(summaryOf(maze, result, taut));
  if (result.status !== "found" && result.status !== "gave-up") adviseOnRoute();
}

function search(maze: Maze, flags: SearchFlags): { result: SolveResult; searched?: Uint8Array } {
  const { solver, diagonals, diagonalCost, turnCost, partial, within, maxCost, tolerance } = flags;
  const path = isKeptAsTurns(maze) ? "waypoints" : "steps";
  const options = {
    solver,
    diagonals,
    diagonalCost,
    turnCost,
    escape: flags.escape,
    holding: flags.holding,
    partial,
    within,
    maxCost,
    tolerance,
    path,
  } as const;
  if (!flags.searched) return { result: drain(progressText.solving(), startSolve(maze, options)) };
  const trace = new ExpansionTrace(boardOf(maze).grid.size);
  return { result: drain(progressText.solving(), startTracedSolve(maze, options, trace)), searched: trace.expanded };
}
