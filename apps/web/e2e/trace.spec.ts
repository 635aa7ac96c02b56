import { readFileSync } from "node:fs";
import { decodeImage } from "@bearings/pictures";
import { expect, PHONE, test } from "./playground.ts";

/** Drawn unevenly, 312 pixels wide, with no gap in its outer wall. */
const sketch = readFileSync(new URL("fixtures/sketch.jpg", import.meta.url));
const tilted = readFileSync(new URL("../../../packages/formats/test/fixtures/wild/photo.png", import.meta.url));

/** Each character is a square of 20 pixels, in a PPM file. */
function painting(rows: string[], colours: Record<string, number[]>): Buffer {
  const pixels = rows.flatMap((row) => Array(20).fill([...row].flatMap((tile) => Array(20).fill(colours[tile]))));
  return Buffer.concat([
    Buffer.from(`P6 ${20 * rows[0].length} ${20 * rows.length} 255\n`),
    Buffer.from(pixels.flat(2)),
  ]);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two taps on a photograph show the route, which a third moves and a download keeps", async ({ app, page }) => {
    await app.open();
    await app.openFile("sketch.jpg", sketch);
    const state = page.getByRole("dialog").getByRole("status");
    const route = page.locator(".preview polyline");
    await expect(state).toHaveText("Tap the start.");
    await app.tapPreview(0.16, 0.2);
    await expect(state).toHaveText("Tap the goal.");
    await app.tapPreview(0.83, 0.8);
    await expect(state).toContainText("Route found");
    const first = (await route.getAttribute("points")) ?? "";
    expect(first.split(" ").length).toBeGreaterThan(12);

    await app.tapPreview(0.83, 0.2);
    await expect(route).not.toHaveAttribute("points", first);
    const { width, data } = decodeImage(await app.download("Download with the route"));
    expect(width).toBe(312);
    expect(data.some((red, at) => at % 4 === 0 && red === 0xb0 && data[at + 1] === 0x12)).toBe(true);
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
  await dialog.getByText("More choices").click();
  await app.type("Goals", "9000,1");
  await expect(dialog.getByRole("alert")).toContainText("outside the maze");
  await app.press("Undo my choices");
  await app.press("Open as a grid");
  await expect(app.about).toContainText("tilted.png, 11 × 11");
});

test("a drag crops a picture to one of its mazes, and a tap picks the floor's colour", async ({ app, page }) => {
  const rows = ["#####", "..#.#", "#.#.#", "#....", "#####"];
  const colours = { "#": [250, 200, 60], ".": [20, 30, 120] };
  await app.open();
  await app.openFile(
    "two.ppm",
    painting(
      rows.map((row) => row + row),
      colours,
    ),
  );
  await app.press("Change");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("10 × 5");

  await app.field("Crop part").check();
  const box = await page.locator(".preview").evaluate((element) => element.getBoundingClientRect().toJSON());
  await page.mouse.move(box.x + box.width / 2, box.y + 1);
  await page.mouse.down();
  await page.mouse.move(box.right + 20, box.bottom + 20, { steps: 3 });
  await page.mouse.up();
  await expect(dialog).toContainText("5 × 5");
  await app.field("Pick floor").check();
  await app.tapPreview(0.65, 0.3);
  await expect(app.field("Role of 141e78")).toHaveValue("floor");
  await app.press("Read two.ppm again");
  await expect(app.about).toContainText("5 × 5");
  expect(JSON.parse(String(await app.save("json"))).rows).toEqual(rows);
});
