import type { Page } from "@playwright/test";
import { expect, test } from "./playground.ts";

test.use({ serviceWorkers: "allow" });

const stored = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

test("after one visit it saves, prints and reloads without the network", async ({ app, page, context }) => {
  await app.open();
  await stored(page);
  await context.setOffline(true);
  expect((await app.save("png")).toString("latin1")).toContain("PNG");

  await page.reload();
  await app.skipToResult();
  await app.press("Print");
  await expect(page.getByRole("dialog").locator("svg path").first()).toBeVisible();
});

test("the Chinese font is stored only once a title needs it, and then works offline", async ({
  app,
  page,
  context,
}) => {
  const storedFonts = () =>
    page.evaluate(async () => {
      const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return requests.flat().filter(({ url }) => url.includes("noto-sans-sc")).length;
    });
  const preview = page.getByRole("img", { name: /1 of \d+ pages/ });
  await app.open();
  await stored(page);
  await app.press("Print");
  await expect(preview).toBeVisible();
  expect(await storedFonts()).toBe(0);

  await context.setOffline(true);
  await app.type("Title", "迷宫");
  await expect(page.getByRole("alert")).toContainText("Chinese font could not be loaded");
  for (const isOffline of [false, true]) {
    await context.setOffline(isOffline);
    await page.reload();
    await app.press("Print");
    await expect(preview).toBeVisible();
    await expect.poll(storedFonts).toBe(1);
  }
});

test("the browser finds nothing against installing it", async ({ app, page, context }) => {
  await app.open();
  await stored(page);
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data ?? "")).toMatchObject({ display: "standalone", start_url: "./" });
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
