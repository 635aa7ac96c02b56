import { fileURLToPath } from "node:url";
import { runCli, scratchFolder } from "./run-cli.ts";

export const source = (name) => fileURLToPath(new URL(`solvers/${name}`, import.meta.url));

export const node = process.execPath;

export const inJavaScript = (...args) => [node, source("solver.cjs"), ...args];

export function judge(flags, command, cwd = scratchFolder()) {
  return runCli(["judge", ...flags.split(" "), "--", ...command], { cwd });
}

export function verdictOf(flags, command) {
  const { status, stdout } = judge(`${flags} --json`, command);
  return { status, ...JSON.parse(stdout) };
}
