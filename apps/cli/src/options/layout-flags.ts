import { EXERCISE_NAMES, type LayoutOptions } from "@bearings/formats";
import { fileText } from "@bearings/messages/files";
import { Option } from "commander";
import { choice, whole } from "./parsers.ts";

const EXAMPLE = "'{h} {w}\\n{sr} {sc}\\n{gr} {gc}\\n{grid}'";

/** The flags that describe a contest or course file, to read or to write. */
export function layoutFlags(): Record<keyof LayoutOptions, Option> {
  return {
    exercise: new Option("--exercise <name>", fileText.exercise({ choices: EXERCISE_NAMES })).argParser(
      choice("exercise", EXERCISE_NAMES),
    ),
    layout: new Option("--layout <form>", fileText.layout({ example: EXAMPLE, others: ["{n}", "{walls}", "{k}"] })),
    tiles: new Option("--tiles <chars>", fileText.tiles()),
    base: new Option("--base <0|1>", fileText.base()).argParser(whole("--base", 0, 1)),
  };
}

export const layoutOptions = ({ exercise, layout, tiles, base }: LayoutOptions): LayoutOptions => ({
  exercise,
  layout,
  tiles,
  base,
});
