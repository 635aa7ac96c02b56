import type { Maze, Point } from "@bearings/core";
import { moveEnds } from "@bearings/formats";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import { type GenerateFlags, generateFlags, generateFromFlags } from "./generate-flags.ts";
import { refuseFlags } from "./given-flags.ts";
import { openMaze } from "./maze-argument.ts";
import { type ReadFlags, readFlags } from "./read-flags.ts";

/**
 * Refuses flags that do not apply: those for generating if there is a maze argument, and those for reading, except the
 * ends, if there is none. The layout and the encoding also apply to a student's program.
 */
export function checkMazeFlags(source: string | undefined, flags: object, hasProgram: boolean = false): void {
  const { from: _from, to: _to, ...fileFlags } = readFlags();
  const {
    exercise: _exercise,
    layout: _layout,
    tiles: _tiles,
    base: _base,
    encoding: _encoding,
    ...others
  } = fileFlags;
  if (source === undefined) refuseFlags(flags, hasProgram ? others : fileFlags, mazeFlagText.needsFile());
  else refuseFlags(flags, generateFlags(), mazeFlagText.makesNewMaze());
}

/** The maze argument if one was given, or else the maze that the flags describe. */
export async function openOrGenerate(source: string | undefined, flags: GenerateFlags & ReadFlags): Promise<Maze> {
  checkMazeFlags(source, flags);
  if (source !== undefined) return openMaze(source, flags);
  const { from, to } = flags;
  const goals = [to ?? []].flat();
  // Keys are placed for the ends, so those have to be known first.
  const ends = flags.keys ? { from: pointIn(from), to: pointIn(goals[0]) } : undefined;
  const maze = await generateFromFlags(flags, undefined, ends);
  const areSet = ends !== undefined && ends.from === from && ends.to === goals.at(-1);
  return areSet ? maze : moveEnds(maze, { from, to });
}

const pointIn = (place: Point | string | undefined): Point | undefined =>
  typeof place === "string" ? undefined : place;
