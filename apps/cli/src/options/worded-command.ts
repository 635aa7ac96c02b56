import { BearingsError } from "@bearings/core";
import { nearestName } from "@bearings/core/internal/errors";
import { commandText } from "@bearings/messages/command";
import { Command, Help, type Option } from "commander";
import { columnsOf, wrap } from "../terminal/columns.ts";
import { noticeRepeats } from "./repeated-flags.ts";

/** Translations of Commander's headings, by their English text. It offers no other way to replace them. */
const TITLES: Readonly<Record<string, (() => string) | undefined>> = {
  "Usage:": commandText.usage,
  "Arguments:": commandText.arguments,
  "Options:": commandText.options,
  "Global Options:": commandText.globalOptions,
  "Commands:": commandText.commands,
};

class WordedHelp extends Help {
  override showGlobalOptions = true;

  override styleTitle(title: string): string {
    return TITLES[title]?.() ?? title;
  }

  override optionDescription({ description, defaultValue }: Option): string {
    if (typeof defaultValue !== "string" && typeof defaultValue !== "number") return description;
    return commandText.withDefault({ description, value: JSON.stringify(defaultValue) });
  }

  override displayWidth(text: string): number {
    return columnsOf(text);
  }

  override boxWrap(text: string, width: number): string {
    return text
      .split("\n")
      .flatMap((line) => wrap(line, width))
      .join("\n");
  }
}

/**
 * A command whose help and errors are in the user's language. It overrides Commander's method for each error. Those
 * methods are not in Commander's types, so a test triggers every one.
 */
export class WordedCommand extends Command {
  private takesAnyFlag = false;

  override createCommand(name?: string): Command {
    return new WordedCommand(name);
  }

  override createHelp(): Help {
    return new WordedHelp();
  }

  /** A refusal of the option's value names the option, whatever its parser calls it. */
  override addOption(option: Option): this {
    const parse = option.parseArg;
    if (parse !== undefined) {
      option.argParser((text: string, previous: unknown) => {
        try {
          return parse(text, previous);
        } catch (error) {
          if (!(error instanceof BearingsError)) throw error;
          const { code, reason, values, message } = error;
          throw new BearingsError(code, { reason, message, values: { ...values, option: option.attributeName() } });
        }
      });
    }
    super.addOption(option);
    noticeRepeats(this, option);
    return this;
  }

  override allowUnknownOption(isAllowed: boolean = true): this {
    this.takesAnyFlag = isAllowed;
    return super.allowUnknownOption(isAllowed);
  }

  protected missingArgument(name: string): void {
    refuse(commandText.missingArgument({ name }));
  }

  protected optionMissingArgument({ flags }: Option): void {
    refuse(commandText.missingValue({ flags }));
  }

  protected missingMandatoryOptionValue({ flags }: Option): void {
    refuse(commandText.missingFlag({ flags }));
  }

  protected _conflictingOption({ flags }: Option, other: Option): void {
    refuse(commandText.conflict({ flags, otherFlags: other.flags }));
  }

  protected _excessArguments({ length }: readonly string[]): void {
    refuse(
      commandText.tooManyArguments({ command: this.name(), expected: this.registeredArguments.length, given: length }),
    );
  }

  protected unknownOption(flag: string): void {
    if (this.takesAnyFlag) return;
    const help = this.createHelp();
    const known = [...help.visibleOptions(this), ...help.visibleGlobalOptions(this)].map((option) => option.name());
    const nearest = flag.startsWith("--") ? nearestName(flag.slice(2), known) : undefined;
    refuse(commandText.unknownFlag({ flag }), nearest && `--${nearest}`);
  }

  protected unknownCommand(): void {
    const [name] = this.args;
    const known = this.commands.map((command) => command.name());
    refuse(commandText.unknownCommand({ name }), nearestName(name, known));
  }
}

function refuse(problem: string, nearest?: string): never {
  throw new BearingsError(
    "bad-argument",
    nearest === undefined ? problem : commandText.withGuess({ problem, nearest }),
  );
}
