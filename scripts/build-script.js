import { join } from "node:path";
import { build } from "esbuild";

const ENTRY = `
  export * from "./core/src/index.ts";
  export * from "./formats/src/public-render.ts";
  export { readLevel } from "./formats/src/public.ts";`;

/**
 * Builds dist/bearings.min.js, which a script tag makes the global `Bearings`. It leaves out `readMaze` and `writeMaze`,
 * whose image codecs would double it.
 * @param {string} root
 * @param {Record<string, string>} alias from each entry of each workspace package to its source file
 */
export async function buildScript(root, alias) {
  await build({
    stdin: { contents: ENTRY, resolveDir: join(root, "packages") },
    outfile: join(root, "dist/bearings.min.js"),
    banner: { js: "/*! Bearings, MIT licence. Bundled libraries: library/THIRD-PARTY-LICENSES.txt */" },
    bundle: true,
    minify: true,
    format: "iife",
    globalName: "Bearings",
    target: "es2022",
    alias,
    logLevel: "warning",
  });
}
