import { type DiagonalRule, type GeneratorName, generate, type Maze, type SolverName } from "@bearings/core";
import { GENERATOR_NAMES, generatorTakes, type Recipe, recipeFor } from "@bearings/core/internal/generate";
import { moveEnds } from "@bearings/formats";
import { commandText } from "@bearings/messages/command";
import { compareText } from "@bearings/messages/compare";
import { termOf } from "@bearings/messages/facts/terms";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import { studentText } from "@bearings/messages/student";
import { type Command, Option } from "commander";
import { compareGenerators } from "../compare/compare-generators.ts";
import { compareSolvers } from "../compare/compare-solvers.ts";
import type { ComparedProgram } from "../compare/compared-program.ts";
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
import { operandsOf, type WatchedFlags, watchedFlags } from "../options/watched-flags.ts";
import { resolveCharset } from "../terminal/charset.ts";
import { asResult } from "../terminal/language.ts";
import { checkSizesFlags, compareSizes, type SizesFlags, type Study, sizesFlags } from "./compare-sizes.ts";

interface CompareFlags extends Omit<GenerateFlags, "generator">, SizesFlags, GlobalFlags {
  readonly runs?: number;
}

interface SolversFlags extends CompareFlags, GenerateFlags, ReadFlags, WatchedFlags {
  readonly solver?: SolverName[];
  readonly diagonals?: DiagonalRule;
}

const DEFAULT_RUNS = 100;

const runsFlag = (): Option =>
  new Option("--runs <n>", compareText.runs({ runs: DEFAULT_RUNS })).argParser(whole("--runs", 1, 10_000_000));

/** Picking mazes by difficulty would bias what is measured, so that flag is left out. */
function mazeFlags(): Record<string, Option> {
  const { difficulty: _difficulty, ...flags }: Record<string, Option> = generateFlags();
  return { runs: runsFlag(), ...flags, seed: new Option("--seed <text>", compareText.seed()) };
}

const outputFlags = (): Record<string, Option> => ({
  json: new Option("--json", compareText.json()).conflicts("csv"),
  csv: new Option("--csv", compareText.csv()),
});

export function addCompare(program: Command): void {
  const compare = defineCommand(program, {
    name: "compare",
    summary: compareText.compare(),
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
    summary: compareText.generators(),
    flags: {
      [compareText.mazesHeading()]: { ...mazeFlags(), generator: generatorsFlag(compareText.field()) },
      [mazeFlagText.outputHeading()]: outputFlags(),
      [compareText.sizesHeading()]: sizesFlags("steps"),
    },
    examples: [
      "bearings compare generators --shape square --size 100 --runs 20 --csv",
      "bearings compare generators --sizes 11,21,41 --runs 10 --log -o plot.svg",
    ],
  });
  command.action(async () => {
    const { generator: asked, ...flags } = command.optsWithGlobals<CompareFlags & { generator?: GeneratorName[] }>();
    const { runs = DEFAULT_RUNS } = flags;
    await checkSizesFlags(flags);
    const recipe = await recipeOf(flags);
    const names = asked ?? GENERATOR_NAMES.filter((name) => generatorTakes(name, recipe.shape, Boolean(recipe.mask)));
    await compareNewMazes(recipe, flags, {
      compare: (each) => compareGenerators(names, each, runs, flags.sizes !== undefined),
      subject: (size) => compareText.byEach({ mazes: describe(recipe, runs, size) }),
      setting: { runs, ...recipe, generator: undefined, mask: flags.mask },
    });
  });
}

function addSolvers(compare: Command): void {
  const command = defineCommand(compare, {
    name: "solvers",
    summary: compareText.solvers(),
    flags: {
      [compareText.solversHeading()]: { solver: solversFlag(compareText.field()), diagonals: diagonalsFlag() },
      [compareText.mazesHeading()]: mazeFlags(),
      [studentText.heading()]: watchedFlags(),
      [mazeFlagText.readingHeading()]: readFlags(),
      [mazeFlagText.outputHeading()]: outputFlags(),
      [compareText.sizesHeading()]: sizesFlags("visited"),
    },
    examples: [
      "bearings compare solvers --sizes 11,21,41 -o plot.svg",
      "bearings compare solvers --solver bfs,astar --generator prim --size 41 --runs 1000",
      "bearings compare solvers mazes/*.txt --csv",
      "bearings compare solvers --exercise acwing-844 --source maze.c --solver bfs,astar --sizes 10,20,40 -o plot.png",
    ],
  });
  command.argument("[mazes...]", compareText.mazes());
  command.usage("[options] [mazes...] [-- command...]").action(async () => {
    const flags = command.optsWithGlobals<SolversFlags>();
    const { mazes, words, hasProgram } = await operandsOf(command, flags, Infinity);
    checkMazeFlags(mazes[0], flags, hasProgram);
    await checkSizesFlags(flags);
    if (mazes.length > 0) {
      refuseFlags(flags, { runs: runsFlag() }, compareText.runsNeedsNewMazes());
      refuseFlags(flags, sizesFlags(""), compareText.sizesNeedsNewMazes());
    }
    const program = hasProgram
      ? await (await import("../compare/compared-program.ts")).ComparedProgram.open(words, flags)
      : undefined;
    if (hasProgram && program === undefined) return;
    await (mazes.length > 0 ? solveGivenMazes(mazes, flags, program) : solveNewMazes(flags, program));
    program?.report();
  });
}

async function solveGivenMazes(
  sources: readonly string[],
  flags: SolversFlags,
  program?: ComparedProgram,
): Promise<void> {
  const { solver: solvers, diagonals = "never" } = flags;
  const runs = sources.length;
  const comparison = await compareSolvers({
    ...{ count: runs, solvers, diagonals, program },
    mazeAt: (index) => program?.openMaze(sources[index]) ?? openMaze(sources[index], flags),
    nameAt: (index) => nameOf(sources[index]),
  });
  await report(comparison, flags, () => compareText.given({ runs }), { runs, mazes: sources, diagonals });
}

async function solveNewMazes(flags: SolversFlags, program?: ComparedProgram): Promise<void> {
  const { runs = DEFAULT_RUNS, diagonals = "never", from, to, size } = flags;
  const usual = await recipeOf(program ? { ...flags, size: undefined } : flags);
  const recipe = program ? { ...usual, ...(size ?? program.sizeFor(usual)) } : usual;
  let solvers = flags.solver;
  await compareNewMazes(recipe, flags, {
    async compare(each: Recipe): Promise<Comparison> {
      const mazeAt = (index: number): Maze => {
        const seeded = { ...each, seed: each.seed + index };
        return program?.makeMaze(seeded) ?? moveEnds(generate(seeded), { from, to });
      };
      const comparison = await compareSolvers({ count: runs, mazeAt, solvers, diagonals, program });
      // A solver is left out once, not at every size.
      solvers = comparison.names.filter((name) => name !== program?.name) as SolverName[];
      return comparison;
    },
    takesAnySize: program !== undefined,
    subject: (side) => compareText.by({ mazes: describe(recipe, runs, side), generator: termOf(recipe.generator) }),
    setting: { runs, ...recipe, mask: flags.mask, diagonals },
  });
}

async function compareNewMazes(recipe: Recipe, flags: CompareFlags, study: Study): Promise<void> {
  if (flags.sizes !== undefined) return compareSizes(recipe, flags, study);
  const { shape, width, height } = recipe;
  const size = (): string => (shape === "circle" ? compareText.rings({ count: height }) : `${width}x${height}`);
  await report(await study.compare(recipe), flags, () => study.subject(size()), study.setting);
}

async function recipeOf(flags: GenerateFlags): Promise<Recipe> {
  return recipeFor(await generateOptions({ seed: "1", ...flags }));
}

function describe({ shape, mask, braid, seed }: Recipe, runs: number, size: string): string {
  return compareText.newMazes({
    runs,
    isMasked: mask !== undefined,
    isBraided: braid > 0,
    shape: termOf(shape),
    size,
    seed,
  });
}

async function report(
  comparison: Comparison,
  flags: CompareFlags,
  subject: () => string,
  setting: object,
): Promise<void> {
  if (flags.json) return printLines([asJson(comparison, setting)]);
  if (flags.csv) return printLines(asCsv(comparison));
  return printLines(
    asResult(() => [subject(), compareText.legend(), ...asCharts(comparison, resolveCharset(flags.charset))]),
  );
}
