import type { InputFormat } from "@bearings/formats";
import { type Language, languageOf, setApp, setLanguage } from "@bearings/messages";
import { fieldText } from "@bearings/messages/fields";
import { legendText } from "@bearings/messages/legend";
import { pageText } from "@bearings/messages/page";
import { reportFailure } from "./notices.ts";
import { withStorage } from "./storage.ts";
import { Store } from "./store.ts";

const STORAGE_KEY = "bearings-language";
const PAGE_TAGS: Readonly<Record<Language, string>> = { en: "en", zh: "zh-Hans" };

/** The language that is loaded. The whole page renders again when it changes. */
export const language = new Store<Language>("en");

/** The latest that was asked for, which may still be on its way. */
let wanted: Language = "en";

/** Once a link has named a language, the address goes on naming the one on screen. */
let isInAddress = languageInAddress() !== undefined;

function labelOf(option: string): string {
  return pageText.field({
    label: Object.hasOwn(fieldText, option) ? fieldText[option as keyof typeof fieldText]() : option,
  });
}

function settingOf(option: string, value: string | undefined): string {
  if (value === undefined) return labelOf(option);
  const shown =
    option === "inputFormat" && Object.hasOwn(legendText, value) ? legendText[value as InputFormat]() : value;
  return pageText.setting({ field: labelOf(option), value: shown });
}

setApp({ name: "playground", nameOption: labelOf, nameSetting: settingOf });

/** What `lang=` names, after the address's `#` or its `?`. */
export function languageInAddress(): Language | undefined {
  return languageOf([location.hash, location.search].map((part) => new URLSearchParams(part.slice(1)).get("lang")));
}

/** The address comes first, then an earlier choice, and then the browser. */
export function preferredLanguage(): Language {
  const chosen = withStorage("localStorage", (storage) => storage.getItem(STORAGE_KEY));
  return languageInAddress() ?? languageOf([chosen, ...navigator.languages]) ?? "en";
}

export async function showLanguage(next: Language): Promise<void> {
  wanted = next;
  try {
    await setLanguage(next);
  } catch (error) {
    reportFailure(pageText.languageFailed(), error);
    return;
  }
  if (wanted !== next) return showLanguage(wanted);
  document.documentElement.lang = PAGE_TAGS[next];
  document.title = pageText.title();
  language.set(next);
}

export const languageForAddress = (): Language | undefined => (isInAddress ? wanted : undefined);

/** Shows the language that a link names, if it names one that the page has. */
export function followLanguage(tag: string | undefined): void {
  const next = languageOf([tag]);
  if (next === undefined) return;
  isInAddress = true;
  if (next !== wanted) void showLanguage(next);
}

export function toggleLanguage(): Promise<void> {
  const next = language.value === "en" ? "zh" : "en";
  withStorage("localStorage", (storage) => storage.setItem(STORAGE_KEY, next));
  return showLanguage(next);
}
