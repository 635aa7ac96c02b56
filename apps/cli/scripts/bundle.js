import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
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
  // Not mkdtemp, whose folder only its owner can read.
  const draft = join(app, `dist-draft-${randomUUID()}`);
  await mkdir(draft);
  try {
    const result = await build({
      entryPoints: { bearings: join(app, "src/main.ts") },
      outdir: draft,
      bundle: true,
      splitting: true,
      // Parsing the bundle is a quarter of a short command's time.
      minify: true,
      format: "esm",
      platform: "node",
      target: "node20",
      conditions: ["bearings-source", "module"],
      loader: { ".ttf": "dataurl", ".woff": "dataurl" },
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
    return result;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/**
 * Replaces `folder` with a bundle to hand to others, and so with the licences of the packages in it.
 *
 * @param {string} folder
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundleForRelease(folder, options) {
  await rm(folder, { recursive: true, force: true });
  const { metafile } = await bundle(folder, { ...options, metafile: true });
  await writeLicences(folder, metafile);
}

/**
 * @param {string} folder
 * @param {import("esbuild").Metafile} metafile of the bundle that is in it
 */
export async function writeLicences(folder, metafile) {
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  const notices = await Promise.all([...new Set(packages)].map(noticeOf));
  await writeFile(join(folder, "THIRD-PARTY-LICENSES.txt"), notices.sort().join("\n\n"));
}

async function noticeOf(folder) {
  const { name, version, license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file === undefined ? "" : await readFile(join(folder, file), "utf8")}`;
}
