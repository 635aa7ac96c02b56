// The root package's `prepare`: makes dist/ hold the command and the library, for a tarball or an install from git.
// npm runs it with the root's devDependencies alone: no pnpm, and no links between the workspace's packages.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { bundleForRelease } from "../apps/cli/scripts/bundle.js";
import { addCommonJs } from "../packages/core/scripts/add-commonjs.js";
import { buildEntries } from "./build-entries.js";
import { buildScript } from "./build-script.js";

const root = fileURLToPath(new URL("..", import.meta.url));

/** An entry with its source file, or for an entry that ends in a star, each that it stands for. */
function expand(entry, source) {
  if (!entry.endsWith("*")) return [[entry, source]];
  return readdirSync(dirname(source))
    .map((file) => basename(file, ".ts"))
    .map((name) => [entry.replace("*", name), join(dirname(source), `${name}.ts`)]);
}

/** From each entry of each workspace package, such as @bearings/core/internal/maze, to its source file. */
const alias = Object.fromEntries(
  globSync("packages/*/package.json", { cwd: root, absolute: true }).flatMap((manifest) => {
    const { name, exports } = JSON.parse(readFileSync(manifest, "utf8"));
    return Object.entries(exports).flatMap(([entry, targets]) =>
      expand(name + entry.slice(1), join(dirname(manifest), targets["bearings-source"])),
    );
  }),
);

const tsc = join(root, "node_modules/typescript/bin/tsc");
rmSync(join(root, "dist"), { recursive: true, force: true });
execFileSync(process.execPath, [tsc, "-p", "packages/core", "--outDir", "dist/core"], { cwd: root, stdio: "inherit" });
await buildEntries(root, alias, tsc);
addCommonJs(root);
await buildScript(root, alias);
await bundleForRelease(join(root, "dist/cli"), { alias });
