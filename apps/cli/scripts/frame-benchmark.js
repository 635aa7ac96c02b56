import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { bundle } from "./bundle.js";

// Bundled as the command is, so that what is timed is the code that ships.
const app = fileURLToPath(new URL("..", import.meta.url));
const folder = await mkdtemp(join(app, "dist-bench-"));
try {
  await bundle(join(folder, "out"), { entryPoints: { frame: join(app, "bench/frame.ts") } });
  await import(pathToFileURL(join(folder, "out/frame.js")).href);
} finally {
  await rm(folder, { recursive: true, force: true });
}
