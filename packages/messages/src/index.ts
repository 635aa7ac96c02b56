export { type App, setApp } from "./app.ts";
export { currentLanguage, inEnglish, LANGUAGES, type Language, languageOf, setLanguage } from "./language.ts";
export { formatList } from "./lists.ts";
export { formatNumber, formatPercent } from "./numbers.ts";
