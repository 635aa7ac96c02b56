import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

const root = join(import.meta.dirname, "../../..");

test("a page with only a script tag reads the level, solves it and draws the route", async ({ page }) => {
  execFileSync(process.execPath, ["scripts/build-package.js"], { cwd: root });
  await page.addScriptTag({ path: join(root, "dist/bearings.min.js") });
  await page.addScriptTag({
    content: `
      const map = Bearings.readLevel(${readFileSync(join(import.meta.dirname, "../public/level.tmj"))}).forUnit();
      const { path, moves } = Bearings.solve(map, { from: { x: 9, y: 4 }, to: { x: 11, y: 4 } });
      document.body.innerHTML = Bearings.toSvg(map, { path, title: moves + " moves" });`,
  });
  await expect(page.locator("svg")).toContainText("12 moves");
});
