import { mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const app = fileURLToPath(new URL("..", import.meta.url));

/**
 * Bundles the command with all that it needs into `folder`, which appears whole or not at all.
 * Splitting puts whatever is imported lazily, such as Ink, into chunks that other commands never load.
 *
 * @param {string} folder must not exist; if another process makes it first, that one's bundle is kept
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(folder, options) {
  const draft = await mkdtemp(join(app, "dist-draft-"));
  try {
    await build({
      entryPoints: { bearings: join(app, "src/main.ts") },
      outdir: draft,
      bundle: true,
      splitting: true,
      format: "esm",
      platform: "node",
      target: "node20",
      conditions: ["bearings-source", "module"],
      external: ["react-devtools-core"],
      define: { "process.env.NODE_ENV": '"production"', "process.env.DEV": '"false"' },
      // CommonJS dependencies call require for Node's own modules.
      banner: {
        js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
      },
      logLevel: "warning",
      ...options,
    });
    await rename(draft, folder).catch((error) => {
      if (!["ENOTEMPTY", "EEXIST", "EPERM"].includes(error.code)) throw error;
    });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
