import { type Recipe, recipeFor } from "@bearings/core/internal/generate";
import type { Size } from "@bearings/core/internal/maze";
import { compareText } from "@bearings/messages/compare";
import { lessonText } from "@bearings/messages/lesson";
import { Option } from "commander";
import type { Comparison } from "../compare/comparison.ts";
import type { Plot } from "../compare/plot.ts";
import { metricNamed, seriesAsCsv, seriesAsJson, seriesAsPlot, seriesAsTables } from "../compare/report-series.ts";
import { type Series, sideOf, sizeText } from "../compare/series.ts";
import { say, usage } from "../io/failure.ts";
import { checkDestination, printLines, writeOutput } from "../io/output.ts";
import { refuseFlags } from "../options/given-flags.ts";
import { itemsOf, size } from "../options/parsers.ts";
import { asResult } from "../terminal/language.ts";

export interface SizesFlags {
  readonly sizes?: readonly Size[];
  readonly output?: string;
  readonly metric?: string;
  readonly log?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export const sizesFlags = (work: string): Record<"sizes" | "output" | "metric" | "log", Option> => ({
  sizes: new Option("--sizes <list>", compareText.sizes()).argParser(sizeList).conflicts("size"),
  output: new Option("-o, --output <file>", compareText.output()),
  metric: new Option("--metric <name>", compareText.metric({ work })),
  log: new Option("--log", compareText.log()),
});

function sizeList(text: string): Size[] {
  const sizes = new Map(
    itemsOf(text)
      .map((part) => size(part, "--sizes"))
      .map((each) => [sizeText(each), each]),
  );
  return [...sizes.values()].sort((a, b) => sideOf(a) - sideOf(b));
}

/** Refuses a flag that is given without the one that it needs, and a file that cannot be written. */
export async function checkSizesFlags(flags: SizesFlags): Promise<void> {
  const { output, metric, log } = sizesFlags("");
  if (flags.sizes === undefined) refuseFlags(flags, { output, metric, log }, compareText.needsSizes());
  if (flags.output === undefined) refuseFlags(flags, { metric, log }, compareText.needsPlot());
  else if (!/\.(svg|png|pdf)$/i.test(flags.output)) throw usage(compareText.notPlotFile({ file: flags.output }));
  await checkDestination(flags.output);
}

export interface Study {
  /** Compares the algorithms on the mazes of a recipe. */
  compare(recipe: Recipe): Comparison | Promise<Comparison>;
  /** Describes what was run, given the sizes. */
  subject(sizes: string): string;
  /** Whether the comparison also accepts sizes that a recipe would refuse, such as even ones. */
  readonly takesAnySize?: boolean;
  /** What was run, for JSON. */
  readonly setting: object;
}

/** Runs a comparison at each size, prints the figures and, if asked, plots one of them. */
export async function compareSizes(recipe: Recipe, flags: SizesFlags, study: Study): Promise<void> {
  const recipes = (flags.sizes ?? [])
    .map((each) => ({ ...recipe, ...each }))
    .map((each) => (study.takesAnySize ? each : recipeFor(each)));
  const series = [];
  for (const each of recipes) {
    const comparison = await study.compare(each);
    // A mistyped metric is refused after the smallest size, not after all of them.
    metricNamed(comparison.metrics, flags.metric);
    series.push({ size: { width: each.width, height: each.height }, comparison });
  }
  await reportSeries(series, recipe, flags, study);
}

async function reportSeries(series: Series, { shape }: Recipe, flags: SizesFlags, study: Study): Promise<void> {
  const { output, log = false } = flags;
  const subject = (): string => study.subject(compareText.eachSize());
  if (output !== undefined) {
    const { plotFile } = await import("../compare/plot-files.ts");
    const metric = metricNamed(series[0].comparison.metrics, flags.metric);
    const plot = (): Plot => seriesAsPlot(series, metric, subject(), compareText.sizeAxis({ shape }), log);
    await writeOutput(output, await plotFile(output, plot));
    say(lessonText.wrote({ file: output }));
  }
  if (flags.json) return printLines([seriesAsJson(series, { ...study.setting, width: undefined, height: undefined })]);
  if (flags.csv) return printLines(seriesAsCsv(series));
  return printLines(asResult(() => [subject(), compareText.means(), ...seriesAsTables(series)]));
}
