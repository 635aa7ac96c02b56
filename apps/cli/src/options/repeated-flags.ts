import { fileText } from "@bearings/messages/files";
import type { Command, Option } from "commander";
import { say } from "../io/failure.ts";

/** Prints a notice when a flag that takes one value is given twice. Call it once the command has the option. */
export function noticeRepeats(command: Command, option: Option): void {
  let last: { text: string; value: unknown } | undefined;
  command.on(`option:${option.name()}`, (text: string | undefined) => {
    if (text === undefined) return;
    const value = command.getOptionValue(option.attributeName());
    if (last !== undefined && last.text !== text && !addsTo(last.value, value, option.parseArg?.(text, undefined))) {
      say(fileText.repeatedFlag({ flag: option.long ?? option.flags, kept: text, dropped: last.text }));
    }
    last = { text, value };
  });
}

/** Whether a repeated flag added to the earlier value, instead of replacing it. */
function addsTo(earlier: unknown, value: unknown, alone: unknown): boolean {
  return typeof earlier === "object" && JSON.stringify(value) !== JSON.stringify(alone);
}
