import { readFileSync } from "node:fs";
import { fromCode, type Maze } from "@bearings/core";
import { newGame } from "@bearings/core/internal/game";
import { writeRecording } from "@bearings/formats";
import { coded, keysAlong, SMALL_MAZE } from "./mazes.ts";
import { BOTH_BROWSERS, expect, Playground, test } from "./playground.ts";

const { maze, field } = coded({ width: 15 });
const route = keysAlong(maze);

const mazeShown = async ({ page }: Playground): Promise<Maze> =>
  fromCode(await page.locator(".about code").innerText());

test.describe("a game", () => {
  test.beforeEach(async ({ app }) => {
    await app.open(`mode=play&${field}`);
    await app.keys(route.slice(0, 3));
    await expect(app.scoreboard).toContainText("3 moves");
  });

  test("outlasts Level 2 and then Back", BOTH_BROWSERS, async ({ app, page }) => {
    await app.press("Level 2");
    await expect(page).toHaveURL(/bz1-b25-/);
    await expect(app.scoreboard).toContainText("0 moves");
    await page.goBack();
    await expect(app.scoreboard).toContainText("3 moves");
  });

  test("of the day outlasts a second press of its button", async ({ app, page }) => {
    await app.press("Maze of the day");
    await expect(page.locator(".category")).toContainText("Daily");
    await app.keys(keysAlong(await mazeShown(app)).slice(0, 2));
    await app.press("Maze of the day");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expect(app.scoreboard).toContainText("2 moves");
  });

  test("waits behind a recording of the same maze, and of another", async ({ app, page }) => {
    await app.openFile("same.json", writeRecording(newGame(maze)));
    await app.press("Close replay");
    await expect(app.scoreboard).toContainText("3 moves");
    await app.openFile("other.json", writeRecording(newGame(coded({ width: 9 }).maze)));
    await expect(page).toHaveURL(/bz1-b9-/);
    await page.goBack();
    await expect(app.scoreboard).toContainText("3 moves");
  });

  test("outlasts a stroke and its undo, and a game on the changed maze", async ({ app }) => {
    await app.press("Edit");
    await app.page.getByRole("radio", { name: "Erase" }).check();
    await app.drag([2, 2], [2, 2]);
    await expect(app.about).toContainText("Edited");
    await app.press("Play");
    await expect(app.scoreboard).toContainText("0 moves");
    await app.press("Edit");
    await app.press("Undo");
    await app.press("Play");
    await expect(app.scoreboard).toContainText("3 moves");
  });

  test("comes back after R, at once or later from the saved games", BOTH_BROWSERS, async ({ app, page }) => {
    await app.keys("r");
    await app.press("Back to your game of 3 moves");
    await expect(app.scoreboard).toContainText("3 moves");
    await app.keys(`r${route[0]}`);
    await app.press("Level 3");
    await expect(page).toHaveURL(/bz1-b35-/);
    await page.reload();
    await app.press("Saved games");
    const saves = page.getByRole("dialog").getByRole("listitem");
    await expect(saves).toContainText(["1 move in", "3 moves in"]);
    await saves.first().getByRole("button", { name: "Delete this game" }).click();
    await app.press("Delete for good");
    await app.press("Continue");
    await expect(app.scoreboard).toContainText("3 moves");
  });

  test("is found by another tab, without its own having closed", async ({ app, context, page }) => {
    await app.keys(route[3]);
    await expect(app.scoreboard).toContainText(/0:0[1-9]/);
    const other = await context.newPage();
    await other.goto(page.url());
    await expect(other.locator(".scoreboard")).toContainText("4 moves");
  });

  test("that went on in a second tab is the one that the first tab has, before and after a reload", async ({
    app,
    context,
    page,
  }) => {
    await expect(app.scoreboard).toContainText(/0:0[1-9]/);
    const other = new Playground(await context.newPage());
    await other.page.goto(page.url());
    await expect(other.scoreboard).toContainText("3 moves");
    await other.keys(route.slice(3, 12));
    await expect(app.scoreboard).toContainText("12 moves");
    await page.reload();
    await expect(app.scoreboard).toContainText("12 moves");
    await app.press("Saved games");
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
  });

  test("keeps its way back after Restart, and a replay, over a reload", async ({ app, page }) => {
    await app.press("Restart");
    await page.reload();
    await app.press("Back to your game of 3 moves");
    await app.openFile("same.json", writeRecording(newGame(maze)));
    await expect(app.button("Close replay")).toBeVisible();
    await page.reload();
    await app.press("Close replay");
    await page.reload();
    await expect(app.scoreboard).toContainText("3 moves");
  });

  test("says so while the storage is full, and is saved once there is room", async ({ app, page }) => {
    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {}
      }
    });
    await app.keys(route.slice(3));
    await expect(page.getByRole("alert")).toContainText("Not saved: the browser’s storage is full");
    await page.evaluate(() => localStorage.clear());
    await app.press("Next level");
    await expect(page.locator(".category")).toHaveText("Level 2");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await app.press("Best scores");
    await expect(page.getByRole("dialog").getByRole("listitem")).toContainText(`${route.length} moves`);
  });
});

test.describe("a file's maze", () => {
  test.use({ timezoneId: "Asia/Shanghai" });

  test("resumes its game when opened again, and has one table of scores, dated by the local day", async ({
    app,
    page,
  }) => {
    await page.clock.setFixedTime("2026-03-14T22:00:00Z");
    await app.open("mode=play");
    await app.openFile("maze.txt", SMALL_MAZE);
    await expect(page).toHaveURL(/maze=/);
    await app.keys("dd");
    await app.press("Level 1");
    await expect(app.scoreboard).toContainText("0 moves");
    await app.openFile("maze.txt", SMALL_MAZE);
    await expect(app.scoreboard).toContainText("2 moves");
    await app.keys("ddss");
    const recording = await app.download("Save recording");
    await app.press("Level 1");
    await expect(app.scoreboard).toContainText("0 moves");
    await app.openFile("game.json", recording);
    await app.press("Race this ghost");
    await app.keys("ddddss");
    await expect(app.field("Review")).toBeVisible();
    await app.press("Best scores");
    await expect(page.getByRole("dialog").locator("summary")).toHaveText([/^maze\.txt/]);
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/2026-03-15/, /2026-03-15/]);
  });

  test("finds the game and the scores that version 2 stored for it", async ({ app, page }) => {
    const stored = JSON.parse(readFileSync(new URL("../test/fixtures/storage-v2-file.json", import.meta.url), "utf8"));
    await app.open();
    await page.evaluate((entries) => void Object.assign(localStorage, entries), stored.localStorage);
    await app.openFile("maze.txt", SMALL_MAZE);
    await expect(app.about).toContainText("7 × 5");
    await app.press("Play");
    await expect(app.scoreboard).toContainText("3 moves");
    await expect(page.getByText("Best: 835 points.")).toBeVisible();
  });
});

test("the game that the first release kept for a tab opens with its ghost and fog", async ({ app, page }) => {
  const stored = JSON.parse(readFileSync(new URL("../test/fixtures/storage-v1.json", import.meta.url), "utf8"));
  await app.open();
  await page.evaluate((entries) => void Object.assign(sessionStorage, entries), stored.sessionStorage);
  await app.open("mode=play&code=bz1-b7-bt-7-cw");
  await expect(app.scoreboard).toHaveText("0:01.53 moves1 hint");
  await expect(page.locator(".marker-ghost")).toBeVisible();
  await expect(page.getByRole("checkbox", { name: "Fog" })).toBeChecked();
});

const REPLACEMENTS: Readonly<Record<string, (app: Playground) => Promise<unknown>>> = {
  Back: ({ page }) => page.goBack(),
  "Empty map": (app) => app.press("Empty map"),
  "New maze": (app) => app.press("New maze"),
  Width: (app) => app.type("Width", "21"),
  "a paste": (app) => app.paste("10"),
};

for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`Undo restores a drawing that ${name} took off the screen`, async ({ app, page }) => {
    await app.open(`mode=edit&${field}`);
    await page.getByRole("radio", { name: "Terrain" }).check();
    await app.drag([1, 3], [13, 3]);
    await expect(page).toHaveURL(/maze=/);
    const drawn = await app.save("json");
    await replace(app);
    await expect(app.about).not.toContainText("Edited");
    await app.press("Undo");
    await expect(app.about).toContainText("Edited");
    expect(await app.save("json")).toEqual(drawn);
  });
}

test("Save begins with a file that opens again, and says beforehand what another loses", async ({ app, page }) => {
  await app.open("mode=edit");
  await app.paste(SMALL_MAZE);
  await expect(app.about).toContainText("7 × 5");
  await page.getByRole("radio", { name: "Terrain" }).check();
  await app.drag([2, 1], [2, 1]);
  const losses = page.getByRole("dialog").getByRole("status");
  await app.press("Share");
  await expect(losses).toContainText("cannot hold the costs");
  await page.keyboard.press("Escape");

  await app.press("Save");
  await expect(losses).toBeEmpty();
  await app.openFile("saved", await app.download("Download"));
  await expect(app.about).toContainText("saved, 7 × 5");
  await expect(app.step).toContainText("6 moves, cost 10.");
  await app.press("Save");
  await app.field("Format").selectOption("csv");
  await expect(losses).toContainText("“CSV” cannot hold the costs");
  await app.field("Format").selectOption("svg");
  await expect(losses).toBeEmpty();
  await app.field("Format").selectOption("pdf");
  await expect(losses).toContainText("a picture");
});

test("continuing a saved game leaves its maze's diagonal rule alone", async ({ app, page }) => {
  await app.open(`mode=play&diagonals=always&${field}`);
  await app.keys(`${route.slice(0, 3)}r`);
  await app.press("Saved games");
  await app.press("Continue");
  await expect(app.scoreboard).toContainText("3 moves");
  await app.press("Learn");
  await expect(page).toHaveURL(/mode=learn.*diagonals=always/);
});

test("a Bearings file keeps the diagonal rule", async ({ app }) => {
  await app.open(`diagonals=always&${field}`);
  const file = await app.save("json");
  await app.field("Diagonal moves").selectOption("never");
  await app.openFile("saved.json", file);
  await expect(app.field("Diagonal moves")).toHaveValue("always");
});

test("Save refuses beforehand a format that cannot hold the maze at all", async ({ app, page }) => {
  await app.open(coded({ width: 9, weave: 1 }).field);
  await app.press("Save");
  await app.field("Format").selectOption("csv");
  await expect(page.getByRole("alert")).toContainText("cannot cross");
  await expect(app.button("Download")).toBeDisabled();
});
