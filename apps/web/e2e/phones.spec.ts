import { addLink, fromCode, fromMatrix } from "@bearings/core";
import { type CompassPoint, newGame, stepTo, waysByCompass } from "@bearings/core/internal/game";
import { toMazeDocument } from "@bearings/formats";
import { playText } from "@bearings/messages/play";
import { coded, keysAlong, routeOf } from "./mazes.ts";
import { expect, PHONE, test } from "./playground.ts";

test.use(PHONE);

test("the arrow pad finishes a circle whose ways lie close together", async ({ app }) => {
  const maze = fromCode("bz1-c8-bt-6-ht");
  await app.open(`mode=play&code=${maze.code}`);
  let game = newGame(maze);
  for (const next of routeOf(maze).slice(1)) {
    const [point] = [...waysByCompass(game)].find(([, way]) => way === next) as [CompassPoint, number];
    await app.button(playText[point]()).dispatchEvent("click");
    game = stepTo(game, next, 0);
  }
  await expect(app.field("Review")).toContainText("100% efficient");
});

test("a link is taken by a button", async ({ app }) => {
  const maze = fromMatrix([[0, 0, 1, 0, 0]]);
  addLink(maze, { from: { x: 1, y: 0 }, to: { x: 4, y: 0 } });
  await app.open("mode=play");
  await app.paste(JSON.stringify(toMazeDocument(maze)));
  await expect(app.about).toContainText("5 × 1");
  await app.press("Move right");
  await app.press("Take the link to 4,0");
  await expect(app.field("Review")).toContainText("2 moves");
});

test.describe("on the narrowest phone", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("the race's figures stand apart, and its titles and tips are whole", async ({ app, page }) => {
    await app.open(`mode=race&race=bidirectional,dfs,wall-follower,jps&${coded({ width: 301, braid: 1 }).field}`);
    await app.press("Skip to the end");
    await expect(page.locator("tbody tr").nth(1)).toContainText("%");
    const gaps = await page.locator("tbody tr").evaluateAll((rows) =>
      rows.flatMap((row) => {
        const texts = [...row.children].map((cell) => {
          const range = document.createRange();
          range.selectNodeContents(cell);
          return range.getBoundingClientRect();
        });
        return texts.slice(1).map(({ left }, index) => left - texts[index].right);
      }),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(8);
    for (const title of await page.locator("figcaption").all()) await expect(title).toBeInViewport({ ratio: 1 });
    await app.view.press("ArrowRight");
    await expect(page.locator(".tip")).toBeInViewport({ ratio: 0.99 });
  });
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [844, 390],
  [932, 430],
  [820, 1180],
]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height } });
    const { maze, field } = coded({ width: 15, braid: 1 });

    test("the pad and then the result are on screen, and a tap too many does nothing", async ({ app, page }) => {
      await app.open(`mode=play&${field}`);
      await expect(page.locator(".arrow-pad")).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      const buttons = await page.locator(".deck button").all();
      const boxes = await Promise.all(buttons.map((button) => button.boundingBox()));
      await app.keys(keysAlong(maze).slice(0, -1));
      // Stray taps come within a moment of the win, however slow the test's machine is.
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      await app.keys(keysAlong(maze).slice(-1));
      await page.clock.runFor(200);
      await expect(app.field("Review")).toBeVisible();
      for (const box of boxes) if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await page.clock.resume();
      await expect(app.button("Next level")).toBeEnabled();
      await expect(app.about).toContainText(`${maze.code}`);
      for (const part of [app.view, page.locator(".review [role=status]"), app.button("Next level")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      await app.press("Level 3");
      await expect(app.about).toContainText("35 × 35");
      await expect(app.view).toBeInViewport({ ratio: 1 });
    });

    test("the results of a search and of a race are on screen", async ({ app, page }) => {
      await app.open(field);
      await app.skipToResult();
      for (const part of [app.view, app.step]) await expect(part).toBeInViewport({ ratio: 1 });
      await app.press("Race");
      await app.press("Skip to the end");
      for (const part of [app.view, page.locator("tbody")]) await expect(part).toBeInViewport({ ratio: 1 });
    });
  });
}
