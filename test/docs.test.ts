import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { generators, solvers } from "../packages/core/src/index.ts";
import { apiReference, undocumentedExports } from "../scripts/api-reference.js";
import { blocksOf, pages } from "./manual.ts";

const ENTRIES = {
  bearings: "@bearings/core",
  "bearings/formats": "../../../packages/formats/src/public.ts",
  "bearings/render": "../../../packages/formats/src/public-render.ts",
};
const sourceOf = (_, entry) => JSON.stringify(ENTRIES[entry] ?? entry);

describe("TypeScript examples", () => {
  // Inside an app, so that they find @bearings/core as a user's code would.
  const folder = resolve("apps/bench/dist-examples");
  mkdirSync(folder, { recursive: true });
  afterAll(() => rmSync(folder, { recursive: true }));

  const examples = blocksOf("ts")
    .filter(({ code }) => /from "(bearings|@bearings\/core)"/.test(code))
    .map(({ name, code }, index) => {
      const file = join(folder, `example-${index}.ts`);
      const checked = code.replace(/^(.+); \/\/ => (.+)$/gm, "expect($1).toEqual($2);");
      writeFileSync(file, `import { expect } from "vitest";\n${checked.replace(/"(bearings[/a-z]*)"/g, sourceOf)}`);
      return { name, file };
    });

  it.each(examples)("$name runs, and gives the values that it shows", async ({ file }) => {
    await expect(import(file)).resolves.toBeDefined();
  });

  it("are well typed", () => {
    const compilerOptions = {
      noEmit: true,
      customConditions: ["bearings-source"],
      noUnusedLocals: false,
      types: ["node"],
    };
    writeFileSync(
      join(folder, "tsconfig.json"),
      JSON.stringify({ extends: resolve("tsconfig.base.json"), compilerOptions }),
    );
    const check = () =>
      execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", folder], { stdio: "inherit" });
    expect(check).not.toThrow();
  });
});

/** The anchors of a page's headings, as GitHub makes them. */
const anchorsOf = (path) =>
  [...readFileSync(path, "utf8").matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

it.each(pages)("every link in $path leads somewhere", ({ path, text }) => {
  const broken = [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

it("the API reference is what the source's comments say", async () => {
  expect(undocumentedExports()).toEqual([]);
  await expect(apiReference()).toMatchFileSnapshot("../docs/api.md");
});

it("examples import from the installed package", () => {
  const examples = blocksOf("ts").filter(({ name }) => !name.startsWith("packages/core"));
  expect(examples.filter(({ code }) => code.includes('from "@bearings/core"')).map(({ name }) => name)).toEqual([]);
});

it("the Chinese teaching page has the headings, table rows and code of the English one", () => {
  const outlineOf = (path) => readFileSync(path, "utf8").match(/^```(?:c|sh|console)\n.*?^```|^#+ |^\|/gms);
  expect(outlineOf("docs/teaching.zh.md")).toEqual(outlineOf("docs/teaching.md"));
});

it.each([...generators, ...solvers])("the page on algorithms describes $name as the registry does", (algorithm) => {
  expect(readFileSync("docs/algorithms.md", "utf8")).toContain(`| \`${algorithm.name}\` | ${algorithm.description} |`);
});
