import { BearingsError, type DiagonalRule, type SolverName } from "@bearings/core";
import { type AnyGeneratorName, recipeOfCode, shapeFor } from "@bearings/core/internal/generate";
import { fileText } from "@bearings/messages/files";
import { gameCommandText } from "@bearings/messages/game-commands";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import type { Command } from "commander";
import { diagonalsFlag, generatorsFlag, solversFlag } from "../options/algorithm-flags.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { type GenerateFlags, generateFlags, generateOptions, randomSeed } from "../options/generate-flags.ts";
import { openReading } from "../options/maze-argument.ts";
import { checkMazeFlags, openOrGenerate } from "../options/maze-or-flags.ts";
import { type ReadFlags, readFlags } from "../options/read-flags.ts";
import { speedFlag } from "../options/speed-flag.ts";
import { raceSize } from "../screens/watch/panels.ts";
import type { Plan } from "../screens/watch/plan.ts";
import { checkDrawable } from "../terminal/check-drawable.ts";
import { requireTerminal } from "../terminal/require-terminal.ts";

interface WatchFlags extends Omit<GenerateFlags, "generator">, ReadFlags, GlobalFlags {
  readonly generator?: AnyGeneratorName[];
  readonly solver?: SolverName[];
  readonly diagonals?: DiagonalRule;
  readonly speed?: number;
}

export function addWatch(program: Command): void {
  const command = defineCommand(program, {
    name: "watch",
    summary: gameCommandText.watch(),
    flags: {
      [gameCommandText.watchingHeading()]: {
        solver: solversFlag(gameCommandText.oneOrSeveral()),
        diagonals: diagonalsFlag(),
        speed: speedFlag(),
      },
      [mazeFlagText.newMazeHeading()]: {
        ...generateFlags(),
        generator: generatorsFlag(gameCommandText.oneOrSeveral()),
      },
      [mazeFlagText.readingHeading()]: readFlags(),
    },
    examples: [
      "bearings watch --generator prim --solver astar",
      "bearings watch --solver bfs,astar,dfs --braid 0.3",
      "bearings watch --generator backtracker,prim",
    ],
  });
  command.argument("[maze]", fileText.maze()).action(async (source: string | undefined) => {
    const flags = command.optsWithGlobals<WatchFlags>();
    const plan = await planFor(source, flags);
    const keyboard = requireTerminal("watch", source, gameCommandText.insteadOfWatch());
    const [{ runScreens }, { WatchScreen }] = await Promise.all([
      import("../screens/run-screens.ts"),
      import("../screens/watch/watch-screen.ts"),
    ]);
    await runScreens(keyboard, flags.charset, (host) => new WatchScreen(host, plan, flags.speed));
  });
}

async function planFor(source: string | undefined, flags: WatchFlags): Promise<Plan> {
  const { generator: generators = [undefined], solver: solvers, ...rest } = flags;
  const { difficulty, diagonals, from, to } = flags;
  checkMazeFlags(source, flags);
  if (generators.length > 1 && (solvers || diagonals || from || to)) {
    throw new BearingsError("unsupported", gameCommandText.generatorRace());
  }
  if (source !== undefined) {
    const { maze, diagonals: rule } = await openReading(source, rest);
    checkDrawable(maze.shape);
    return { recipes: maze.code === undefined ? [] : [recipeOfCode(maze.code)], maze, solvers, diagonals: rule };
  }

  const { seed = String(randomSeed()) } = flags;
  const shape = shapeFor({ shape: flags.shape, weave: flags.weave });
  checkDrawable(shape);
  const lanes = Math.max(generators.length, solvers?.length ?? 1);
  // A seed must give one maze everywhere, so with a seed the size does not follow the window.
  const { columns = 80, rows = 24 } = flags.seed === undefined ? process.stdout : {};
  const size = flags.size ?? (lanes > 1 ? raceSize(lanes, shape, { columns, rows }) : undefined);
  const each = generators.map((name) => ({ ...rest, generator: name, seed, size }));
  const recipes = await Promise.all(each.map(generateOptions));
  const maze = from || to ? await openOrGenerate(undefined, each[0]) : undefined;
  return { recipes, difficulty, maze, solvers, diagonals };
}
