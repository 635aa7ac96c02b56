import { LEVEL_SIDES } from "@bearings/core/internal/game";
import { fileText } from "@bearings/messages/files";
import { type Command, Option } from "commander";
import { defineCommand, type GlobalFlags } from "../options/define-command.ts";
import { type GenerateFlags, generateFlags } from "../options/generate-flags.ts";
import { whole } from "../options/parsers.ts";
import { type ReadFlags, readFlags } from "../options/read-flags.ts";
import { requireTerminal } from "../terminal/require-terminal.ts";
import { chooseGame, type PlayFlags } from "./choose-game.ts";

function gameFlags(): Record<keyof PlayFlags, Option> {
  const sides = `${LEVEL_SIDES.join(", ")} tiles a side`;
  return {
    level: new Option("--level <n>", `1, 2 or 3: ${sides} (default: 1)`).argParser(
      whole("--level", 1, LEVEL_SIDES.length),
    ),
    daily: new Option("--daily", "the maze of the day, the same for everyone"),
    fog: new Option("--fog", "see only a few moves ahead"),
    continue: new Option("--continue", "resume the game that was saved last"),
    record: new Option("--record <file>", "write the game to a file that anyone can replay"),
    ghost: new Option("--ghost <file>", "race a recording, on its maze"),
  };
}

export function addPlay(program: Command): void {
  const command = defineCommand(program, {
    name: "play",
    summary: "Find the way out of a maze",
    flags: { Game: gameFlags(), "New maze": generateFlags(), Reading: readFlags() },
    examples: [
      "bearings play --level 2 --fog",
      "bearings play --size 51x31 --generator wilson --seed honey --record run.json",
      "bearings play --ghost run.json",
      "bearings generate | bearings play -",
    ],
  });
  command.argument("[maze]", fileText.maze()).action(async (source: string | undefined) => {
    const flags = command.optsWithGlobals<PlayFlags & GenerateFlags & ReadFlags & GlobalFlags>();
    const { save, saveId, recorder, notice } = await chooseGame(source, flags);
    const keyboard = requireTerminal("play", flags.ghost === "-" ? "-" : source);
    const [{ runScreens }, { PlayScreen }, { Keeper }] = await Promise.all([
      import("../screens/run-screens.ts"),
      import("../screens/play/play-screen.ts"),
      import("../screens/play/keeper.ts"),
    ]);
    await runScreens(keyboard, flags.charset, (host) => {
      return new PlayScreen(host, save, new Keeper(host, { recorder, saveId }), notice);
    });
  });
}
