import { runCli } from "./run-cli.ts";

const helpOf = (command) => runCli(`${command} --help`.trim()).stdout;
const commandsUnder = (parent) =>
  [...(helpOf(parent).split("Commands:")[1] ?? "").split("\n\n")[0].matchAll(/^ {2}(?!help)([a-z]+)/gm)].map(
    ([, name]) => `${parent} ${name}`.trim(),
  );

/** Each command, with its help. */
export const helps = [...commandsUnder(""), ...commandsUnder("compare")].map((command) => [command, helpOf(command)]);
