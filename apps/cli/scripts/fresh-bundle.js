import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const app = fileURLToPath(new URL("..", import.meta.url));
const root = join(app, "../..");
const PREFIX = "dist-at-";
const DAY = 24 * 60 * 60 * 1000;

function lastChange() {
  const packages = readdirSync(join(root, "packages")).map((name) => join(root, "packages", name, "src"));
  const paths = [...packages, join(app, "src"), join(app, "scripts")]
    .filter(existsSync)
    .flatMap((folder) => [folder, ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name))]);
  return Math.max(...[...paths, join(root, "pnpm-lock.yaml")].map((path) => statSync(path).mtimeMs));
}

/**
 * The entry file of a bundle of the sources as they are now, built only if they have changed.
 * Each state of the sources gets a folder of its own, so both sides of a pipe can build at once, and a running game
 * keeps the chunks that it has yet to load.
 *
 * @returns {Promise<string>}
 */
export async function freshBundle() {
  const folder = join(app, PREFIX + Math.floor(lastChange()));
  if (!existsSync(folder)) {
    for (const name of readdirSync(app).filter((entry) => entry.startsWith(PREFIX))) {
      const builtAt = statSync(join(app, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
      if (builtAt < Date.now() - DAY) rmSync(join(app, name), { recursive: true, force: true });
    }
    const { bundle } = await import("./bundle.js");
    await bundle(folder);
  }
  return join(folder, "bearings.js");
}
