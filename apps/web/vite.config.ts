import { defaultClientConditions, defineConfig } from "vite";
import { licenses } from "./licenses.ts";
import { offline } from "./offline.ts";
import { OLDEST_BROWSERS } from "./oldest-browsers.ts";
import { sharedWorkerChunks } from "./shared-worker-chunks.ts";

export default defineConfig({
  // Relative addresses let the built site work from any sub-path.
  base: "./",
  plugins: [sharedWorkerChunks(), licenses(), offline()],
  // Workspace packages resolve to their sources, so the dev server needs no build.
  resolve: { conditions: ["bearings-source", ...defaultClientConditions] },
  build: { target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name}${version}`) },
  // The dev server would otherwise meet the worker's libraries late, and reload the page in the middle of a job.
  optimizeDeps: { entries: ["index.html", "src/worker/**/*.ts"] },
  worker: { format: "es" },
});
