import { printable } from "@bearings/core/internal";
import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addFileCommands } from "./commands/file-commands.ts";
import { addGameCommands } from "./commands/game-commands.ts";
import { addPuzzleCommands } from "./commands/puzzle-commands.ts";
import { addScenario } from "./commands/scenario.ts";
import { choice } from "./options/parsers.ts";
import { CHARSET_CHOICES } from "./terminal/charset.ts";

/** Each command registers its flags here, and imports whatever is heavy (Ink, PDF, PNG) only when it runs. */
export function createProgram(): Command {
  const program = new Command("bearings")
    .description("Make mazes, find paths through them, and play them.")
    .version(manifest.version)
    .addOption(
      new Option("--charset <name>", `characters to draw with: ${CHARSET_CHOICES.join(", ")}`)
        .argParser(choice("charset", CHARSET_CHOICES))
        .default("auto"),
    )
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      outputError: (message: string, write: (text: string) => void): void =>
        write(
          `bearings: ${printable(
            message
              .replace(/^error: /, "")
              .trim()
              .replaceAll("\n", " "),
          )}\n`,
        ),
    })
    .exitOverride();

  addGameCommands(program);
  addFileCommands(program);
  addPuzzleCommands(program);
  addScenario(program);
  return program;
}
