import { commandText } from "@bearings/messages/command";
import { type Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addCompare } from "./commands/compare.ts";
import { addConvert } from "./commands/convert.ts";
import { addCrowd } from "./commands/crowd.ts";
import { addGenerate } from "./commands/generate.ts";
import { addInspect } from "./commands/inspect.ts";
import { addJudge } from "./commands/judge.ts";
import { addMenu } from "./commands/menu.ts";
import { addPlay } from "./commands/play.ts";
import { addPrint } from "./commands/print.ts";
import { addReplay } from "./commands/replay.ts";
import { addScenario } from "./commands/scenario.ts";
import { addSolve } from "./commands/solve.ts";
import { addStats } from "./commands/stats.ts";
import { addWatch } from "./commands/watch.ts";
import { choice } from "./options/parsers.ts";
import { WordedCommand } from "./options/worded-command.ts";
import { CHARSET_CHOICES } from "./terminal/charset.ts";
import { LANGUAGE_CHOICES } from "./terminal/language.ts";

/** The commands, in the order of the help. */
const COMMANDS = [
  addMenu,
  addPlay,
  addWatch,
  addReplay,
  addGenerate,
  addSolve,
  addInspect,
  addConvert,
  addPrint,
  addStats,
  addCompare,
  addJudge,
  addCrowd,
  addScenario,
];

/** Each command registers its flags here, and imports whatever is heavy (Ink, PDF, PNG) only when it runs. */
export function createProgram(): Command {
  const program = new WordedCommand("bearings")
    .description(commandText.about())
    .version(manifest.version, undefined, commandText.version())
    .addOption(
      new Option("--charset <name>", commandText.charset({ choices: CHARSET_CHOICES }))
        .argParser(choice("charset", CHARSET_CHOICES))
        .default("auto"),
    )
    .addOption(
      new Option("--lang <name>", commandText.language({ choices: LANGUAGE_CHOICES }))
        .argParser(choice("language", LANGUAGE_CHOICES))
        .default("auto"),
    )
    .helpOption("-h, --help", commandText.help())
    .exitOverride();

  for (const add of COMMANDS) add(program);
  return program;
}
