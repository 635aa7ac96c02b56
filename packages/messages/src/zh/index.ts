// Simplified Chinese, model-translated. It uses the textbooks' terms, which docs/architecture.md lists.

export * from "./book.ts";
export * from "./book-facts.ts";
export * from "./command.ts";
export * from "./compare.ts";
export * from "./core-refusals.ts";
export * from "./descriptions.ts";
export * from "./fields.ts";
export * from "./file-facts.ts";
export * from "./files.ts";
export * from "./game.ts";
export * from "./game-commands.ts";
export * from "./io.ts";
export * from "./maze-flags.ts";
export * from "./menu.ts";
export * from "./names.ts";
export * from "./page.ts";
export * from "./play-screens.ts";
export * from "./print.ts";
export * from "./print-dialog.ts";
export * from "./progress.ts";
export * from "./scenario.ts";
export * from "./screens.ts";
export * from "./solve.ts";
export * from "./stats.ts";
export * from "./steps.ts";
export * from "./watch-screens.ts";
