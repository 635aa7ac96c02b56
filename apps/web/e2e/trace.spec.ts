import { readFileSync } from "node:fs";
import { decodePng } from "@bearings/formats";
import { expect, PHONE, type Playground, test } from "./playground.ts";

/** Drawn unevenly, 312 pixels wide, with no gap in its outer wall. */
const sketch = readFileSync(new URL("fixtures/sketch.jpg", import.meta.url));
const tilted = readFileSync(new URL("../../../packages/formats/test/fixtures/wild/photo.png", import.meta.url));

async function tap(app: Playground, across: number, down: number): Promise<void> {
  const picture = app.page.getByRole("img", { name: "The picture" });
  const { width, height } = await picture.evaluate((element) => element.getBoundingClientRect().toJSON());
  await picture.click({ position: { x: across * width, y: down * height } });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two taps on a photograph show the route, which a third moves and a download keeps", async ({ app, page }) => {
    await app.open();
    await app.openFile("sketch.jpg", sketch);
    const state = page.getByRole("dialog").getByRole("status");
    const route = page.locator(".traced polyline");
    await expect(state).toHaveText("Tap the start.");
    await tap(app, 0.16, 0.2);
    await expect(state).toHaveText("Now tap the goal.");
    await tap(app, 0.83, 0.8);
    await expect(state).toContainText("Route found");
    const first = (await route.getAttribute("points")) ?? "";
    expect(first.split(" ").length).toBeGreaterThan(12);

    await tap(app, 0.83, 0.2);
    await expect(route).not.toHaveAttribute("points", first);
    const { width, data } = decodePng(await app.download("Download with the route"));
    expect(width).toBe(312);
    expect(data.some((red, at) => at % 4 === 0 && red === 230 && data[at + 1] === 30)).toBe(true);
  });
});

test("a photograph with openings is solved at once, takes typed ends, and opens as a grid too", async ({
  app,
  page,
}) => {
  await app.open();
  await app.openFile("tilted.png", tilted);
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("status")).toContainText("Route found");
  await dialog.getByText("Type the ends").click();
  await app.type("Goal pixel", "9000,1");
  await expect(dialog.getByRole("alert")).toContainText("outside the maze");
  await app.press("Open as a grid");
  await expect(app.about).toContainText("tilted.png, 11 × 11");
});
