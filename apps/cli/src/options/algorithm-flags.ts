import { ALL_GENERATOR_NAMES } from "@bearings/core/internal/generate";
import { DIAGONAL_RULES } from "@bearings/core/internal/maze";
import { SOLVER_NAMES } from "@bearings/core/internal/solve";
import { formatList } from "@bearings/messages";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import { Option } from "commander";
import { choice, choices } from "./parsers.ts";

/** A flag that takes a list of names. A repeated name counts once. `purpose` is the start of its help. */
function listFlag(kind: string, names: readonly string[], purpose: string): Option {
  const parse = choices(kind, names);
  return new Option(`--${kind} <names>`, mazeFlagText.list({ purpose, choices: names })).argParser((text) => [
    ...new Set(parse(text)),
  ]);
}

export const generatorsFlag = (purpose: string): Option => listFlag("generator", ALL_GENERATOR_NAMES, purpose);

export const solverFlag = (): Option =>
  new Option("--solver <name>", mazeFlagText.solver({ choices: SOLVER_NAMES })).argParser(
    choice("solver", SOLVER_NAMES),
  );

export const solversFlag = (purpose: string): Option => listFlag("solver", SOLVER_NAMES, purpose);

export const diagonalsFlag = (help: string = formatList(DIAGONAL_RULES)): Option =>
  new Option("--diagonals <rule>", help).argParser(choice("diagonal rule", DIAGONAL_RULES));
