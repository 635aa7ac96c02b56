import type { Status } from "@bearings/core";
import { badArgument } from "@bearings/core/internal/errors";

/** Registry names that are not simply their title in lower case. */
const TITLES: Readonly<Record<string, string | undefined>> = {
  bfs: "Breadth-first",
  dfs: "Depth-first",
  astar: "A*",
  jps: "Jump point search",
  tremaux: "Trémaux",
  "dead-end-fill": "Dead-end fill",
  "aldous-broder": "Aldous–Broder",
};

export const titleOf = (name: string): string =>
  TITLES[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");

export const choicesOf = <Name extends string>(names: readonly Name[]): { value: Name; label: string }[] =>
  names.map((value) => ({ value, label: titleOf(value) }));

export const STATUS_WORDS: Readonly<Record<Status, string>> = {
  found: "Route found",
  partial: "Part of the way",
  unreachable: "No route",
  "start-blocked": "The start is in a wall",
  "goal-blocked": "The goal is in a wall",
  "gave-up": "Gave up",
};

/** What was typed into a field for a whole number. `name` is for the error. */
export function wholeNumber(name: string, typed: string): number {
  if (/^\s*\d+\s*$/.test(typed)) return Number(typed);
  throw badArgument(name, "a whole number", typed);
}
