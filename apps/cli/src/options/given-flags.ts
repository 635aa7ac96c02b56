import { BearingsError } from "@bearings/core";
import { commandText } from "@bearings/messages/command";
import type { Option } from "commander";

/** The first of these options that was given, as it is typed. */
export function firstGiven(flags: object, options: Readonly<Record<string, Option>>): string | undefined {
  return Object.values(options).find((option) => option.attributeName() in flags)?.long;
}

/** Refuses options that would otherwise be silently ignored. `reason` follows the option's name. */
export function refuseFlags(flags: object, options: Readonly<Record<string, Option>>, reason: string): void {
  const given = firstGiven(flags, options);
  if (given !== undefined) throw new BearingsError("unsupported", commandText.flagRefused({ flag: given, reason }));
}
