import { Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addCompare } from "./commands/compare.ts";
import { addConvert } from "./commands/convert.ts";
import { addGenerate } from "./commands/generate.ts";
import { addMenu } from "./commands/menu.ts";
import { addPlay } from "./commands/play.ts";
import { addPrint } from "./commands/print.ts";
import { addReplay } from "./commands/replay.ts";
import { addScenario } from "./commands/scenario.ts";
import { addSolve } from "./commands/solve.ts";
import { addStats } from "./commands/stats.ts";
import { addWatch } from "./commands/watch.ts";
import { say } from "./io/failure.ts";
import { choice } from "./options/parsers.ts";
import { CHARSET_CHOICES } from "./terminal/charset.ts";

/** In the order of the help. */
const COMMANDS = [
  addMenu,
  addPlay,
  addWatch,
  addReplay,
  addGenerate,
  addSolve,
  addConvert,
  addPrint,
  addStats,
  addCompare,
  addScenario,
];

const oneLine = (message: string): string =>
  message
    .replace(/^error: /, "")
    .trim()
    .replaceAll("\n", " ");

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
      outputError: (message: string): void => say(`bearings: ${oneLine(message)}`),
    })
    .exitOverride();

  for (const add of COMMANDS) add(program);
  return program;
}
