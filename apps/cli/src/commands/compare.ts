import { type DiagonalRule, type GeneratorName, generate, type Maze, type SolverName } from "@bearings/core";
import { GENERATOR_NAMES, generatorTakes, type Recipe, recipeFor } from "@bearings/core/internal/generate";
import { count } from "@bearings/core/internal/run";
import { moveEnds } from "@bearings/formats";
import { commandText } from "@bearings/messages/command";
import { type Command, Option } from "commander";
import { compareGenerators } from "../compare/compare-generators.ts";
import { compareSolvers } from "../compare/compare-solvers.ts";
import type { Comparison } from "../compare/comparison.ts";
import { asCharts, asCsv, asJson } from "../compare/report.ts";
import { nameOf } from "../io/files.ts";
import { printLines } from "../io/output.ts";
import { diagonalsFlag, generatorsFlag, solversFlag } from "../options/algorithm-flags.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { type GenerateFlags, generateFlags, generateOptions } from "../options/generate-flags.ts";
import { refuseFlags } from "../options/given-flags.ts";
import { openMaze } from "../options/maze-argument.ts";
import { checkMazeFlags } from "../options/maze-or-flags.ts";
import { whole } from "../options/parsers.ts";
import { type ReadFlags, readFlags } from "../options/read-flags.ts";
import { resolveCharset } from "../terminal/charset.ts";
import { sizeOf } from "../terminal/words.ts";

interface CompareFlags extends Omit<GenerateFlags, "generator">, GlobalFlags {
  readonly runs?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const DEFAULT_RUNS = 100;
const FIELD_HELP = "which to compare (default: all)";

const runsFlag = (): Option =>
  new Option("--runs <n>", `how many mazes, each with the next seed (default: ${DEFAULT_RUNS})`).argParser(
    whole("--runs", 1, 10_000_000),
  );

/** Picking mazes by difficulty would bias what is measured, so that flag is left out. */
function mazeFlags(): Record<string, Option> {
  const { difficulty: _difficulty, ...flags }: Record<string, Option> = generateFlags();
  return { runs: runsFlag(), ...flags, seed: new Option("--seed <text>", "the first seed (default: 1)") };
}

const outputFlags = (): Record<string, Option> => ({
  json: new Option("--json", "print count, mean, sd, min and max as JSON").conflicts("csv"),
  csv: new Option("--csv", "print mean and sd as CSV"),
});

export function addCompare(program: Command): void {
  const compare = defineCommand(program, {
    name: "compare",
    summary: "Measure generators or solvers over many mazes",
    flags: {},
    examples: ["bearings compare generators", "bearings compare solvers --size 41 --runs 1000"],
  });
  compare.helpCommand("help [command]", commandText.help());
  addGenerators(compare);
  addSolvers(compare);
}

function addGenerators(compare: Command): void {
  const command = defineCommand(compare, {
    name: "generators",
    summary: "Dead ends, junctions, route lengths, difficulty and time",
    flags: {
      Mazes: { ...mazeFlags(), generator: generatorsFlag(FIELD_HELP) },
      Output: outputFlags(),
    },
    examples: ["bearings compare generators --shape square --size 100 --runs 20 --csv"],
  });
  command.action(async () => {
    const { generator: asked, ...flags } = command.optsWithGlobals<CompareFlags & { generator?: GeneratorName[] }>();
    const { runs = DEFAULT_RUNS } = flags;
    const recipe = await recipeOf(flags);
    const names = asked ?? GENERATOR_NAMES.filter((name) => generatorTakes(name, recipe.shape, Boolean(recipe.mask)));
    const { generator: _generator, ...setting } = recipe;
    await report(compareGenerators(names, recipe, runs), flags, `${describe(recipe, runs)}, by each generator`, {
      runs,
      ...setting,
      mask: flags.mask,
    });
  });
}

function addSolvers(compare: Command): void {
  const command = defineCommand(compare, {
    name: "solvers",
    summary: "Positions visited, route lengths and time",
    flags: {
      Solvers: { solver: solversFlag(FIELD_HELP), diagonals: diagonalsFlag() },
      Mazes: mazeFlags(),
      Reading: readFlags(),
      Output: outputFlags(),
    },
    examples: [
      "bearings compare solvers --solver bfs,astar --generator prim --size 41 --runs 1000",
      "bearings compare solvers mazes/*.txt --csv",
    ],
  });
  command.argument("[mazes...]", "files or codes to solve, in place of new mazes").action(async (sources: string[]) => {
    type Flags = CompareFlags & GenerateFlags & ReadFlags & { solver?: SolverName[]; diagonals?: DiagonalRule };
    const flags = command.optsWithGlobals<Flags>();
    const { runs = DEFAULT_RUNS, solver: solvers, diagonals = "never", from, to } = flags;
    checkMazeFlags(sources[0], flags);
    if (sources.length > 0) {
      refuseFlags(flags, { runs: runsFlag() }, "counts new mazes, so it cannot go with a maze file or code");
      const comparison = await compareSolvers({
        count: sources.length,
        mazeAt: (index) => openMaze(sources[index], flags),
        nameAt: (index) => nameOf(sources[index]),
        solvers,
        diagonals,
      });
      await report(comparison, flags, `${count(sources.length, "maze")} as given`, {
        runs: sources.length,
        mazes: sources,
        diagonals,
      });
      return;
    }
    const recipe = await recipeOf(flags);
    const mazeAt = (index: number): Maze => moveEnds(generate({ ...recipe, seed: recipe.seed + index }), { from, to });
    const comparison = await compareSolvers({ count: runs, mazeAt, solvers, diagonals });
    await report(comparison, flags, `${describe(recipe, runs)}, by ${recipe.generator}`, {
      runs,
      ...recipe,
      mask: flags.mask,
      diagonals,
    });
  });
}

async function recipeOf(flags: GenerateFlags): Promise<Recipe> {
  return recipeFor(await generateOptions({ seed: "1", ...flags }));
}

function describe(recipe: Recipe, runs: number): string {
  const kind = [recipe.mask && "masked", recipe.braid > 0 && "braided", recipe.shape, "maze"].filter(Boolean).join(" ");
  return `${count(runs, kind)} of ${sizeOf(recipe)} from seed ${recipe.seed}`;
}

async function report(comparison: Comparison, flags: CompareFlags, subject: string, setting: object): Promise<void> {
  if (flags.json) return printLines([asJson(comparison, setting)]);
  if (flags.csv) return printLines(asCsv(comparison));
  return printLines([
    `${subject}.`,
    "Each figure is a mean with its standard deviation.",
    ...asCharts(comparison, resolveCharset(flags.charset)),
  ]);
}
