import { expect, test } from "./playground.ts";

test("an army's orders are answered, and a change of planner starts it again", async ({ app, page }) => {
  const figures = page.locator(".army-figures");
  await app.open("mode=sandbox");
  await app.press("An army");
  await expect(figures).toContainText(/^[3-9]\d of \d+ orders answered/);
  await page.getByRole("radio", { name: "No planner" }).check();
  await expect(figures).toContainText(/^\d of \d+ orders answered/);
  await page.keyboard.press("Escape");
  await expect(figures).toBeHidden();
});
