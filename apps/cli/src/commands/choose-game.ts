import { basename } from "node:path";
import { BearingsError } from "@bearings/core";
import { isSameMaze, LEVELS } from "@bearings/core/internal/game";
import { gameOf, readRecording } from "@bearings/formats";
import { gameCommandText } from "@bearings/messages/game-commands";
import { type Course, courseOf, type FoundGame, GameArchive } from "@bearings/view-models/game";
import { say } from "../io/failure.ts";
import { readInput } from "../io/files.ts";
import { type GenerateFlags, generateFlags } from "../options/generate-flags.ts";
import { firstGiven } from "../options/given-flags.ts";
import { openOrGenerate } from "../options/maze-or-flags.ts";
import { type ReadFlags, readFlags } from "../options/read-flags.ts";
import type { Notice } from "../screens/layout.tsx";
import { checkPlayable, dailyCourse, resumeOrStartOn, startOn } from "../screens/play/courses.ts";
import { DataFolder } from "../store/data-folder.ts";
import { Recorder } from "../store/recorder.ts";

export interface PlayFlags {
  readonly level?: number;
  readonly daily?: boolean;
  readonly fog?: boolean;
  readonly continue?: boolean;
  readonly record?: string;
  readonly ghost?: string;
}

type Flags = PlayFlags & GenerateFlags & ReadFlags;

export interface ChosenGame extends FoundGame {
  readonly recorder?: Recorder;
  readonly notice?: Notice;
}

/** The game that `play` was asked for, checked to be one that can be played. */
export async function chooseGame(source: string | undefined, flags: Flags): Promise<ChosenGame> {
  const mazeChoice = checkMix(source, flags);
  const recorder = flags.record === undefined ? undefined : new Recorder(flags.record, new DataFolder().replays);
  const ghost =
    flags.ghost === undefined ? undefined : await readInput(flags.ghost, (bytes) => gameOf(readRecording(bytes)));

  let chosen: ChosenGame;
  if (flags.continue) {
    chosen = lastSave();
  } else {
    const course =
      ghost && mazeChoice === undefined ? courseOf(ghost.maze, { now: new Date() }) : await chooseCourse(source, flags);
    // A race starts level with its ghost, and a maze from a random seed has no earlier game to look for.
    const mayResume = ghost === undefined && (source !== undefined || flags.daily || flags.seed !== undefined);
    chosen = mayResume
      ? resumeOrStartOn(new GameArchive(new DataFolder(), () => new Date()), course, flags.fog)
      : { save: startOn(course, flags.fog ?? ghost?.hasFog), storedAs: undefined };
  }
  const { maze } = chosen.save.game;
  checkPlayable(maze);
  if (flags.ghost !== undefined && ghost !== undefined && !isSameMaze(ghost.maze, maze)) {
    throw new BearingsError("unsupported", gameCommandText.otherMaze({ file: flags.ghost }));
  }
  return { ...chosen, save: { ...chosen.save, ghost: ghost ?? chosen.save.ghost }, recorder };
}

/** Refuses two ways of choosing the maze at once, and returns the name of the one that was used, if any. */
function checkMix(source: string | undefined, flags: Flags): string | undefined {
  const clash = (first: string, second: string | false | undefined): void => {
    if (second) throw new BearingsError("unsupported", gameCommandText.clash({ first, second }));
  };
  const level = flags.level !== undefined && "--level";
  if (level) clash(level, (source !== undefined && gameCommandText.mazeArgument()) || (flags.size && "--size"));
  const described =
    (source !== undefined && gameCommandText.mazeArgument()) ||
    level ||
    firstGiven(flags, { ...generateFlags(), ...readFlags() });
  if (flags.daily) clash("--daily", described);
  const choice = described || (flags.daily ? "--daily" : undefined);
  if (flags.continue) clash("--continue", choice || (flags.fog && "--fog"));
  return choice;
}

async function chooseCourse(source: string | undefined, flags: Flags): Promise<Course> {
  if (flags.daily) return dailyCourse();
  if (source !== undefined) {
    return courseOf(await openOrGenerate(source, flags), {
      name: source === "-" ? undefined : basename(source),
      now: new Date(),
    });
  }
  const hasOwnSize =
    flags.size !== undefined ||
    (flags.level === undefined &&
      (("shape" in flags && flags.shape !== "blocks") || "mask" in flags || Boolean(flags.weave)));
  const { width, height, ...more } = LEVELS[(flags.level ?? 1) - 1];
  const sized = hasOwnSize ? flags : { ...more, ...flags, size: { width, height } };
  return courseOf(await openOrGenerate(undefined, sized), { difficulty: flags.difficulty });
}

/** The newest save that can be read. Those that cannot are reported, and left as they are. */
function lastSave(): ChosenGame {
  const { saves } = new DataFolder();
  const problems: string[] = [];
  for (const id of saves.ids()) {
    const { item, problem } = saves.read(id);
    if (item === undefined) {
      problems.push(problem);
      continue;
    }
    for (const skipped of problems) say(gameCommandText.skipped({ problem: skipped }));
    const notice =
      problems.length === 0
        ? undefined
        : { text: gameCommandText.olderGame({ problem: problems[0] }), isProblem: true };
    return { save: item, storedAs: id, notice };
  }
  throw new BearingsError("bad-file", problems[0] ?? gameCommandText.noSave());
}
