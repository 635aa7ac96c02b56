export const LANGUAGES = ["en", "zh"] as const;

export type Language = (typeof LANGUAGES)[number];

/** Translated patterns, by catalogue and then by key. */
type Translations = Readonly<Record<string, Readonly<Record<string, string>>>>;

let current: Language = "en";
let chinese: Translations = {};

export const currentLanguage = (): Language => current;

/** The first supported language among some tags or locales, such as `zh-Hans-CN` or `zh_CN.UTF-8`. */
export function languageOf(tags: readonly (string | null | undefined)[]): Language | undefined {
  const primaries = tags.map((tag) => /^[a-z]*/.exec(tag?.toLowerCase() ?? "")?.[0]);
  return primaries.find((primary): primary is Language => LANGUAGES.includes(primary as Language));
}

/** Sets the language of all later messages. Chinese is loaded only when it is asked for. */
export async function setLanguage(language: Language): Promise<void> {
  if (language === "zh") chinese = await import("./zh/index.ts");
  current = language;
}

/** Runs `word` with the language set to English. It must not be asynchronous, or a generator. */
export function inEnglish<Result>(word: () => Result): Result {
  const before = current;
  current = "en";
  try {
    return word();
  } finally {
    current = before;
  }
}

/** A message's pattern in the current language, or undefined in English. */
export function translated(catalogue: string, key: string): string | undefined {
  return current === "zh" ? chinese[catalogue]?.[key] : undefined;
}
