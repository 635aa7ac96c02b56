import { parseArgs } from "node:util";
import { inEnglish, LANGUAGES, type Language, languageOf, setApp, setLanguage } from "@bearings/messages";
import { resolveCharset } from "./charset.ts";
import { shellWord } from "./shell-word.ts";

export type LanguageChoice = Language | "auto";

export const LANGUAGE_CHOICES: readonly LanguageChoice[] = [...LANGUAGES, "auto"];

/** Options of the library whose flag is not simply their name. */
const FLAGS: Readonly<Record<string, string | undefined>> = {
  width: "--size",
  height: "--size",
  rings: "--size",
  command: "COMMAND",
};

/** Whether `--lang` named the language, which then holds for results too. */
let isAskedFor = false;

export function flagOf(option: string): string {
  return FLAGS[option] ?? `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** A flag and its value, quoted for a shell. */
function flagWithValue(option: string, value: string | undefined): string {
  if (value === undefined) return flagOf(option);
  return `${flagOf(option)} ${shellWord(value)}`;
}

/**
 * The locale's language, by gettext's rules: the list in LANGUAGE comes first, unless the locale is C. Windows has its
 * own setting.
 */
export function localeLanguage(env: NodeJS.ProcessEnv, platform: NodeJS.Platform = process.platform): Language {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  if (!locale)
    return (platform === "win32" && languageOf([new Intl.DateTimeFormat().resolvedOptions().locale])) || "en";
  if (/^(C|POSIX)(\.|$)/.test(locale)) return "en";
  return languageOf([...(env.LANGUAGE ?? "").split(":"), locale]) ?? "en";
}

/**
 * Sets the language before Commander runs, since its help and errors need it. Commander checks both flags later.
 * Returns false if Chinese was asked for where only ASCII can be shown.
 */
export async function chooseLanguage(args: string[]): Promise<boolean> {
  const options = { lang: { type: "string" }, charset: { type: "string" } } as const;
  const { lang, charset } = parseArgs({ args, options, strict: false }).values;
  const asked = LANGUAGES.find((language) => language === lang);
  const isAsciiLocale = charset !== "utf8" && resolveCharset("auto") === "ascii";
  // The locale tells what a terminal can show. A pipe or a file takes whatever was asked for.
  const isAscii = charset === "ascii" || (isAsciiLocale && (asked === undefined || process.stdout.isTTY));
  isAskedFor = asked !== undefined;
  setApp({ name: "terminal", nameOption: flagOf, nameSetting: flagWithValue });
  await setLanguage(isAscii ? "en" : (asked ?? localeLanguage(process.env)));
  return !(isAscii && asked === "zh");
}

/**
 * Builds the text of a result that a script may read. It is in English unless it goes to a terminal, or `--lang` names
 * a language. Pass `isOnTerminal` if the result does not go to standard output.
 */
export function asResult<Result>(word: () => Result, isOnTerminal: boolean = process.stdout.isTTY === true): Result {
  return isOnTerminal || isAskedFor ? word() : inEnglish(word);
}
