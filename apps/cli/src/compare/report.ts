import { formatNumber } from "@bearings/messages";
import { compareText } from "@bearings/messages/compare";
import type { Charset } from "@bearings/render-ascii";
import { stringify } from "csv-stringify/sync";
import { bar, table } from "../terminal/words.ts";
import type { Comparison, Metric } from "./comparison.ts";

const BAR_COLUMNS = 30;

export function resultsOf(comparison: Comparison): object[] {
  const { kind, names, metrics } = comparison;
  return names.map((name) => ({
    [kind]: name,
    ...Object.fromEntries(metrics.map(({ key }) => [key, comparison.summary(name, key)])),
  }));
}

/** A comparison as JSON. `setting` describes what was run. */
export const asJson = (comparison: Comparison, setting: object): string =>
  JSON.stringify({ ...setting, results: resultsOf(comparison) }, null, 2);

export const asCsv = (comparison: Comparison): string[] => csvLines(csvRows(comparison));

/** The name of a student's program may need quotes, and must not be read as a formula. */
export const csvLines = (rows: readonly (readonly string[])[]): string[] =>
  stringify(rows as string[][], { escape_formulas: true })
    .trimEnd()
    .split("\n");

/** A heading, and a row for each algorithm. */
export function csvRows(comparison: Comparison): string[][] {
  const { kind, names, metrics } = comparison;
  const heading = [kind, ...metrics.flatMap(({ key }) => [`${key}Mean`, `${key}Sd`])];
  const rowOf = (name: string): string[] => [
    name,
    ...metrics.flatMap(({ key }) => {
      const summary = comparison.summary(name, key);
      return summary === null ? ["", ""] : [summary.mean, summary.sd].map((value) => String(Number(value.toFixed(4))));
    }),
  ];
  return [heading, ...names.map(rowOf)];
}

/** A chart for each metric. One on which all algorithms agree takes a single line. */
export function asCharts(comparison: Comparison, charset: Charset): string[] {
  const chart = ({ key, title, decimals }: Metric): string[] => {
    const summaries = comparison.names.map((name) => comparison.summary(name, key));
    const plusMinus = charset === "utf8" ? "±" : "+-";
    const figures = summaries.map((summary) =>
      summary === null
        ? [compareText.none(), ""]
        : [formatNumber(summary.mean, decimals), `${plusMinus} ${formatNumber(summary.sd, decimals)}`],
    );
    const texts = new Set(figures.map((figure) => figure.join(" ").trim()));
    if (texts.size === 1 && summaries.length > 1)
      return ["", compareText.sameForAll({ title: title(), figure: [...texts][0] })];
    const most = Math.max(...summaries.map((summary) => summary?.mean ?? 0));
    const rows = comparison.names.map((name, index) => [
      `  ${name}`,
      ...figures[index],
      bar((summaries[index]?.mean ?? 0) / most, BAR_COLUMNS, charset),
    ]);
    return ["", title(), ...table(rows, [0, 2, 3])];
  };
  return comparison.metrics.flatMap(chart);
}
