import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Hidden files, and those that tools and other systems leave in a project. */
const CLUTTER = /^(\.|node_modules$|__MACOSX$|CMakeFiles$|venv$)/;

/** The file itself, or all the files in a folder. A link to a folder is not followed, since it may lead back. */
export function filesIn(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !CLUTTER.test(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(path, entry.name)) : join(path, entry.name)))
    .sort();
}
