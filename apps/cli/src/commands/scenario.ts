import { prepare, type SolveResult, type SolverName, solve } from "@bearings/core";
import { readMovingAi, readScenarios, SCENARIO_TOLERANCE } from "@bearings/formats";
import { formatNumber } from "@bearings/messages";
import { progressText } from "@bearings/messages/progress";
import { scenarioText } from "@bearings/messages/scenario";
import { type Command, Option } from "commander";
import { EXIT_NO_ROUTE } from "../io/failure.ts";
import { readInput } from "../io/files.ts";
import { printLines } from "../io/output.ts";
import { Progress } from "../io/progress.ts";
import { checkFit, mapBeside } from "../io/scenario-files.ts";
import { solverFlag } from "../options/algorithm-flags.ts";
import { defineCommand } from "../options/define-command.ts";
import { asResult } from "../terminal/language.ts";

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
  /** The time spent searching, without reading or preparing. */
  readonly milliseconds: number;
}

const MOST_LISTED = 10;

export function addScenario(program: Command): void {
  const flags: Record<keyof ScenarioFlags, Option> = {
    solver: solverFlag(),
    prepare: new Option("--prepare", scenarioText.prepare()).conflicts("solver"),
    map: new Option("--map <file>", scenarioText.map()),
    json: new Option("--json", scenarioText.json()),
  };
  defineCommand(program, {
    name: "scenario",
    summary: scenarioText.summary(),
    flags: { [scenarioText.heading()]: flags },
    examples: ["bearings scenario arena.map.scen --solver jps", "bearings scenario arena.map.scen --prepare --json"],
  })
    .argument("<file>", scenarioText.file())
    .action(async (file: string, given: ScenarioFlags): Promise<void> => {
      const report = await runScenarios(file, given);
      if (report.wrong.length > 0) process.exitCode = EXIT_NO_ROUTE;
      await printLines(given.json ? [JSON.stringify(report)] : asResult(() => describe(report)));
    });
}

async function runScenarios(file: string, flags: ScenarioFlags): Promise<Report> {
  const scenarios = await readInput(file, readScenarios);
  const progress = new Progress(progressText.solving());
  const wrong: Report["wrong"][number][] = [];
  let [done, visited, milliseconds] = [0, 0, 0];
  try {
    for (const map of new Set(scenarios.map((scenario) => scenario.map))) {
      const maze = await readInput(flags.map ?? mapBeside(file, map, "scenario"), readMovingAi);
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

function describe({ scenarios, wrong, visited, milliseconds }: Report): string[] {
  const lines = wrong.slice(0, MOST_LISTED).map(({ line, status, cost, published }) => {
    return scenarioText.wrong({ line, found: status === "found" ? Number(cost.toFixed(5)) : status, published });
  });
  if (wrong.length > MOST_LISTED) lines.push(scenarioText.more({ count: wrong.length - MOST_LISTED }));
  const each = {
    visited: formatNumber(visited / scenarios, 0),
    microseconds: formatNumber((1000 * milliseconds) / scenarios, 0),
  };
  return [...lines, scenarioText.total({ right: scenarios - wrong.length, all: scenarios, ...each })];
}
