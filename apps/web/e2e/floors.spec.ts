import { fromCode } from "@bearings/core";
import { coded, keysAlong } from "./mazes.ts";
import { expect, PHONE, test } from "./playground.ts";

test("level 4, with its floors and keys, is won over a reload, and leads to level 5", async ({ app, page }) => {
  const [whereabouts, held] = [page.locator(".whereabouts"), page.getByRole("img", { name: /^Key .: held/ })];
  await app.open("mode=play");
  await app.press("Level 4");
  await expect(whereabouts).toContainText("Floor 1 of 2");
  await expect(page.locator(".category")).toHaveText("Level 4");
  await expect(held).toHaveCount(0);
  const keys = keysAlong(fromCode(await page.locator(".about code").innerText()));
  const stairs = keys.indexOf("<");
  await app.keys(keys.slice(0, stairs));
  await page.keyboard.press("Enter");
  await expect(whereabouts).toContainText("Floor 2 of 2");
  await app.keys(keys.slice(stairs + 1, -1));
  await page.reload();
  await expect(held).toHaveCount(2);
  await app.keys(keys.slice(-1));
  await expect(app.field("Review")).toContainText("100% efficient");
  await app.press("Next level");
  await expect(page.locator(".category")).toHaveText("Level 5");
  await app.press("Level 1");
  await expect(page.locator(".category")).toHaveText("Level 1");
  await expect(whereabouts).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the view follows the bear up the stairs, and a pointer shows until the star does", async ({ app, page }) => {
    const { maze, field } = coded({ width: 21, floors: 2, keys: 1 });
    const [bear, star] = [page.locator(".marker-player"), page.locator(".marker-goal")];
    const pointer = page.getByRole("img", { name: /^The star is off the screen/ });
    await app.open(`mode=play&${field}`);
    await expect(pointer).toBeInViewport();
    await expect(star).not.toBeInViewport();
    await app.keys(keysAlong(maze).split("<")[0]);
    await app.press("Go up to floor 2");
    await expect(pointer).toHaveCount(0);
    for (const marker of [bear, star]) await expect(marker).toBeInViewport({ ratio: 1 });
    await expect(app.button("Go down to floor 1")).toBeInViewport({ ratio: 1 });
  });
});
