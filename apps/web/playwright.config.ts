import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const found = process.env.BEARINGS_CHROMIUM ?? onPath;
  if (found === undefined) throw new Error("no Chromium on PATH: install one, or set BEARINGS_CHROMIUM to its path");
  return found;
}

export default defineConfig({
  projects: [
    { name: "e2e", testDir: "e2e", fullyParallel: true },
    { name: "bench", testDir: "bench", testMatch: "*.bench.ts", workers: 1 },
  ],
  globalSetup: "./e2e/serve.ts",
  reporter: "list",
  workers: 2,
  // Nothing here is timed, so the limits only have to end a hang, on however slow a machine.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    baseURL: process.env.PLAYGROUND_URL,
    viewport: { width: 1280, height: 800 },
    actionTimeout: 60_000,
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    },
  },
});
