import type { Size } from "@bearings/core/internal/maze";
import { type GeneratorTask, type GeneratorTrial, mazeOf, type Shrunk } from "@bearings/judge";
import { madeMazeText } from "@bearings/messages/judge-report";
import type { Charset } from "@bearings/render-ascii";
import type { ProgramFlags } from "../options/program-flags.ts";
import { drawRoutes } from "./draw-routes.ts";
import { excerpt } from "./excerpt.ts";
import { endingText, printedParagraphs, wrapped } from "./run-report.ts";

const MOST_INPUT_LINES = 8;
const MOST_MAZE_LINES = 24;

/** The smallest bad maze that a generator made, with its fault marked. */
export function generatorReport(
  { trial }: Shrunk<GeneratorTrial>,
  task: GeneratorTask,
  flags: ProgramFlags,
  charset: Charset,
): string[][] {
  const { answer, fault, case: asked } = trial;
  const heading = madeMazeText.asked({ ...asked.size, isRepeat: fault?.kind === "same-maze" });
  const drawing = (): string[] => {
    if (answer === undefined || fault === undefined || !("at" in fault)) return [];
    const maze = mazeOf({ ...answer, start: fault.at[0], goal: fault.at[0] });
    return drawRoutes(maze, [{ title: madeMazeText.yourMaze(answer), faults: fault.at }], task.base, charset);
  };
  return [
    [heading, ...excerpt(asked.input, MOST_INPUT_LINES)],
    wrapped(endingText(trial) ?? faultText(trial)),
    drawing(),
    ...printedParagraphs(trial, flags, MOST_MAZE_LINES),
  ];
}

function faultText({ answer, fault }: GeneratorTrial): string {
  if (answer === undefined || fault === undefined) return madeMazeText.noMaze();
  if (fault.kind === "same-maze") return madeMazeText[fault.kind]();
  if (fault.kind !== "wrong-size") return madeMazeText[fault.kind]({ count: fault.at.length });
  const inUnits = (side: number): number => (answer.isThin ? side >> 1 : side);
  const sizeText = ({ width, height }: Size): string =>
    madeMazeText.size({ width: inUnits(width), height: inUnits(height) });
  return madeMazeText[fault.kind]({
    got: sizeText(fault.got),
    expected: sizeText(fault.expected),
    isThin: answer.isThin,
  });
}
