import { coded } from "./mazes.ts";
import { BOTH_BROWSERS, expect, test } from "./playground.ts";

// The empty map is 11x5, with its start at 2,2 and its goal at 8,2.
test.beforeEach(async ({ app }) => {
  await app.open(`mode=edit&${coded({ width: 11, height: 5 }).field}`);
  await app.press("Empty map");
  await expect(app.step).toContainText("6 moves.");
});

test(
  "the route follows walls, terrain, the ends and the diagonal rule, and each can be undone",
  BOTH_BROWSERS,
  async ({ app, page }) => {
    await app.drag([5, 0], [5, 4]);
    await expect(app.step).toHaveText("No route.");
    await page.getByRole("radio", { name: "Erase" }).check();
    await app.drag([5, 4], [5, 4]);
    await expect(app.step).toContainText("10 moves.");
    await page.getByRole("radio", { name: "Terrain" }).check();
    await app.drag([5, 4], [5, 4]);
    await expect(app.step).toContainText("10 moves, cost 14.");
    await app.drag([8, 2], [8, 4]);
    await expect(app.step).toContainText("8 moves, cost 12.");

    await app.press("Undo");
    await page.keyboard.press("Control+z");
    await expect(app.step).toContainText("10 moves.");
    await app.press("Redo");
    await expect(app.step).toContainText("10 moves, cost 14.");
    await app.field("Diagonal moves").selectOption("no-corners");
    await expect(app.step).toContainText("6 moves, cost 11.66.");
  },
);

test("the route follows while the pointer is still down", async ({ app, page }) => {
  const { x, y } = await app.tile(5, 2);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expect(app.step).toContainText("8 moves.");
});

test("the keyboard alone draws walls and moves the start", async ({ app, page }) => {
  await app.view.focus();
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(app.step).toContainText("7 moves.");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await expect(app.step).toContainText("9 moves.");
});

test("an edited maze lives in the address: it survives a reload, and Back leaves it", async ({ app, page }) => {
  await expect(page).toHaveURL(/maze=/);
  const empty = page.url();
  await app.drag([5, 0], [5, 3]);
  await expect(page).not.toHaveURL(empty);
  const edited = await app.save("json");

  await page.reload();
  await expect(app.step).toContainText("10 moves.");
  expect(await app.save("json")).toEqual(edited);
  await page.goBack();
  await expect(app.step).toContainText("6 moves.");
});

test("a solver that takes no costs gives way when terrain is painted", async ({ app, page }) => {
  await app.field("Solver").selectOption("jps");
  await page.getByRole("radio", { name: "Terrain" }).check();
  await app.drag([5, 0], [5, 4]);
  await expect(app.step).toContainText("6 moves, cost 10.");
  await expect(page.getByText("so A* is used instead")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
