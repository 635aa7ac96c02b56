import { checkChoice } from "@bearings/core/internal/errors";
import { formatNumber } from "@bearings/messages";
import { compareText } from "@bearings/messages/compare";
import { table } from "../terminal/words.ts";
import type { Metric } from "./comparison.ts";
import type { Plot } from "./plot.ts";
import { csvLines, csvRows, resultsOf } from "./report.ts";
import { type Series, sideOf, sizeText } from "./series.ts";

export function seriesAsJson(series: Series, setting: object): string {
  const results = series.flatMap(({ size, comparison }) =>
    resultsOf(comparison).map((result) => ({ ...size, ...result })),
  );
  return JSON.stringify({ ...setting, sizes: series.map(({ size }) => size), results }, null, 2);
}

/** A row for each size and algorithm. */
export function seriesAsCsv(series: Series): string[] {
  const rows = series.flatMap(({ size, comparison }, index) =>
    csvRows(comparison)
      .map(([name, ...figures], row) => [name, row === 0 ? "size" : sizeText(size), ...figures])
      .slice(index === 0 ? 0 : 1),
  );
  return csvLines(rows);
}

/** For each metric, the means of each algorithm across the sizes. */
export function seriesAsTables(series: Series): string[] {
  const { names, metrics } = series[0].comparison;
  return metrics.flatMap(({ key, title, decimals }) => {
    const rows = names.map((name) => [
      `  ${name}`,
      ...series.map(({ comparison }) => {
        const summary = comparison.summary(name, key);
        return summary === null ? compareText.none() : formatNumber(summary.mean, decimals);
      }),
    ]);
    return ["", title(), ...table([[`  ${compareText.size()}`, ...series.map(({ size }) => sizeText(size))], ...rows])];
  });
}

export function metricNamed(metrics: readonly Metric[], key: string = metrics[0].key): Metric {
  const keys = metrics.map((metric) => metric.key);
  return metrics[keys.indexOf(checkChoice("metric", key, keys))];
}

export function seriesAsPlot(
  series: Series,
  { key, title }: Metric,
  subject: string,
  xTitle: string,
  isLogarithmic: boolean,
): Plot {
  const { kind, names } = series[0].comparison;
  const lines = names.map((name) => ({
    name,
    points: series.flatMap(({ size, comparison }) => {
      const summary = comparison.summary(name, key);
      return summary === null ? [] : { x: sideOf(size), y: summary.mean, sd: summary.sd };
    }),
  }));
  return {
    title: compareText.plotTitle({ kind }),
    notes: [subject, compareText.plotLegend({ isLogarithmic })],
    ...{ xTitle, yTitle: title(), isLogarithmic },
    xTicks: series.map(({ size }) => ({ x: sideOf(size), label: sizeText(size) })),
    lines,
  };
}
