import { readFileSync } from "node:fs";
import { fromCode, solve } from "@bearings/core";
import { toMazeDocument } from "@bearings/formats";
import { renderText } from "@bearings/render-ascii";
import { coded } from "./mazes.ts";
import { BOTH_BROWSERS, expect, test } from "./playground.ts";

const golden: { codes: { code: string }[] } = JSON.parse(
  readFileSync(new URL("../../../packages/core/test/fixtures/golden-codes.json", import.meta.url), "utf8"),
);

test("every golden code gives the maze that it gives in Node", async ({ app, page }) => {
  test.slow();
  expect(golden.codes.length).toBeGreaterThan(30);
  await app.open("mode=play");
  for (const { code } of golden.codes) {
    await app.paste(code);
    await expect(page.locator(".about code")).toHaveText(code);
    expect(JSON.parse(String(await app.save("json"))), code).toEqual(toMazeDocument(fromCode(code)));
  }
});

test(
  "the address holds the state: Reload, Back, Forward and the shared link all restore it",
  BOTH_BROWSERS,
  async ({ app, page }) => {
    const { maze, field } = coded({ width: 15 });
    await app.open(field);
    await app.press("Race");
    await app.field("Dijkstra").check();
    await app.field("Diagonal moves").selectOption("always");
    await app.type("Seed", "bear");
    const { code = "" } = coded({ width: 15, seed: "bear" }).maze;
    const expectRace = async (shownCode: string): Promise<void> => {
      await expect(app.about).toContainText(shownCode);
      await expect(page.locator("figcaption")).toHaveText(["Depth-first", "A*", "Greedy", "Dijkstra"]);
      await expect(app.field("Diagonal moves")).toHaveValue("always");
    };
    await expectRace(code);
    await page.reload();
    await expectRace(code);
    await page.goBack();
    await expectRace(`${maze.code}`);
    await page.goForward();
    await expectRace(code);

    await app.press("Share");
    await expect(app.field("Link")).toHaveValue(page.url());
  },
);

test("a damaged link gets a message and an ordinary maze", async ({ app, page }) => {
  const links = {
    "v=1&code=bz1-b31x21-bt-8-dd": "typing mistake",
    "v=1&maze=eJyrVkrLL8pNLFGy": "cut short",
    "v=1&solver=dijkstr": "did you mean dijkstra",
    "v=2&mode=fly": "later release",
    "<img src=x>": "neither a maze code nor a Bearings link",
  };
  for (const [link, message] of Object.entries(links)) {
    await page.goto("about:blank");
    await page.goto(`./#${link}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(app.view).toBeVisible();
  }
});

test("a size past the limit is refused by name, and the maze stays", async ({ app, page }) => {
  await app.open(coded({ width: 15 }).field);
  await app.type("Width", "2000001");
  await expect(page.getByRole("alert")).toContainText("past the limit of 16,777,216 positions");
  await expect(app.field("Width")).toHaveValue("15");
});

test("the text view can be copied in either charset, and pasted back", BOTH_BROWSERS, async ({ app, page }) => {
  const { maze, field } = coded({ shape: "square", width: 6 });
  await app.open(field);
  await app.press("Share");
  await expect(app.field("The maze as text")).toHaveValue(renderText(maze, { charset: "utf8" }));
  await page.getByRole("radio", { name: "ASCII" }).check();
  await expect(app.field("The maze as text")).toHaveValue(/\+---/);
  await app.press("Copy text");
  await expect(app.button("Copied")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ControlOrMeta+v");
  await expect(app.about).toContainText("Pasted text, 6 × 6");
  expect(String(await app.save("text"))).toBe(renderText(maze, { charset: "utf8" }));
});

test("the message about a damaged link goes when another link is followed", async ({ app, page }) => {
  const message = page.getByText("This link could not be opened");
  await app.open("maze=abc");
  await expect(message).toBeVisible();
  await app.open("code=bz1-b31x21-bt-7-dd");
  await expect(message).toBeHidden();
});

test("a link near the limit is copied whole, opens, and outlasts a reload", BOTH_BROWSERS, async ({ app, page }) => {
  const { maze } = coded({ width: 601 });
  await app.open("mode=edit");
  await app.paste(renderText(maze, { charset: "ascii" }));
  await expect(page).toHaveURL(/&maze=[\w-]{40000,}$/);
  const link = page.url();
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue(link);
  await app.press("Copy link");
  await expect(app.button("Copied")).toBeVisible();

  await page.goto("about:blank");
  await app.open();
  await app.view.focus();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(app.about).toContainText("From a link, 601 × 601");
  await page.reload();
  await expect(app.step).toContainText(`${solve(maze).moves.toLocaleString("en-US")} moves`);
  expect(page.url()).toBe(link);
});

for (const mark of [".", ")", "。"]) {
  test(`a link that ${mark} follows opens, from the address or a paste`, async ({ app, page }) => {
    const [first, second] = [9, 11].map((width) => coded({ width }));
    await app.open(first.field + mark);
    await expect(page.locator(".about code")).toHaveText(`${first.maze.code}`);
    await app.paste(`${new URL(`#v=1&${second.field}`, page.url())}${mark}`);
    await expect(page.locator(".about code")).toHaveText(`${second.maze.code}`);
  });
}

test("spaces around a typed seed do not change the maze", async ({ app }) => {
  await app.open(coded({ width: 15 }).field);
  await app.type("Seed", " 42 ");
  await expect(app.about).toContainText(`${coded({ width: 15, seed: 42 }).maze.code}`);
});

test("a link to a step of a masked maze's making opens at that step", async ({ app, page }) => {
  await app.open(`stage=carve&${coded({ shape: "square", width: 9 }).field}`);
  await app.pick("Add mask…", "ell.txt", "##\n##\n#####\n#####\n");
  await expect(page).toHaveURL(/&recipe=/);
  const link = page.url().replace("&recipe=", "&step=9&recipe=");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("radio", { name: "Making" })).toBeChecked();
  await expect(page.getByRole("slider").first()).toHaveValue("9");
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue(link);
});
