import type { Difficulty, Maze } from "@bearings/core";
import { type Statistics, startStatistics } from "@bearings/core/internal/analyze";
import { boardOf, keysOn, MASKED, stairsOn } from "@bearings/core/internal/maze";
import { startDifficulty } from "@bearings/core/internal/puzzle";
import { formatNumber, formatPercent } from "@bearings/messages";
import { fileText } from "@bearings/messages/files";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import { progressText } from "@bearings/messages/progress";
import { statsText } from "@bearings/messages/stats";
import { type Command, Option } from "commander";
import { printLines } from "../io/output.ts";
import { drain } from "../io/progress.ts";
import { defineCommand } from "../options/define-command.ts";
import { openMaze } from "../options/maze-argument.ts";
import { type ReadFlags, readFlags } from "../options/read-flags.ts";
import { asResult } from "../terminal/language.ts";
import { table } from "../terminal/words.ts";

export function addStats(program: Command): void {
  const command = defineCommand(program, {
    name: "stats",
    summary: statsText.summary(),
    flags: {
      [mazeFlagText.outputHeading()]: { json: new Option("--json", statsText.json()) },
      [mazeFlagText.readingHeading()]: readFlags(),
    },
    examples: ["bearings generate --generator prim | bearings stats -", "bearings stats maze.txt --json"],
  });
  command.argument("<maze>", fileText.maze()).action(async (source: string) => {
    const flags = command.opts<ReadFlags & { json?: boolean }>();
    const maze = await openMaze(source, flags);
    const statistics = drain(progressText.measuring(), startStatistics(maze));
    const difficulty = drain(progressText.rating(), startDifficulty(maze));
    await printLines(
      flags.json ? [asJson(maze, statistics, difficulty)] : asResult(() => asText(maze, statistics, difficulty)),
    );
  });
}

type Part = "floors" | "stairs" | "keys" | "doors";

/** The counts of what only some mazes have. */
function partsOf(maze: Maze): [Part, number][] {
  const board = boardOf(maze);
  const keys = keysOn(board);
  const counts = {
    ...(board.floors && { floors: board.floors.count, stairs: stairsOn(board).length }),
    ...(board.hasKeys && { keys: keys.length, doors: keys.reduce((sum, { doors }) => sum + doors.length, 0) }),
  };
  return Object.entries(counts) as [Part, number][];
}

function asJson(maze: Maze, statistics: Statistics, difficulty: Difficulty | null): string {
  const { shape, width, height } = maze;
  const { score = null, ...parts } = difficulty ?? {};
  return JSON.stringify({
    ...{ shape, width, height, ...Object.fromEntries(partsOf(maze)), ...statistics },
    longestPathIsExact: statistics.loops === 0,
    difficulty: score,
    difficultyParts: difficulty && parts,
  });
}

function asText(maze: Maze, statistics: Statistics, difficulty: Difficulty | null): string[] {
  const { open, deadEnds, junctions, loops, regions, longestPath, solutionMoves } = statistics;
  const board = boardOf(maze);
  const { shape, width, height } = maze;
  const units = statsText.units({ shape });
  const all = board.grid.size - board.count(MASKED);
  const ofOpen = (part: number): string =>
    open === 0 ? "" : statsText.ofOpen({ share: formatPercent(part / open, 1), units });
  const rows = [
    ...partsOf(maze).map(([part, count]) => [statsText[part](), formatNumber(count), ""]),
    [
      statsText.open({ units }),
      formatNumber(open),
      statsText.ofAll({ share: formatPercent(open / Math.max(all, 1), 1), count: all, units }),
    ],
    [statsText.deadEnds(), formatNumber(deadEnds), ofOpen(deadEnds)],
    [statsText.junctions(), formatNumber(junctions), ofOpen(junctions)],
    [statsText.loops(), formatNumber(loops), ""],
    [statsText.regions(), formatNumber(regions), ""],
    [statsText.longestPath(), formatNumber(longestPath), loops === 0 ? statsText.moves() : statsText.movesOrMore()],
    solutionMoves === null
      ? [statsText.solution(), statsText.none(), statsText.noRoute()]
      : [
          statsText.solution(),
          formatNumber(solutionMoves),
          // A route that fetches keys passes some positions twice.
          board.hasKeys ? statsText.movesWithKeys() : statsText.movesThrough({ part: ofOpen(solutionMoves + 1) }),
        ],
    ...(difficulty === null ? [] : difficultyRows(difficulty)),
  ];
  const size = shape === "circle" ? statsText.rings({ rings: height }) : `${board.floors?.width ?? width}x${height}`;
  return [statsText.title({ shape, size }), "", ...table(rows, [0, 2])];
}

function difficultyRows({ score, solutionGlances, wastedGlances, decisions, wrongTurnCost }: Difficulty): string[][] {
  return [
    [statsText.difficulty(), formatNumber(score, 0), statsText.glances()],
    [`  ${statsText.solution()}`, formatNumber(solutionGlances, 0), statsText.glancesAlong()],
    [`  ${statsText.wasted()}`, formatNumber(wastedGlances, 0), statsText.glancesWasted()],
    [`  ${statsText.decisions()}`, formatNumber(decisions), statsText.decisionPlaces()],
    [`  ${statsText.wrongTurn()}`, formatNumber(wrongTurnCost, 1), statsText.glancesBehind()],
  ];
}
