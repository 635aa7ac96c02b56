import {
  type DiagonalRule,
  type GeneratorName,
  generate,
  generators,
  type Maze,
  type SolverName,
} from "@bearings/core";
import { DIAGONAL_RULES, GENERATOR_NAMES, type Recipe, recipeFor, SOLVER_NAMES } from "@bearings/core/internal";
import { moveEnds } from "@bearings/formats";
import { type Command, Option } from "commander";
import { compareGenerators } from "../compare/compare-generators.ts";
import { compareSolvers } from "../compare/compare-solvers.ts";
import type { Comparison } from "../compare/comparison.ts";
import { asCharts, asCsv, asJson } from "../compare/report.ts";
import { printLines } from "../io/output.ts";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { type GenerateFlags, generateFlags, generateOptions } from "../options/generate-flags.ts";
import { refuseFlags } from "../options/given-flags.ts";
import { openMaze, type ReadFlags, readFlags } from "../options/maze-argument.ts";
import { checkMazeFlags } from "../options/maze-or-flags.ts";
import { choice, choices, whole } from "../options/parsers.ts";
import { resolveCharset } from "../terminal/charset.ts";
import { count } from "../terminal/words.ts";

interface CompareFlags extends Omit<GenerateFlags, "generator">, GlobalFlags {
  readonly runs?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const DEFAULT_RUNS = 100;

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
  addGenerators(compare);
  addSolvers(compare);
}

function addGenerators(compare: Command): void {
  const generator = new Option("--generator <names>", `which to compare (default: all): ${GENERATOR_NAMES.join(", ")}`);
  const command = defineCommand(compare, {
    name: "generators",
    summary: "Dead ends, junctions, route lengths, difficulty and time",
    flags: {
      Mazes: { ...mazeFlags(), generator: generator.argParser(choices("generator", GENERATOR_NAMES)) },
      Output: outputFlags(),
    },
    examples: ["bearings compare generators --shape square --size 100 --runs 20 --csv"],
  });
  command.action(async () => {
    const { generator: asked, ...flags } = command.optsWithGlobals<CompareFlags & { generator?: GeneratorName[] }>();
    const { runs = DEFAULT_RUNS } = flags;
    const recipe = await recipeOf(flags);
    const able = generators.filter(
      ({ supports }) => supports.shapes.includes(recipe.shape) && (supports.masks || !recipe.mask),
    );
    const names = asked ? [...new Set(asked)] : able.map(({ name }) => name);
    const { generator: _generator, mask: _mask, ...setting } = recipe;
    await report(compareGenerators(names, recipe, runs), flags, `${describe(recipe, runs)}, by each generator`, {
      runs,
      ...setting,
    });
  });
}

function addSolvers(compare: Command): void {
  const command = defineCommand(compare, {
    name: "solvers",
    summary: "Positions visited, route lengths and time",
    flags: {
      Solvers: {
        solver: new Option("--solver <names>", `which to compare (default: all): ${SOLVER_NAMES.join(", ")}`).argParser(
          choices("solver", SOLVER_NAMES),
        ),
        diagonals: new Option("--diagonals <rule>", DIAGONAL_RULES.join(", ")).argParser(
          choice("diagonal rule", DIAGONAL_RULES),
        ),
      },
      Mazes: mazeFlags(),
      "Reading MAZE": readFlags(),
      Output: outputFlags(),
    },
    examples: [
      "bearings compare solvers --solver bfs,astar --generator prim --size 41 --runs 1000",
      "bearings compare solvers mazes/*.txt --csv",
    ],
  });
  command.argument("[MAZE...]", "files or codes to solve, in place of new mazes").action(async (sources: string[]) => {
    type Flags = CompareFlags & GenerateFlags & ReadFlags & { solver?: SolverName[]; diagonals?: DiagonalRule };
    const flags = command.optsWithGlobals<Flags>();
    const { runs = DEFAULT_RUNS, solver, diagonals = "never", from, to } = flags;
    const solvers = solver && [...new Set(solver)];
    checkMazeFlags(sources[0], flags);
    if (sources.length > 0) {
      refuseFlags(flags, { runs: runsFlag() }, "counts new mazes, so it cannot go with a MAZE");
      const comparison = await compareSolvers({
        count: sources.length,
        mazeAt: (index) => openMaze(sources[index], flags),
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
    const { mask: _mask, ...setting } = recipe;
    const comparison = await compareSolvers({ count: runs, mazeAt, solvers, diagonals });
    await report(comparison, flags, `${describe(recipe, runs)}, by ${recipe.generator}`, {
      runs,
      ...setting,
      diagonals,
    });
  });
}

async function recipeOf(flags: GenerateFlags): Promise<Recipe> {
  return recipeFor(await generateOptions({ seed: "1", ...flags }));
}

function describe({ shape, width, height, seed, braid }: Recipe, runs: number): string {
  const size = shape === "circle" ? `${height} rings` : `${width}x${height}`;
  return `${count(runs, `${braid > 0 ? "braided " : ""}${shape} maze`)} of ${size} from seed ${seed}`;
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
