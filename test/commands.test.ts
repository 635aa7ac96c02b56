import { expect, it } from "vitest";
import { helps } from "../apps/cli/test/helps.ts";

it.each(helps)("the help of %s has an example", (command, help) => {
  expect(help.split("Examples:")[1]).toContain(`bearings ${command}`);
});

// Flags may be added to this list, and never removed.
it("keeps every command and flag", () => {
  const flags = helps.map(([command, help]) => [
    command,
    help
      .match(/(?<=^ {2}(-\w, )?)--[a-z-]+/gm)
      .sort()
      .join(" "),
  ]);
  expect(Object.fromEntries(flags)).toMatchSnapshot();
});
