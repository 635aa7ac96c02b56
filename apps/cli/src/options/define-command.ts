import { commandText } from "@bearings/messages/command";
import type { Command, Option } from "commander";
import type { CharsetChoice } from "../terminal/charset.ts";

/** Flags that hold for every command. Read them with `command.optsWithGlobals()`. */
export interface GlobalFlags {
  readonly charset: CharsetChoice;
}

export interface CommandOutline {
  readonly name: string;
  readonly summary: string;
  /** Groups of flags, by their heading in the help. */
  readonly flags: Readonly<Record<string, Readonly<Record<string, Option>>>>;
  /** Complete command lines, for the help. */
  readonly examples: readonly [string, ...string[]];
}

/** Gives every command the same kind of help. The caller adds arguments and the action. */
export function defineCommand(parent: Command, { name, summary, flags, examples }: CommandOutline): Command {
  const command = parent.command(name).description(summary);
  for (const [heading, options] of Object.entries(flags)) {
    for (const option of Object.values(options))
      command.addOption(option.helpGroup(commandText.heading({ name: heading })));
  }
  return command.addHelpText("after", `\n${commandText.examples()}\n${examples.map((line) => `  ${line}`).join("\n")}`);
}
