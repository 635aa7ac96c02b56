import { LEVELS } from "@bearings/core/internal/game";
import { fileText } from "@bearings/messages/files";
import { gameCommandText } from "@bearings/messages/game-commands";
import { mazeFlagText } from "@bearings/messages/maze-flags";
import { type Command, Option } from "commander";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { type GenerateFlags, generateFlags } from "../options/generate-flags.ts";
import { whole } from "../options/parsers.ts";
import { type ReadFlags, readFlags } from "../options/read-flags.ts";
import { requireTerminal } from "../terminal/require-terminal.ts";
import { chooseGame, type PlayFlags } from "./choose-game.ts";

function gameFlags(): Record<keyof PlayFlags, Option> {
  return {
    level: new Option("--level <n>", gameCommandText.level({ last: LEVELS.length })).argParser(
      whole("--level", 1, LEVELS.length),
    ),
    daily: new Option("--daily", gameCommandText.daily()),
    fog: new Option("--fog", gameCommandText.fog()),
    continue: new Option("--continue", gameCommandText.continue()),
    record: new Option("--record <file>", gameCommandText.record()),
    ghost: new Option("--ghost <file>", gameCommandText.ghost()),
  };
}

export function addPlay(program: Command): void {
  const command = defineCommand(program, {
    name: "play",
    summary: gameCommandText.play(),
    flags: {
      [gameCommandText.gameHeading()]: gameFlags(),
      [mazeFlagText.newMazeHeading()]: generateFlags(),
      [mazeFlagText.readingHeading()]: readFlags(),
    },
    examples: [
      "bearings play --level 2 --fog",
      "bearings play --size 51x31 --generator wilson --seed honey --record run.json",
      "bearings play --ghost run.json",
      "bearings generate | bearings play -",
    ],
  });
  command.argument("[maze]", fileText.maze()).action(async (source: string | undefined) => {
    const flags = command.optsWithGlobals<PlayFlags & GenerateFlags & ReadFlags & GlobalFlags>();
    const { save, storedAs, recorder, notice } = await chooseGame(source, flags);
    const keyboard = requireTerminal("play", flags.ghost === "-" ? "-" : source);
    const [{ runScreens }, { playScreen }] = await Promise.all([
      import("../screens/run-screens.ts"),
      import("../screens/play/play-screen.ts"),
    ]);
    await runScreens(keyboard, flags.charset, (host) => playScreen(host, save, { storedAs }, notice), recorder);
  });
}
