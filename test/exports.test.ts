import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";

const read = (path) => readFileSync(path, "utf8");
const manifestOf = (folder) => JSON.parse(read(`${folder}/package.json`));
const packages = globSync("packages/*/package.json").map(dirname);

const entries = [
  ["@bearings/core", "packages/core/src/index.ts"],
  ["bearings/formats", "packages/formats/src/public.ts"],
  ["bearings/render", "packages/formats/src/public-render.ts"],
];

// A name in these snapshots is a promise: names may be added, and never removed.
it.each(entries)("%s exports what it always did", async (_, path) => {
  const values = Object.keys(await import(resolve(path)));
  const types = [...read(path).matchAll(/(?<=export type \{[^}]*)\w+(?=[^{]*\})|(?<=[{,]\s+type )\w+/g)].flat();
  expect({ values: values.sort().join(" "), types: types.sort().join(" ") }).toMatchSnapshot();
});

async function bundleOf(names) {
  const { metafile, outputFiles } = await build({
    stdin: { contents: `export { ${names} } from "@bearings/core";`, resolveDir: "packages/core" },
    conditions: ["bearings-source"],
    bundle: true,
    minify: true,
    format: "esm",
    metafile: true,
    write: false,
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(([, input]) => input.bytesInOutput);
  return { paths: inputs.map(([path]) => path), gzipped: gzipSync(outputFiles[0].contents).length };
}

it("a bundle of generate and solve leaves out prepare, the game and analysis", async () => {
  const { paths } = await bundleOf("generate, solve");
  expect(paths).toContain("packages/core/src/solve/jump/jump-point.ts");
  expect(paths.filter((path) => /\/(prepare|game|analyze|puzzle)\/|playback/.test(path))).toEqual([]);
});

it("a bundle of fromMatrix and solve holds no generators, crowds or paper mazes, and stays small", async () => {
  const { paths, gzipped } = await bundleOf("fromMatrix, solve");
  expect(paths.filter((path) => /generate|crowd|prepare|sliced|circle|triangle|solver-info/.test(path))).toEqual([]);
  expect(gzipped).toBeLessThan(29_500);
});

it("the root lists all that the command's bundle needs, as an install from git has nothing else", () => {
  const needs = [manifestOf("apps/cli").devDependencies, ...packages.map((folder) => manifestOf(folder).dependencies)];
  const outside = needs
    .flatMap((list) => Object.entries(list ?? {}))
    .filter(([name]) => !/^@(bearings|types)/.test(name));
  expect(manifestOf(".").devDependencies).toMatchObject(Object.fromEntries(outside));
});
