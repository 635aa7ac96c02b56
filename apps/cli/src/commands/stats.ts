import type { Difficulty, Maze } from "@bearings/core";
import { type Statistics, startStatistics } from "@bearings/core/internal/analyze";
import { boardOf, MASKED } from "@bearings/core/internal/maze";
import { startDifficulty } from "@bearings/core/internal/puzzle";
import { number, percent } from "@bearings/core/internal/run";
import { type Command, Option } from "commander";
import { printLines } from "../io/output.ts";
import { drain } from "../io/progress.ts";
import { defineCommand } from "../options/define-command.ts";
import { MAZE_HELP, openMaze, type ReadFlags, readFlags } from "../options/maze-argument.ts";
import { sizeOf, table, unitOf } from "../terminal/words.ts";

export function addStats(program: Command): void {
  const command = defineCommand(program, {
    name: "stats",
    summary: "Count a maze's dead ends, junctions and loops, and rate its difficulty",
    flags: { Output: { json: new Option("--json", "print the figures as JSON") }, Reading: readFlags() },
    examples: ["bearings generate --generator prim | bearings stats -", "bearings stats maze.txt --json"],
  });
  command.argument("<maze>", MAZE_HELP).action(async (source: string) => {
    const flags = command.opts<ReadFlags & { json?: boolean }>();
    const maze = await openMaze(source, flags);
    const statistics = drain("Measuring", startStatistics(maze));
    const difficulty = drain("Rating", startDifficulty(maze));
    await printLines(flags.json ? [asJson(maze, statistics, difficulty)] : asText(maze, statistics, difficulty));
  });
}

function asJson({ shape, width, height }: Maze, statistics: Statistics, difficulty: Difficulty | null): string {
  const { score = null, ...parts } = difficulty ?? {};
  return JSON.stringify({
    ...{ shape, width, height, ...statistics },
    longestPathIsExact: statistics.loops === 0,
    difficulty: score,
    difficultyParts: difficulty && parts,
  });
}

function asText(maze: Maze, statistics: Statistics, difficulty: Difficulty | null): string[] {
  const { open, deadEnds, junctions, loops, regions, longestPath, solutionMoves } = statistics;
  const board = boardOf(maze);
  const units = `${unitOf(maze.shape)}s`;
  const all = board.grid.size - board.count(MASKED);
  const ofOpen = (part: number): string => (open === 0 ? "" : `${percent(part / open, 1)} of open ${units}`);
  const rows = [
    [`Open ${units}`, number(open), `${percent(open / Math.max(all, 1), 1)} of all ${number(all)} ${units}`],
    ["Dead ends", number(deadEnds), ofOpen(deadEnds)],
    ["Junctions", number(junctions), ofOpen(junctions)],
    ["Loops", number(loops), ""],
    ["Regions", number(regions), ""],
    ["Longest path", number(longestPath), loops === 0 ? "moves" : "moves or more: with loops, this is a lower bound"],
    solutionMoves === null
      ? ["Solution", "none", "no route leads from the start to a goal"]
      : ["Solution", number(solutionMoves), `moves, through ${ofOpen(solutionMoves + 1)}`],
    ...(difficulty === null ? [] : difficultyRows(difficulty)),
  ];
  return [`A ${maze.shape} maze of ${sizeOf(maze)}`, "", ...table(rows, [0, 2])];
}

function difficultyRows({ score, solutionGlances, wastedGlances, decisions, wrongTurnCost }: Difficulty): string[][] {
  return [
    ["Difficulty", number(score, 0), "glances; each ends at a bend, a fork or a dead end"],
    ["  Solution", number(solutionGlances, 0), "glances along it"],
    ["  Wasted", number(wastedGlances, 0), "glances expected down wrong turns"],
    ["  Decisions", number(decisions), "places on the solution where one can go wrong"],
    ["  Wrong turn", number(wrongTurnCost, 1), "glances behind one, on average"],
  ];
}
