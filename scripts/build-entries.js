// Builds `bearings/formats` and `bearings/render`. Their libraries are bundled in, so the package has no dependencies.
// Core is not: a maze is known only to the copy of core that made it, so both import it from dist/core.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { writeLicences } from "../apps/cli/scripts/bundle.js";

const ENTRIES = { formats: "formats/src/public.ts", render: "formats/src/public-render.ts" };

/** Each gets chunks of its own, so that a game that only reads levels bundles no image decoder. */
const PARTS = {
  "read-level": "formats/src/readers/level/read-level.ts",
  "read-maze": "formats/src/readers/read-maze.ts",
  "write-maze": "formats/src/writers/write-maze.ts",
};

const CORE = /^@bearings\/core/;

/**
 * @param {string} root
 * @param {Record<string, string>} sources from each entry of each workspace package to its source file
 * @param {string} tsc
 */
export async function buildEntries(root, sources, tsc) {
  const inCore = (name) => join(root, "dist/core", relative(join(root, "packages/core/src"), sources[name]));
  await bundleEntries(root, sources, inCore);
  declareEntries(root, sources, inCore, tsc);
}

function specifierOf(folder, source) {
  const path = relative(folder, source).replaceAll("\\", "/").replace(/\.ts$/, ".js");
  return path.startsWith(".") ? path : `./${path}`;
}

async function bundleEntries(root, sources, inCore) {
  const outdir = join(root, "dist/library");
  const sharedCore = {
    name: "shared-core",
    setup: ({ onResolve }) =>
      onResolve({ filter: CORE }, ({ path }) => ({
        path: specifierOf(outdir, inCore(path)),
        external: true,
        sideEffects: false,
      })),
  };
  const { metafile } = await build({
    entryPoints: Object.entries({ ...ENTRIES, ...PARTS }).map(([out, path]) => ({
      in: join(root, "packages", path),
      out,
    })),
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    // The libraries' builds for browsers use nothing that Node lacks.
    platform: "browser",
    target: "es2022",
    alias: sources,
    plugins: [sharedCore],
    metafile: true,
    logLevel: "warning",
  });
  await writeLicences(outdir, metafile);
}

/** Keeps the declarations that the entries reach, with paths in place of the workspace's names. */
function declareEntries(root, sources, inCore, tsc) {
  const [packages, draft, types] = ["packages", "dist/draft", "dist/types"].map((path) => join(root, path));
  const compilerOptions = {
    emitDeclarationOnly: true,
    noCheck: true,
    rootDir: packages,
    outDir: draft,
    paths: Object.fromEntries(Object.entries(sources).map(([name, source]) => [name, [source]])),
  };
  const files = Object.values(ENTRIES).map((path) => join(packages, path));
  const project = { extends: join(packages, "render/tsconfig.json"), compilerOptions, files, include: [] };
  mkdirSync(draft);
  writeFileSync(join(draft, "tsconfig.json"), JSON.stringify(project));
  execFileSync(process.execPath, [tsc, "-p", draft], { stdio: "inherit" });

  const under = (folder, source) => join(folder, relative(packages, source));
  const reached = new Set(files);
  for (const source of reached) {
    const [from, to] = [draft, types].map((folder) => under(folder, source).replace(/\.ts$/, ".d.ts"));
    const text = readFileSync(from, "utf8").replace(/(?<=from "|import\(")[^"]+/g, (name) => {
      if (CORE.test(name)) return specifierOf(dirname(to), inCore(name));
      const target = name.startsWith(".") ? resolve(dirname(source), name) : sources[name];
      if (target === undefined) return name;
      reached.add(target);
      return specifierOf(dirname(to), under(types, target));
    });
    mkdirSync(dirname(to), { recursive: true });
    writeFileSync(to, text);
  }
  rmSync(draft, { recursive: true });
}
