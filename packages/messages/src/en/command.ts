import { catalogue } from "../catalogue.ts";

/** What every command's help has, and the mistakes that any command line can hold. */
export const commandText = catalogue("commandText", {
  about: "Make mazes, find paths through them, and play them.",
  withoutCommand: "Without a command, bearings opens its menu.",
  usage: "Usage:",
  arguments: "Arguments:",
  options: "Options:",
  globalOptions: "Global Options:",
  commands: "Commands:",
  examples: "Examples:",
  heading: "{name}:",
  withDefault: "{description} (default: {value})",
  help: "display help for command",
  version: "output the version number",
  charset: "characters to draw with: {choices}",
  language: "{choices}; auto follows the locale, but keeps results in a pipe or a file in English",
  chineseNeedsUtf8: "Chinese needs UTF-8, so this is in English; if the terminal can show it, add --charset utf8",

  missingArgument: "missing required argument ''{name}''",
  missingValue: "option ''{flags}'' argument missing",
  missingFlag: "required option ''{flags}'' not specified",
  conflict: "option ''{flags}'' cannot be used with option ''{otherFlags}''",
  unknownFlag: "unknown option ''{flag}''",
  unknownCommand: "unknown command ''{name}''",
  withGuess: "{problem} (Did you mean {nearest}?)",
  flagBeforeCommand: "unknown option {flag}; a command comes first",
  tooManyArguments:
    "too many arguments for ''{command}''. Expected {expected, plural, one {# argument} other {# arguments}} but got {given}.",

  notWhole: "{flag} must be a whole number from {least} to {most}, not {typed}",
  notDecimal: "{flag} must be a number from {least} to {most}, not {typed}",
  notAmount: "{flag} must be a number of at least 0, not {typed}",
  notSize: "{flag} must be WxH or one number, as in 31x21, not {typed}",
  flagRefused: "{flag} {reason}",
});
