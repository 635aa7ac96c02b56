import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { Argument, Command } from "commander";
import { type BenchMap, loadMap } from "./maps.ts";
import { geometricMean } from "./measure.ts";
import { STAND_INS } from "./stand-in-maps.ts";
import { crowd } from "./suites/crowd.ts";
import { generation } from "./suites/generation.ts";
import { withDiagonals, withoutDiagonals } from "./suites/queries.ts";
import type { Findings, Suite } from "./suites/suite.ts";
import { figure, printTable } from "./table.ts";

const SUITES: Readonly<Record<string, Suite>> = {
  diagonal: withDiagonals,
  straight: withoutDiagonals,
  crowd,
  generation,
};

const command = new Command("pnpm bench")
  .description("Times Bearings beside its peers. Maps come from $BEARINGS_DATA/movingai, or are generated.")
  .addArgument(new Argument("[suites...]", "the parts to run (default: all)").choices(Object.keys(SUITES)))
  .option("--maps <names...>", "Moving AI maps, by name", Object.keys(STAND_INS))
  .option("--trips <count>", "queries on each map", Number, 24)
  .parse();
const options = command.opts<{ maps: string[]; trips: number }>();
if (!Number.isInteger(options.trips) || options.trips < 1) command.error("--trips must be a whole number above 0");

let loaded: BenchMap[] | undefined;
function maps(): BenchMap[] {
  const { BEARINGS_DATA: data, INIT_CWD: typedIn = "." } = process.env;
  const folder = data ? join(resolve(typedIn, data), "movingai") : undefined;
  if (folder === undefined && loaded === undefined)
    console.error("BEARINGS_DATA is not set, so the maps are generated.");
  loaded ??= options.maps.map((name) => loadMap(name, folder, options.trips));
  return loaded;
}

function summarise(findings: readonly Findings[]): void {
  printTable("Times as fast as the peer", [
    ["work", "against", "geometric mean", "worst map", "best map"],
    ...findings
      .flatMap(({ ratios }) => ratios)
      .map(({ work, against, ratios }) => [
        work,
        against,
        ...[geometricMean(ratios), Math.min(...ratios), Math.max(...ratios)].map((ratio) => `${figure(ratio)}x`),
      ]),
  ]);
  const wrong = findings.flatMap((finding) => [...(finding.wrong ?? [])]).filter(([, count]) => count > 0);
  console.log(wrong.length === 0 ? "\nNo route was wrong." : "");
  for (const [name, count] of wrong) console.log(`${name} gave ${count} routes that were not shortest.`);
  if (wrong.some(([name]) => name.startsWith("Bearings"))) process.exitCode = 1;
}

console.log(`# Node ${process.versions.node}, ${cpus()[0]?.model}`);
const findings: Findings[] = [];
for (const name of command.args.length > 0 ? command.args : Object.keys(SUITES))
  findings.push(await SUITES[name](maps));
summarise(findings);
