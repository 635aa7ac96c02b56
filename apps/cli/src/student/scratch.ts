import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { cannotWrite } from "../io/output.ts";

let root: string | undefined;
let count = 0;

/** An empty folder, which is removed when Bearings ends, if not before. */
export function newFolder(): string {
  try {
    if (root === undefined) {
      const made = mkdtempSync(join(tmpdir(), "bearings-judge-"));
      onExit(() => removeFolder(made), { alwaysLast: true });
      root = made;
    }
    const folder = join(root, String(++count));
    mkdirSync(folder);
    return folder;
  } catch (error) {
    return cannotWrite(tmpdir())(error);
  }
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A program can make its folder impossible to remove. That must not stop the class from being marked.
  }
}
