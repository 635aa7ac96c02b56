import { type Dirent, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Hidden files, and those that tools, other systems and Bearings itself leave in a project. */
const CLUTTER = /^(\.|bearings-(failure|program)|(node_modules|__MACOSX|CMakeFiles|venv)$)/;

/** All the files in a folder, or else the path itself. A link to a folder is not followed, since it may lead back. */
export function filesIn(path: string): string[] {
  let entries: Dirent[];
  try {
    entries = readdirSync(path, { withFileTypes: true });
  } catch {
    return [path];
  }
  return entries
    .filter(({ name }) => !CLUTTER.test(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(path, entry.name)) : join(path, entry.name)))
    .sort();
}

/**
 * Reads source code as Latin-1, which is enough to find ASCII keywords. An unreadable file is left for the compiler to
 * report.
 */
export function textOf(file: string): string {
  try {
    return readFileSync(file, "latin1");
  } catch {
    return "";
  }
}
