import { defineConfig } from "@playwright/test";
import playground from "../web/playwright.config.ts";

const { use, timeout, expect } = playground;

export default defineConfig({
  testDir: "e2e",
  reporter: "list",
  workers: 1,
  timeout,
  expect,
  use,
});
