import { type BigIntStats, fstatSync, statSync } from "node:fs";

const STANDARD_INPUT = 0;

/**
 * The files that this command reads, by device and inode, so that other names and links for them are recognised too.
 */
const inputs = new Set<string>();

/**
 * Stops this command from writing over a file: `checkDestination` and `writeOutput` then refuse it. `-` is the file that
 * standard input comes from, and a word that names no file is ignored. Whatever `readInput` reads is protected already.
 */
export function protectInput(path: string): void {
  const identity = identityOf(path);
  if (identity !== undefined) inputs.add(identity);
}

export const forgetInputs = (): void => inputs.clear();

export function isInput(path: string): boolean {
  return inputs.has(identityOf(path) ?? "");
}

/** Only a regular file has an identity, because writing to a device or a pipe replaces nothing. */
function identityOf(path: string): string | undefined {
  let stats: BigIntStats;
  try {
    stats = path === "-" ? fstatSync(STANDARD_INPUT, { bigint: true }) : statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}
