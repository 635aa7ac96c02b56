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
