import { BearingsError, type DiagonalRule, type SolverName } from "@bearings/core";
import { type AnyGeneratorName, recipeOfCode, shapeFor } from "@bearings/core/internal/generate";
import { fileText } from "@bearings/messages/files";
import { gameCommandText } from "@bearings/messages/game-commands";
import { lessonText } from "@bearings/messages/lesson";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import { studentText } from "@bearings/messages/student";
import { hasTextForm } from "@bearings/render-ascii";
import { type Command, Option } from "commander";
import { usage } from "../io/failure.ts";
import { checkDestination } from "../io/output.ts";
import { diagonalsFlag, generatorsFlag, solversFlag } from "../options/algorithm-flags.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { type GenerateFlags, generateFlags, generateOptions, randomSeed } from "../options/generate-flags.ts";
import { refuseFlags } from "../options/given-flags.ts";
import { checkMazeFlags, openOrGenerate } from "../options/maze-or-flags.ts";
import { wallWidthFlag } from "../options/page-flags.ts";
import { choice, whole } from "../options/parsers.ts";
import { type ReadFlags, readFlags } from "../options/read-flags.ts";
import { speedFlag } from "../options/speed-flag.ts";
import { generatorTaskFlags, operandsOf, type WatchedFlags, watchedFlags } from "../options/watched-flags.ts";
import { raceSize } from "../screens/watch/panels.ts";
import type { Plan } from "../screens/watch/plan.ts";
import { checkDrawable } from "../terminal/check-drawable.ts";
import { requireTerminal } from "../terminal/require-terminal.ts";
import type { GifFlags } from "./watch-files.ts";

export interface WatchFlags
  extends Omit<GenerateFlags, "generator">,
    ReadFlags,
    WatchedFlags,
    GlobalFlags,
    Partial<GifFlags> {
  readonly generator?: AnyGeneratorName[];
  readonly solver?: SolverName[];
  readonly diagonals?: DiagonalRule;
}

const gifFlags = (): Record<string, Option> => ({
  output: new Option("-o, --output <file>", lessonText.output()),
  stage: new Option("--stage <name>", lessonText.stage()).argParser(choice("stage", ["carve", "search"])),
  pixels: new Option("--pixels <n>", lessonText.pixels()).argParser(whole("--pixels", 200, 2000)),
  wallWidth: wallWidthFlag(),
});

const isRunName = (output: string): boolean => /\.json$/i.test(output);

async function checkOutputFlags(flags: WatchFlags, hasProgram: boolean): Promise<void> {
  const { output } = flags;
  const { stage, pixels, wallWidth } = gifFlags();
  if (output === undefined || (hasProgram && isRunName(output)))
    refuseFlags(flags, { stage, pixels, wallWidth }, lessonText.needsGif());
  else if (output === "-" ? process.stdout.isTTY : !/\.gif$/i.test(output))
    throw usage(lessonText.onlyGif({ file: output }));
  await checkDestination(output);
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
      [lessonText.gifHeading()]: gifFlags(),
      [mazeFlagText.newMazeHeading()]: {
        ...generateFlags(),
        generator: generatorsFlag(gameCommandText.oneOrSeveral()),
      },
      [studentText.heading()]: { ...watchedFlags(), ...generatorTaskFlags() },
      [mazeFlagText.readingHeading()]: readFlags(),
    },
    examples: [
      "bearings watch --generator prim --solver astar",
      "bearings watch --solver bfs,astar,dfs --braid 0.3",
      "bearings watch --generator backtracker,prim",
      "bearings watch --solver astar --braid 0.3 --stage search -o search.gif",
      "bearings watch --exercise acwing-844 --source maze.c --solver bfs --braid 0.5",
      "bearings watch --task generate --size 21x11 --source make-maze.py -o run.json",
    ],
  });
  command.argument("[maze]", fileText.maze()).argument("[command...]", studentText.watchedCommand());
  command.usage("[options] [maze] [-- command...]").action(async () => {
    const flags = command.optsWithGlobals<WatchFlags>();
    const { output } = flags;
    const { mazes, words, hasProgram } = await operandsOf(command, flags, flags.task === "generate" ? 0 : 1);
    const [source] = mazes as (string | undefined)[];
    await checkOutputFlags(flags, hasProgram);
    const plan = hasProgram
      ? await (await import("./watch-program.ts")).programPlan(source, words, flags)
      : await planFor(source, flags);
    if (plan === undefined) return;
    if (output !== undefined) {
      const { writeGif, writeRunFile } = await import("./watch-files.ts");
      return isRunName(output) ? writeRunFile(plan, output) : writeGif(plan, { ...flags, output });
    }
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
  const isOnScreen = flags.output === undefined;
  checkMazeFlags(source, flags);
  if (generators.length > 1 && (solvers || diagonals || from || to)) {
    throw new BearingsError("unsupported", gameCommandText.generatorRace());
  }
  if (source !== undefined) {
    const { openMazeOrRun } = await import("./watch-run.ts");
    const { maze, diagonals: rule, runPlan } = await openMazeOrRun(source, flags);
    if (isOnScreen) checkDrawable(maze.shape);
    if (runPlan !== undefined) return runPlan;
    return { recipes: maze.code === undefined ? [] : [recipeOfCode(maze.code)], maze, solvers, diagonals: rule };
  }

  const { seed = String(randomSeed()) } = flags;
  const shape = shapeFor({ shape: flags.shape, weave: flags.weave });
  if (isOnScreen) checkDrawable(shape);
  const lanes = Math.max(generators.length, solvers?.length ?? 1);
  // A seed must give one maze everywhere, so with a seed the size does not follow the window.
  const { columns = 80, rows = 24 } = flags.seed === undefined && isOnScreen ? process.stdout : {};
  const size = flags.size ?? (lanes > 1 && hasTextForm(shape) ? raceSize(lanes, shape, { columns, rows }) : undefined);
  const each = generators.map((name) => ({ ...rest, generator: name, seed, size }));
  const recipes = await Promise.all(each.map(generateOptions));
  const maze = from || to ? await openOrGenerate(undefined, each[0]) : undefined;
  return { recipes, difficulty, maze, solvers, diagonals };
}
