import { ALL_GENERATOR_NAMES, generatorEntry } from "@bearings/core/internal/generate";
import { SOLVER_NAMES, solverInfo } from "@bearings/core/internal/solve";
import { catalogue } from "../catalogue.ts";

/** The English is part of the library, which keeps it with each algorithm. */
function descriptionsOf<Name extends string>(
  names: readonly Name[],
  entryOf: (name: Name) => { description: string },
): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, entryOf(name).description])) as Record<Name, string>;
}

export const generatorText = catalogue("generatorText", descriptionsOf(ALL_GENERATOR_NAMES, generatorEntry));

export const solverText = catalogue("solverText", descriptionsOf(SOLVER_NAMES, solverInfo));
