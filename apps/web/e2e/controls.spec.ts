import { recipeOfCode } from "@bearings/core/internal/generate";
import { coded, keysAlong } from "./mazes.ts";
import { BOTH_BROWSERS, expect, test } from "./playground.ts";

const { maze, field } = coded({ width: 15 });

test("a reload keeps the maze panel, with what a code cannot tell", async ({ app, page }) => {
  await app.open(coded({ shape: "hex", width: 9, generator: "prim" }).field);
  await app.field("Difficulty").selectOption("hard");
  await app.pick("Add mask…", "ell.txt", "##\n##\n#####\n#####\n");
  await expect(page).toHaveURL(/maze=/);
  await page.reload();
  await expect(page.getByRole("radio", { name: "Hex" })).toBeChecked();
  await expect(app.field("Generator")).toHaveValue("prim");
  await expect(app.field("Difficulty")).toHaveValue("hard");
  await expect(app.button("Remove mask")).toBeVisible();
});

test("changes that are made while a maze is generated all take effect", async ({ app, page }) => {
  await app.open(coded({ width: 21, generator: "aldous-broder" }).field);
  await app.field("Width").fill("4001");
  await app.type("Height", "4001");
  await expect(page.locator(".activity")).toContainText("Generating");
  await app.field("Loops").selectOption("0.5");
  await app.type("Seed", "5");
  await app.type("Height", "9");
  await expect(app.about).toContainText("4,001 × 9");
  expect(recipeOfCode(await page.locator(".about code").innerText())).toMatchObject({ braid: 0.5, seed: 5 });
});

test("the panel makes weave mazes, caves and dungeons", async ({ app, page }) => {
  await app.open(coded({ width: 31 }).field);
  for (const generator of ["caves", "dungeon"] as const) {
    await app.field("Generator").selectOption(generator);
    await expect(app.about).toContainText(`${coded({ width: 31, generator }).maze.code}`);
  }
  await page.getByRole("radio", { name: "Square" }).check();
  await app.field("Weave").selectOption("1");
  await expect(app.about).toContainText(/bz2-s.*-w100-/);
});

test("a fifth racer names the one that made room, and Undo brings that back", async ({ app, page }) => {
  await app.open(`mode=race&${field}`);
  await app.field("Dijkstra").check();
  await expect(page.locator(".notice")).toContainText("Dijkstra replaced Breadth-first");
  await app.press("Undo");
  await expect(page.locator("figcaption")).toHaveText(["Breadth-first", "Depth-first", "A*", "Greedy"]);
});

test("the list of a frontier scrolls to its last entry", async ({ app, page }) => {
  await app.open(`solver=bfs&${coded({ width: 61 }).field}`);
  await app.paste(
    ["S", ...Array(59).fill(".")].map((first, row) => first + ".".repeat(58) + (row === 59 ? "E" : ".")).join("\n"),
  );
  await expect(app.about).toContainText("60 × 60");
  await app.skipToResult();
  await app.field("Timeline").fill("1500");
  const list = page.getByRole("list", { name: "Queue · 56" });
  await list.evaluate((element) => element.scrollTo(element.scrollWidth, 0));
  await expect(list.getByRole("listitem")).toHaveText(Array(56).fill(/^\d+,\d+$/));
});

test("the clock stands still behind a dialog", async ({ app, page }) => {
  await app.open(`mode=play&${field}`);
  await app.keys(keysAlong(maze)[0]);
  await app.press("Share");
  await expect(page.getByRole("dialog")).toBeVisible();
  const clock = page.locator(".scoreboard b");
  const before = await clock.innerText();
  await page.waitForTimeout(500);
  expect(await clock.innerText()).toBe(before);
  await page.keyboard.press("Escape");
  await expect(clock).not.toHaveText(before);
});

test.describe("the keyboard", BOTH_BROWSERS, () => {
  test("has Space to itself after a click, and on a button that Tab reached", async ({ app, page }) => {
    await app.open(`mode=play&${field}`);
    const fog = page.getByRole("checkbox", { name: "Fog" });
    await fog.check();
    await page.keyboard.press("Space");
    await expect(app.scoreboard).toContainText(/[1-9]\d* moves/);
    await expect(fog).toBeChecked();
    await app.press("Restart");
    await app.press("Hint: 50 points");
    await page.keyboard.press("Space");
    await expect(app.scoreboard).toContainText(/[1-9]\d* moves1 hint/);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    await expect(app.scoreboard).toHaveText("0:00.00 moves");

    await app.press("Learn");
    await app.field("Speed").selectOption("1");
    await app.press("Go to the start");
    await page.keyboard.press("Space");
    await expect(app.button("Pause")).toBeVisible();
  });

  test("steps with , and . while a drop-down has the focus", async ({ app, page }) => {
    await app.open(`step=3&${field}`);
    await expect(app.field("Timeline")).toHaveValue("3");
    await app.field("Speed").focus();
    await app.keys("..,");
    await expect(page.locator(".transport .time")).toHaveText(/^4 \//);
  });

  test("goes to the maze after Cancel and Next maze, and a ring shows it there", async ({ app, page }) => {
    await app.open(`mode=play&${coded({ width: 5, generator: "aldous-broder" }).field}`);
    await app.keys(keysAlong(coded({ width: 5, generator: "aldous-broder" }).maze));
    await expect(app.button("Next maze")).toBeEnabled();
    await app.button("Next maze").press("Enter");
    await expect(app.scoreboard).toContainText("0 moves");
    await expect(app.view).toBeFocused();

    await app.write("Width", "4001");
    await app.type("Height", "4001");
    await expect(page.locator(".activity")).toContainText(/\d{3},\d{3} cells/);
    await app.button("Cancel").press("Enter");
    await expect(app.view).toBeFocused();
    expect(await app.view.evaluate((view) => getComputedStyle(view, "::after").borderTopWidth)).toBe("2px");
  });

  test("undoes from a list too", async ({ app }) => {
    await app.open(`mode=edit&${field}`);
    await app.drag([1, 3], [13, 3]);
    await expect(app.about).toContainText("Edited");
    await app.field("Solver").press("ControlOrMeta+z");
    await expect(app.about).toContainText(`${maze.code}`);
  });
});
