import { generate, solve } from "@bearings/core";
import { coded } from "./mazes.ts";
import { expect, test } from "./playground.ts";

test("the panel makes floors and keys, which are carved, solved and kept in the address", async ({ app, page }) => {
  const options = { shape: "square", width: 6, height: 5, seed: 7 } as const;
  await app.open(coded(options).field);
  await app.field("Floors").selectOption("2");
  await app.field("Keys").selectOption("2");
  const maze = generate({ ...options, floors: 2, keys: 2 });
  await expect(page).toHaveURL(new RegExp(`${maze.code}`));
  await page.reload();
  await expect(app.field("Keys")).toHaveValue("2");
  await page.getByRole("radio", { name: "Solving" }).check();
  await page.getByRole("checkbox", { name: "Distance" }).check();
  await app.skipToResult();
  await expect(app.step).toContainText(`${solve(maze).moves} moves`);
  await expect(page.getByRole("group", { name: "Layers" })).toContainText(/0–\d+/);

  await page.getByRole("radio", { name: "Circle" }).check();
  await expect(app.field("Floors")).toHaveValue("1");
  await expect(page).toHaveURL(/bz3-c.*-k2-/);
});

test("a key and its doors are drawn, dragged, kept by a reload, erased and brought back", async ({ app, page }) => {
  // The empty map is 11x5, with its start at 2,2 and its goal at 8,2.
  await app.open(`mode=edit&${coded({ width: 11, height: 5 }).field}`);
  await app.press("Empty map");
  await expect(app.step).toContainText("6 moves.");
  await page.getByRole("radio", { name: "Key" }).check();
  await app.drag([1, 2], [1, 2]);
  await page.getByRole("radio", { name: "Door" }).check();
  await app.drag([5, 0], [5, 4]);
  await expect(app.step).toContainText("8 moves.");
  const before = page.url();
  await app.drag([1, 2], [0, 2]);
  await expect(app.step).toContainText("10 moves.");
  await expect(page).not.toHaveURL(before);

  await page.reload();
  await expect(app.step).toContainText("10 moves.");
  await page.getByRole("radio", { name: "Erase" }).check();
  await app.drag([0, 2], [0, 2]);
  await expect(app.step).toContainText("6 moves.");
  await app.press("Undo");
  await expect(app.step).toContainText("10 moves.");
});
