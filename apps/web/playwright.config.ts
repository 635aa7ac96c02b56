import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";
import { FIREFOX_DOWNLOADS } from "./e2e/firefox-downloads.ts";

/** The browser that `variable` names, or else the first of some programs on PATH. */
function findBrowser(variable: string, programs: readonly string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = programs.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const found = process.env[variable] ?? onPath;
  if (found === undefined) throw new Error(`no ${programs[0]} on PATH: install it, or set ${variable} to its path`);
  return found;
}

export default defineConfig({
  projects: [
    { name: "e2e", testDir: "e2e", fullyParallel: true },
    {
      name: "firefox",
      testDir: "e2e",
      grep: /@firefox/,
      fullyParallel: true,
      use: {
        browserName: "firefox",
        // This channel drives an unpatched Firefox, over WebDriver BiDi. Playwright 1.65 sends a command that ESR 153 lacks.
        channel: "moz-firefox",
        launchOptions: {
          executablePath: findBrowser("BEARINGS_FIREFOX", ["firefox-esr", "firefox", "firefox.exe"]),
          downloadsPath: FIREFOX_DOWNLOADS,
        },
      },
    },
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
    // It would fetch the whole site in every test. offline.spec.ts allows it.
    serviceWorkers: "block",
    actionTimeout: 60_000,
    launchOptions: {
      executablePath: findBrowser("BEARINGS_CHROMIUM", ["chromium", "chromium-browser", "google-chrome", "chrome.exe"]),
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
