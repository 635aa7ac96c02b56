import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { BearingsError, type Maze, prepare, type SolveResult, type SolverName, solve } from "@bearings/core";
import { number } from "@bearings/core/internal/run";
import { readMovingAi, readScenarios, SCENARIO_TOLERANCE, type Scenario } from "@bearings/formats";
import { type Command, Option } from "commander";
import { EXIT_NO_ROUTE } from "../io/failure.ts";
import { nameOf, readInput } from "../io/files.ts";
import { printLines } from "../io/output.ts";
import { Progress } from "../io/progress.ts";
import { solverFlag } from "../options/algorithm-flags.ts";
import { defineCommand } from "../options/define-command.ts";

interface ScenarioFlags {
  readonly solver?: SolverName;
  readonly prepare?: boolean;
  readonly map?: string;
  readonly json?: boolean;
}

interface Report {
  readonly scenarios: number;
  readonly wrong: readonly { line: number; status: SolveResult["status"]; cost: number; published: number }[];
  readonly visited: number;
  /** Searching alone, without reading or preparing. */
  readonly milliseconds: number;
}

const MOST_LISTED = 10;

export function addScenario(program: Command): void {
  const flags: Record<keyof ScenarioFlags, Option> = {
    solver: solverFlag(),
    prepare: new Option("--prepare", "build an index of each map, and answer from that").conflicts("solver"),
    map: new Option("--map <file>", "the map (default: the one that each line names, in the same folder)"),
    json: new Option("--json", "print the result as JSON: scenarios, wrong, visited, milliseconds"),
  };
  defineCommand(program, {
    name: "scenario",
    summary: "Run a Moving AI scenario file, and check every length",
    flags: { Scenario: flags },
    examples: ["bearings scenario arena.map.scen --solver jps", "bearings scenario arena.map.scen --prepare --json"],
  })
    .argument("<file>", "a .scen file, or - for standard input")
    .action(async (file: string, given: ScenarioFlags): Promise<void> => {
      const report = await runScenarios(file, given);
      if (report.wrong.length > 0) process.exitCode = EXIT_NO_ROUTE;
      await printLines(given.json ? [JSON.stringify(report)] : describe(report));
    });
}

const decoded = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

async function runScenarios(file: string, flags: ScenarioFlags): Promise<Report> {
  const scenarios = await readInput(file, (bytes) => readScenarios(decoded(bytes)));
  const progress = new Progress("Solving");
  const wrong: Report["wrong"][number][] = [];
  let [done, visited, milliseconds] = [0, 0, 0];
  try {
    for (const map of new Set(scenarios.map((scenario) => scenario.map))) {
      const maze = await readInput(flags.map ?? mapBeside(file, map), (bytes) => readMovingAi(decoded(bytes)));
      const onThisMap = scenarios.filter((scenario) => scenario.map === map);
      for (const scenario of onThisMap) checkFit(file, scenario, maze);
      const planner = flags.prepare ? prepare(maze, { diagonals: "no-corners" }) : undefined;

      for (const { line, from, to, length } of onThisMap) {
        const query = { from, to, diagonals: "no-corners", path: "none" } as const;
        const began = performance.now();
        const { status, cost, ...work } = planner?.solve(query) ?? solve(maze, { ...query, solver: flags.solver });
        milliseconds += performance.now() - began;
        visited += work.visited;
        if (Math.abs(cost - length) > SCENARIO_TOLERANCE) wrong.push({ line, status, cost, published: length });
        progress.update(++done, scenarios.length);
      }
    }
  } finally {
    progress.end();
  }
  return { scenarios: scenarios.length, wrong, visited, milliseconds };
}

function mapBeside(file: string, map: string): string {
  const path = join(dirname(file), map);
  if (existsSync(path)) return path;
  throw new BearingsError(
    "bad-argument",
    `${nameOf(file)} needs the map ${path}, which is missing; name it with --map`,
  );
}

function checkFit(file: string, { line, width, height, from, to }: Scenario, maze: Maze): void {
  const refusal = (cause: string): BearingsError =>
    new BearingsError("bad-file", `${nameOf(file)}: line ${line} ${cause}`);
  if (width !== maze.width || height !== maze.height) {
    throw refusal(`is for a map of ${width}x${height}, but the map is ${maze.width}x${maze.height}`);
  }
  const outside = [from, to].find(({ x, y }) => x >= width || y >= height);
  if (outside !== undefined) throw refusal(`has ${outside.x},${outside.y}, which is outside the map`);
}

function describe({ scenarios, wrong, visited, milliseconds }: Report): string[] {
  const lines = wrong.slice(0, MOST_LISTED).map(({ line, status, cost, published }) => {
    return `line ${line}: ${status === "found" ? Number(cost.toFixed(5)) : status}, but the published length is ${published}`;
  });
  if (wrong.length > MOST_LISTED) lines.push(`and ${number(wrong.length - MOST_LISTED)} more; --json lists them all`);
  const each = `${number(visited / scenarios, 0)} visited and ${number((1000 * milliseconds) / scenarios, 0)} microseconds each`;
  return [...lines, `${number(scenarios - wrong.length)} of ${number(scenarios)} lengths are right; ${each}`];
}
