import {
  type DiagonalRule,
  type Maze,
  type ShapeName,
  type SolveResult,
  type SolverName,
  smoothPath,
  startSolve,
} from "@bearings/core";
import { boardOf, DIAGONAL_RULES } from "@bearings/core/internal/maze";
import { ExpansionTrace } from "@bearings/core/internal/run";
import { startTracedSolve } from "@bearings/core/internal/solve";
import { hasTextForm } from "@bearings/render-ascii";
import { type Command, Option } from "commander";
import { EXIT_NO_ROUTE, say } from "../io/failure.ts";
import { prepareOutput } from "../io/maze-output.ts";
import { isStandardOutput, writeOutput } from "../io/output.ts";
import { drain } from "../io/progress.ts";
import { solverFlag } from "../options/algorithm-flags.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { MAZE_HELP, openReading, type ReadFlags, readFlags } from "../options/maze-argument.ts";
import { type OutputFlags, outputFlags } from "../options/output-flags.ts";
import { amount, choice } from "../options/parsers.ts";
import { resultJson, summaryOf } from "./solve-report.ts";

interface SearchFlags {
  readonly solver?: SolverName;
  readonly diagonals?: DiagonalRule;
  readonly partial?: boolean;
  readonly within?: number;
  readonly maxCost?: number;
  readonly smooth?: boolean;
  readonly searched?: boolean;
  readonly json?: boolean;
}

function searchFlags(): Record<keyof SearchFlags, Option> {
  return {
    solver: solverFlag(),
    diagonals: new Option("--diagonals <rule>", `${DIAGONAL_RULES.join(", ")} (default: never)`).argParser(
      choice("diagonal rule", DIAGONAL_RULES),
    ),
    partial: new Option("--partial", "if no goal can be reached, go as close as possible"),
    within: new Option("--within <steps>", "stop this close to a goal").argParser(amount("--within")),
    maxCost: new Option("--max-cost <cost>", "consider no route that costs more").argParser(amount("--max-cost")),
    smooth: new Option("--smooth", "pull the route taut, into straight lines at any angle"),
    searched: new Option("--searched", "also draw the positions that the solver expanded"),
    json: new Option("--json", "print the result as JSON: status, cost, moves, visited, path"),
  };
}

export function addSolve(program: Command): void {
  const command = defineCommand(program, {
    name: "solve",
    summary: "Find a route through a maze, and draw it",
    flags: { Search: searchFlags(), Reading: readFlags(), Output: outputFlags() },
    examples: [
      "bearings generate --size 31x21 --seed 7 | bearings solve -",
      "bearings solve maze.txt --solver astar --searched",
      "bearings solve maze.png -o solved.png",
      "bearings solve arena.map --from 1,3 --to 41,47 --diagonals no-corners --json",
    ],
  });
  command.argument("<maze>", MAZE_HELP).action((source: string) => solveMaze(source, command.optsWithGlobals()));
}

async function solveMaze(source: string, flags: SearchFlags & ReadFlags & OutputFlags & GlobalFlags): Promise<void> {
  const output = await prepareOutput(flags);
  const { format } = output;
  const toFile = !isStandardOutput(flags.output);
  // With --json, standard output is taken, and so is a file named *.json.
  const draws = !flags.json || (toFile && (format !== "json" || flags.format !== undefined));
  if (!draws && flags.format !== undefined && flags.format !== "json") {
    say(`--json was given, so --format ${flags.format} needs -o`);
  }
  const shows = (shape: ShapeName): boolean => draws && (toFile || flags.format !== undefined || hasTextForm(shape));
  const { maze, picture } = await openReading(source, flags, (size) => {
    if (shows(size.shape)) output.check(size);
  });

  const { result, searched } = search(maze, flags);
  const taut = flags.smooth ? smoothPath(maze, result.path) : undefined;
  if (result.status !== "found") process.exitCode = EXIT_NO_ROUTE;
  if (shows(maze.shape)) await output.save(maze, { path: taut ?? result.path, searched, picture });
  else if (draws) say(`a ${maze.shape} maze has no text form; to see the route, use --format svg or pdf`);

  if (flags.json) await writeOutput(draws ? undefined : flags.output, resultJson(maze, result, taut));
  else if (toFile || format === "text") await writeOutput(undefined, `${summaryOf(maze, result, taut)}\n`);
  else say(summaryOf(maze, result, taut));
}

function search(maze: Maze, flags: SearchFlags): { result: SolveResult; searched?: Uint8Array } {
  const { solver, diagonals, partial, within, maxCost } = flags;
  // A long route takes far less memory as its turns, and between tiles the steps follow from those.
  const path = maze.shape === "blocks" ? "waypoints" : "steps";
  const options = { solver, diagonals, partial, within, maxCost, path } as const;
  if (!flags.searched) return { result: drain("Solving", startSolve(maze, options)) };
  const trace = new ExpansionTrace(boardOf(maze).grid.size);
  return { result: drain("Solving", startTracedSolve(maze, options, trace)), searched: trace.expanded };
}
