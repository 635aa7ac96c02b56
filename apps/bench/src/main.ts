import { cpus } from "node:os";
import { resolve } from "node:path";
import { Argument, Command } from "commander";
import { type BenchMap, loadMap } from "./maps.ts";
import { geometricMean } from "./measure.ts";
import { agents } from "./suites/agents.ts";
import { anyAngle } from "./suites/any-angle.ts";
import { army } from "./suites/army.ts";
import { crowds } from "./suites/crowds.ts";
import { cuts } from "./suites/cuts.ts";
import { fieldRepair } from "./suites/field-repair.ts";
import { generation } from "./suites/generation.ts";
import { hugeMaps } from "./suites/huge-maps.ts";
import { buildings, doors, terrain, walledIn } from "./suites/living-maps.ts";
import { queryOptions } from "./suites/options.ts";
import { sight } from "./suites/sight.ts";
import { indexes, smallMaps, withDiagonals, withoutDiagonals } from "./suites/still-maps.ts";
import type { Ratio, Settings, Suite } from "./suites/suite.ts";
import { figure, printTable } from "./table.ts";

const SUITES: Readonly<Record<string, Suite>> = {
  terrain,
  buildings,
  army,
  huge: hugeMaps,
  options: queryOptions,
  doors,
  "walled-in": walledIn,
  field: fieldRepair,
  diagonal: withDiagonals,
  straight: withoutDiagonals,
  index: indexes,
  small: smallMaps,
  generation,
  crowd: crowds,
  "any-angle": anyAngle,
  agents,
  sight,
  cuts,
};

const command = new Command("pnpm bench")
  .description("Times Bearings beside its peers. Maps come from $BEARINGS_DATA, or are generated.")
  .addArgument(new Argument("[suites...]", "the parts to run (default: all)").choices(Object.keys(SUITES)))
  .option("--maps <names...>", "other Moving AI maps, by name; NAME@64 is the 64x64 tiles in a map's middle")
  .option("--trips <count>", "queries on each map", Number, 100)
  .parse();
const options = command.opts<{ maps?: string[]; trips: number }>();
if (!Number.isInteger(options.trips) || options.trips < 1) command.error("--trips must be a whole number above 0");

const { BEARINGS_DATA, INIT_CWD: typedIn = "." } = process.env;
const data = BEARINGS_DATA ? resolve(typedIn, BEARINGS_DATA) : undefined;
if (data === undefined) console.error("BEARINGS_DATA is not set, so the maps are generated.");
const settings: Settings = {
  maps: (usual: readonly string[]): BenchMap[] => (options.maps ?? usual).map((name) => loadMap(name, data)),
  trips: options.trips,
};

console.log(`# Node ${process.versions.node}, ${cpus()[0]?.model}`);
const summary: Ratio[] = [];
for (const name of command.args.length > 0 ? command.args : Object.keys(SUITES))
  summary.push(...(await SUITES[name](settings)));
if (summary.length > 0)
  printTable("Times as fast as the peer", [
    ["work", "against", "geometric mean", "worst map", "best map"],
    ...summary.map(({ work, against, ratios }) => [
      work,
      against,
      ...[geometricMean(ratios), Math.min(...ratios), Math.max(...ratios)].map((ratio) => `${figure(ratio)}x`),
    ]),
  ]);
