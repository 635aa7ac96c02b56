/* Packages name things as the library does, such as `no-corners` or `firstPage`. This turns them into what a user sees. */
import type { FactValues } from "@bearings/core/internal/errors";
import { currentApp } from "./app.ts";
import { saveText } from "./en/export-dialogs.ts";
import { legendText } from "./en/legend.ts";
import { nameText } from "./en/names.ts";
import { pageText } from "./en/page.ts";
import { currentLanguage } from "./language.ts";

type Labels = Readonly<Record<string, unknown>>;

/** The values that hold names from core's registries. */
const REGISTRY_VALUES = ["shape", "tiling", "generator", "solver", "others", "diagonals", "detail"];

/** In these facts a format is a way to read a file. In all others it is a way to write one. */
const READING_REASONS = ["other-format", "ignored-options"];

/** Where a solver does not take some options, these are the ones that an app offers. */
const UNFIT_OPTIONS: Readonly<Record<string, readonly string[] | undefined>> = {
  partial: ["partial", "within", "maxCost"],
  turnCost: ["turnCost"],
};

/** The playground shows the label. The terminal always shows the name, because that is what its user types. */
function shownName(name: string, labels: Labels): string {
  // The four offsets of a tiling share one label.
  const key = name.replace(/-(odd|even)-[qr]$/, "");
  if (!Object.hasOwn(labels, key)) return name;
  const label = (labels[key] as () => string)();
  if (currentApp().name === "playground") return pageText.field({ label });
  return currentLanguage() === "en" || label.toLowerCase() === name ? name : `${label}（${name}）`;
}

/** A fact's values, with each name as the app's user knows it. A translation may also use `{blocks}` and `{square}`. */
export function shownValues(reason: string, values: FactValues): FactValues {
  const shown: Record<string, FactValues[string]> = { ...values, blocks: "blocks", square: "square" };
  const relabel = (keys: readonly string[], labels: Labels): void => {
    for (const key of keys.filter((name) => name in shown))
      shown[key] = [shown[key]].flat().map((name) => shownName(`${name}`, labels));
  };
  relabel([...REGISTRY_VALUES, "blocks", "square"], nameText);
  relabel(["format", "given"], READING_REASONS.includes(reason) ? legendText : saveText);

  // `name` is the library's English for `option`. The terminal keeps it, unless it is an identifier.
  const { name, option } = values;
  const app = currentApp();
  if (name !== undefined && option !== undefined && (app.name === "playground" || /[a-z][A-Z]/.test(`${name}`)))
    shown.name = app.nameOption(`${option}`);
  const unfit = UNFIT_OPTIONS[`${values.what}`];
  if (unfit !== undefined) shown.words = unfit.map(app.nameOption);
  return shown;
}
