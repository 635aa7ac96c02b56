import { currentLanguage } from "./language.ts";

/** Items with the language's comma between them, and no "and". */
export const formatList = (items: readonly string[]): string => items.join(currentLanguage() === "zh" ? "、" : ", ");
