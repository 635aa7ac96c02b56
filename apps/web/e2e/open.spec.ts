import { readFileSync } from "node:fs";
import { expect, type Playground, test } from "./playground.ts";

const example = (name: string) => readFileSync(new URL(`../../../docs/examples/${name}`, import.meta.url));

const ldtkLevel = (identifier: string, intGridCsv: number[]) => ({
  identifier,
  layerInstances: [
    { __identifier: "Ground", __type: "IntGrid", __cWid: intGridCsv.length, __cHei: 1, __gridSize: 8, intGridCsv },
  ],
});

const rowsOf = async (app: Playground) => JSON.parse(String(await app.save("json"))).rows;

test("an ambiguous file says why in the dialog's own terms, and opens with its fields", async ({ app, page }) => {
  await app.open();
  await app.openFile("costs.csv", "1,9,9,1\n1,1,1,1\n");
  await expect(page.getByRole("alert")).toContainText("“The numbers are costs”");
  await expect(page.getByRole("dialog")).not.toContainText("--");
  await page.getByRole("checkbox", { name: "The numbers are costs" }).check();
  await app.write("Start", "0,0");
  await app.write("Goals", "3,0");
  await app.press("Read costs.csv again");
  await expect(app.about).toContainText("costs.csv");
  await app.skipToResult();
  await expect(app.step).toContainText("5 moves.");
});

test("a button follows advice, which counts as the field does", async ({ app }) => {
  await app.open();
  await app.paste("S.P\n..E");
  await app.press("Use “Start” = 2,0");
  await expect(app.about).toContainText("3 × 2");
  await app.press("Open");
  await expect(app.field("Start")).toHaveValue("2,0");
});

test("a reading without a route names the one that has one, and that choice stays with its file", async ({
  app,
  page,
}) => {
  await app.open();
  await app.openFile("ones.txt", "1 1 0 0 0\n0 1 0 1 1\n0 1 1 1 1\n0 0 0 0 1\n");
  await expect(page.locator(".notice")).toContainText("with “Walls” = 0 it has one");
  await app.press("Change");
  await app.press("Use “Walls” = 0");
  await expect(page.locator(".notice")).not.toContainText("no route");
  expect(await rowsOf(app)).toEqual(["..###", "#.#..", "#....", "####."]);

  await app.press("Open");
  await app.type("Start", "1,0");
  await app.pick("Choose a file…", "zeros.txt", "0 0 1\n1 0 0\n");
  await expect(app.about).toContainText("zeros.txt");
  expect(await rowsOf(app)).toEqual(["..#", "#.."]);
});

for (const mistaken of ["0,0,0\n1,0\n0,0,0", "bz1-b31x21-bt-7-zz"]) {
  test(`text with a mistake stays, to be mended: ${JSON.stringify(mistaken)}`, async ({ app, page }) => {
    await app.open();
    await app.press("Open");
    await page.locator("textarea").fill(mistaken);
    await app.press("Open the text");
    await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
    await app.press("Close");
    await app.press("Open");
    await expect(page.locator("textarea")).toHaveValue(mistaken);
    await page.locator("textarea").fill("0,0,0\n1,1,0\n0,0,0");
    await app.press("Open the text");
    await expect(app.about).toContainText("3 × 3");
  });
}

test("a Tiled map asks for its tileset, and offers its ids as walls", async ({ app, page }) => {
  await app.open();
  await app.openFile("town.tmx", example("yard.tmx"));
  await expect(page.getByRole("alert").first()).toContainText("yard-tiles.xml");
  await app.pick("Add its tilesets or level files…", "yard-tiles.xml", example("yard-tiles.xml"));
  await expect(app.about).toContainText("town.tmx");
  expect(await rowsOf(app)).toEqual(["..#..", "..#..", "..#..", "....."]);

  await app.press("Open");
  await app.field("Look only in").selectOption("Ground");
  await app.field("3 (4)").check();
  await app.field("Fence (3)").check();
  await app.press("Read town.tmx again");
  await expect(page.locator(".notice")).not.toContainText("assuming the walls");
  expect(await rowsOf(app)).toEqual(["..#..", "#.#..", "#.#.#", "#...."]);
});

test("an LDtk project offers its levels, and then that level's layers", async ({ app }) => {
  const levels = [ldtkLevel("Top", [0, 0, 1]), ldtkLevel("Cave", [2, 0, 0, 0, 3])];
  await app.open();
  await app.openFile("game.ldtk", JSON.stringify({ jsonVersion: "1", levels }));
  await app.field("Level").selectOption("Cave");
  await app.field("Ground (2)").check();
  await app.press("Read game.ldtk again");
  await expect(app.about).toContainText("game.ldtk");
  expect(await rowsOf(app)).toEqual(["#...#"]);
});
