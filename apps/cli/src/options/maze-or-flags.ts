import type { Maze } from "@bearings/core";
import { moveEnds } from "@bearings/formats";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import { type GenerateFlags, generateFlags, generateFromFlags } from "./generate-flags.ts";
import { refuseFlags } from "./given-flags.ts";
import { openMaze } from "./maze-argument.ts";
import { type ReadFlags, readFlags } from "./read-flags.ts";

/** A maze argument takes no flags for making one, and a maze that is made takes none for reading one but its ends. */
export function checkMazeFlags(source: string | undefined, flags: object): void {
  const { from: _from, to: _to, ...fileFlags } = readFlags();
  if (source === undefined) refuseFlags(flags, fileFlags, mazeFlagText.needsFile());
  else refuseFlags(flags, generateFlags(), mazeFlagText.makesNewMaze());
}

/** The maze argument if one was given, or else the maze that the flags describe. */
export async function openOrGenerate(source: string | undefined, flags: GenerateFlags & ReadFlags): Promise<Maze> {
  checkMazeFlags(source, flags);
  if (source !== undefined) return openMaze(source, flags);
  return moveEnds(await generateFromFlags(flags), { from: flags.from, to: flags.to });
}
