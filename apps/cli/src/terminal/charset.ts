import type { Charset } from "@bearings/render-ascii";

export type CharsetChoice = Charset | "auto";

export const CHARSET_CHOICES: readonly CharsetChoice[] = ["utf8", "ascii", "auto"];

/** `auto` follows the locale. Windows seldom sets one; there, Windows Terminal and VS Code are known to draw UTF-8. */
export function resolveCharset(
  choice: CharsetChoice,
  env: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
): Charset {
  if (choice !== "auto") return choice;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  if (locale) return /utf-?8/i.test(locale) ? "utf8" : "ascii";
  return platform === "win32" && (env.WT_SESSION || env.TERM_PROGRAM === "vscode") ? "utf8" : "ascii";
}
