import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { expect, test } from "@playwright/test";
import { OLDEST_BROWSERS } from "../oldest-browsers.ts";

const ASSETS = new URL("../dist/assets/", import.meta.url);

/** The newer features that the site's libraries may mention. */
const EXCUSED = [
  // The library tests for these, and does without them.
  ...[".captureStackTrace", "Error.captureStackTrace", "Math.sumPrecise", "Uint8Array.fromBase64", ".moveBefore"],
  ...[".getComposedRanges", ".isInputPending", ".timeRemaining"],
  ...[".EditContext", ".getTextFormats", ".updateCharacterBounds", ".updateSelectionBounds", ".updateText"],
  // These are in parts of pdf.js that decoding a JPEG does not reach.
  ...[".withResolvers", "Promise.withResolvers", ".setStatus", ".fetch"],
];

/** Whether MDN lists the feature, without a flag, in each of the oldest browsers. */
function isSupported({ __compat }: Identifier): boolean {
  return Object.entries(OLDEST_BROWSERS).every(([browser, oldest]) =>
    [__compat?.support[browser as keyof typeof OLDEST_BROWSERS] ?? []]
      .flat()
      .some(
        ({ version_added: added, flags, prefix }) =>
          added && !flags && !prefix && added.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0,
      ),
  );
}

const childrenOf = (parent: object): [string, Identifier][] =>
  Object.entries(parent).filter(([name]) => name !== "__compat");

/**
 * The features in some code that are too new: `new Class`, `Class.member`, and `.method(`. A method's class is not
 * known, so it counts only if no supported class, and nothing in the code, has a method of that name.
 */
function tooNewIn(code: string): string[] {
  const { api, javascript }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");
  const classes = [api, javascript.builtins, javascript.builtins.Intl].flatMap(childrenOf);
  const members = classes.flatMap(([owner, features]) =>
    childrenOf(features).map(([name, feature]) => ({ owner, name: name.replace(/_static$/, ""), feature })),
  );
  const found = (pattern: RegExp): Set<string> => new Set(code.match(pattern));
  const constructed = found(/(?<=\bnew (Intl\.)?)[A-Z]\w+/g);
  const statics = found(/\b[A-Z]\w+\.\w+/g);
  const called = found(/(?<=\.)\w+(?=\()/g);
  const harmless = found(/(?<![.\w])\w+(?=:|\([^()]{0,99}\)\{)|\b\w+(?==[^=])/g);
  for (const { name, feature } of members) if (isSupported(feature)) harmless.add(name);

  const newMembers = members.filter(({ feature }) => !isSupported(feature));
  const names = [
    ...classes.filter(([name, feature]) => constructed.has(name) && !isSupported(feature)).map(([name]) => name),
    ...newMembers.map(({ owner, name }) => `${owner}.${name}`).filter((name) => statics.has(name)),
    ...newMembers.filter(({ name }) => called.has(name) && !harmless.has(name)).map(({ name }) => `.${name}`),
  ];
  return [...new Set(names)].sort();
}

test("the check finds a class, a static method and a method that are too new", () => {
  const code = "AbortSignal.any([AbortSignal.timeout(1)]); new Float16Array(); a.isSubsetOf(b); a.toSorted()";
  expect(tooNewIn(code)).toEqual([".isSubsetOf", "AbortSignal.any", "Float16Array"]);
});

test("the built scripts need no API that the oldest browsers lack", () => {
  const scripts = readdirSync(ASSETS).filter((name) => name.endsWith(".js"));
  const code = scripts.map((name) => readFileSync(new URL(name, ASSETS), "utf8")).join("\n");
  expect(tooNewIn(code).filter((name) => !EXCUSED.includes(name))).toEqual([]);
});

test("the manual states the oldest browsers", () => {
  const { chrome, edge, firefox, safari } = OLDEST_BROWSERS;
  expect(readFileSync(new URL("../../../docs/playground.md", import.meta.url), "utf8")).toContain(
    `Chrome ${chrome}, Edge ${edge}, Firefox ${firefox} or Safari ${safari}`,
  );
});
