import { BearingsError } from "@bearings/core";
import { checkChoice, show } from "@bearings/core/internal/errors";
import { commandText } from "@bearings/messages/command";
import { gameCommandText } from "@bearings/messages/game-commands";
import type { Command } from "commander";
import type { GlobalFlags } from "../options/define-command.ts";
import { requireTerminal } from "../terminal/require-terminal.ts";

/** `bearings` alone opens the menu. The same action receives any unknown command, and refuses it. */
export function addMenu(program: Command): void {
  program
    .usage("[options] [command]")
    .helpCommand("help [command]", commandText.help())
    .argument("[words...]")
    .allowUnknownOption()
    .addHelpText("after", `\n${commandText.withoutCommand()}`)
    .action(async ([word]: string[]) => {
      if (word?.startsWith("-"))
        throw new BearingsError("bad-argument", commandText.flagBeforeCommand({ flag: show(word) }));
      if (word !== undefined)
        checkChoice(
          "command",
          word,
          program.commands.map((command) => command.name()),
        );
      const keyboard = requireTerminal(gameCommandText.theMenu(), undefined, gameCommandText.insteadOfMenu());
      const [{ runScreens }, { mainMenu }] = await Promise.all([
        import("../screens/run-screens.ts"),
        import("../screens/menu/main-menu.ts"),
      ]);
      await runScreens(keyboard, program.opts<GlobalFlags>().charset, mainMenu);
    });
}
