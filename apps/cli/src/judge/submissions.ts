import { existsSync, statSync } from "node:fs";
import { isAbsolute, normalize } from "node:path";
import { judgeText } from "@bearings/messages/judge";
import { convertPathToPattern, globSync } from "tinyglobby";
import { usage } from "../io/failure.ts";

/**
 * The files and folders that `--each` names, in the order of a class list. It takes patterns, the names that a shell
 * has expanded from one, or a single folder, which means everything in it.
 */
export function findSubmissions(patterns: readonly string[]): string[] {
  const isFolder = patterns.length === 1 && existsSync(patterns[0]) && statSync(patterns[0]).isDirectory();
  const names = (isFolder ? [`${convertPathToPattern(patterns[0])}/*`] : patterns).flatMap((pattern) => {
    const absolute = isAbsolute(pattern);
    const found = existsSync(pattern)
      ? [pattern]
      : globSync(pattern, { onlyFiles: false, expandDirectories: false, absolute });
    if (found.length === 0) throw usage(judgeText.noSubmissions({ pattern }));
    return found.map((name) => normalize(name).replace(/(?<=.)[\\/]$/, ""));
  });
  return [...new Set(names)].sort(new Intl.Collator("en", { numeric: true }).compare);
}
