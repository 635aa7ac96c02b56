import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import axe, { type AxeResults } from "axe-core";
import { SMALL_MAZE } from "./mazes.ts";
import { expect, PHONE, test } from "./playground.ts";

const MOST_FIRST_LOAD_BYTES = 150_000;

test("the first load's scripts, the worker's included, are within their budget", async ({ app, page, baseURL }) => {
  const scripts = new Set<string>();
  page.on(
    "request",
    (request) => request.url().endsWith(".js") && scripts.add(request.url().replace(`${baseURL}`, "")),
  );
  await app.open();
  await app.skipToResult();
  const sizes = [...scripts].map((name) => gzipSync(readFileSync(new URL(`../dist/${name}`, import.meta.url))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`first load: ${scripts.size} scripts, ${(total / 1000).toFixed(1)} kB gzipped`);
  expect([...scripts].join()).toMatch(/worker-/);
  expect([...scripts].join()).not.toMatch(/\b(read|write|print|pdf)-/);
  expect(total).toBeLessThanOrEqual(MOST_FIRST_LOAD_BYTES);
});

test("the site carries the licences of its font, and of the page's and the worker's libraries", async ({
  app,
  page,
}) => {
  await app.open();
  const address = await page.getByRole("link", { name: "Licences" }).getAttribute("href");
  const text = await (await page.request.get(`${address}`)).text();
  for (const part of ["SIL OPEN FONT LICENSE", "# preact ", "# comlink ", "pdf-lib "]) expect(text).toContain(part);
});

async function expectSound(page: Page, screen: string): Promise<void> {
  const { violations } = await page.evaluate<AxeResults>("axe.run()");
  const findings = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
  expect(findings, screen).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(page.viewportSize()?.width);
}

for (const [device, colorScheme] of [
  ["desktop", "light"],
  ["phone", "dark"],
] as const) {
  test.describe(`on a ${device}, ${colorScheme}`, () => {
    test.use({ colorScheme, ...(device === "phone" && PHONE) });

    test("axe finds nothing on any screen, and none scrolls sideways", async ({ app, page }) => {
      await page.addInitScript(axe.source);
      await app.open();
      await app.skipToResult();
      await expectSound(page, "learn");
      for (const [mode, sign] of [
        ["Race", "Standings"],
        ["Edit", "Tool"],
        ["Sandbox", "Overlay"],
        ["Code", "Race against"],
        ["Play", "Zoom in"],
      ]) {
        await app.press(mode);
        await expect(app.field(sign)).toBeVisible();
        await expectSound(page, mode);
      }
      await app.paste(SMALL_MAZE);
      await expect(app.about).toContainText("7 × 5");
      for (const key of "ddddss") await page.keyboard.press(key);
      await expect(app.field("Review")).toBeVisible();
      await expectSound(page, "review");
      for (const dialog of ["Open", "Save", "Print", "Share"]) {
        await app.press(dialog);
        await expect(page.getByRole("dialog")).toBeVisible();
        await expectSound(page, dialog);
        await page.keyboard.press("Escape");
        await expect(app.button(dialog)).toBeFocused();
      }
    });
  });
}
