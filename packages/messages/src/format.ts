import { type MessageFormatElement, parse } from "@formatjs/icu-messageformat-parser";
import { type Formats, type Formatters, formatToParts } from "intl-messageformat";
import { currentApp } from "./app.ts";
import { currentLanguage, type Language } from "./language.ts";
import { formatList } from "./lists.ts";
import { numberFormat } from "./numbers.ts";

export type Value = string | number | boolean | readonly string[];

export type Values = Readonly<Record<string, Value>>;

const parsed = new Map<string, MessageFormatElement[]>();
const pluralRules: Partial<Record<Language, Intl.PluralRules>> = {};

const NO_STYLES: Formats = { number: {}, date: {}, time: {} };

/**
 * These formatters are made on demand, since loading Node's locale data takes longer than a small command takes to run.
 */
const FORMATTERS: Formatters = {
  getNumberFormat: () => numberFormat(),
  getDateTimeFormat: (locale, options) => new Intl.DateTimeFormat(locale, options),
  getPluralRules(): Intl.PluralRules {
    const language = currentLanguage();
    pluralRules[language] ??= new Intl.PluralRules(language);
    return pluralRules[language];
  },
};

/** Angle brackets are plain text, as in `<file>`. */
export function parsePattern(pattern: string): MessageFormatElement[] {
  const elements = parsed.get(pattern) ?? parse(pattern, { ignoreTag: true });
  parsed.set(pattern, elements);
  return elements;
}

/** Fills an ICU pattern in the current language. It throws if a value is missing. */
export function format(pattern: string, values: Values = {}): string {
  if (!pattern.includes("{")) return pattern;
  const shown = Object.entries(values).map(([name, value]) => [name, shownValue(name, value)]);
  const all = { ...Object.fromEntries(shown), app: currentApp().name };
  return formatToParts(parsePattern(pattern), currentLanguage(), FORMATTERS, NO_STYLES, all)
    .map((part) => part.value)
    .join("");
}

/**
 * Formats a value. One whose name ends in `option` or `options` holds options of the library. One whose name ends in
 * `advice` or `settings` holds options with their values, as in `wall=0`.
 */
function shownValue(name: string, value: Value): string | number {
  if (typeof value === "number") return value;
  const items = typeof value === "object" ? value : [String(value)];
  if (/^(advice|settings)$|(Advice|Settings)$/.test(name)) return items.map(shownSetting).join(" ");
  return formatList(/^options?$|Options?$/.test(name) ? items.map(currentApp().nameOption) : items);
}

function shownSetting(setting: string): string {
  const { nameOption, nameSetting } = currentApp();
  const [, option, value] = /^([^=]*)(?:=(.*))?$/s.exec(setting) as string[];
  return nameSetting?.(option, value) ?? `${nameOption(option)} ${value ?? ""}`.trim();
}
