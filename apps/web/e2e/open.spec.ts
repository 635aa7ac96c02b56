import { readFileSync, utimesSync, writeFileSync } from "node:fs";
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
  await expect(page.getByRole("alert")).toContainText("“Walls”");
  await expect(app.button("Use “The numbers are costs”")).toBeVisible();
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

test("a matrix that has two readings offers the one with a route, and that choice stays with its file", async ({
  app,
}) => {
  await app.open();
  await app.openFile("ones.txt", "1 1 0 0 0\n0 1 0 1 1\n0 1 1 1 1\n0 0 0 0 1\n");
  await app.press("Use “Walls” = 0");
  await expect(app.about).toContainText("ones.txt");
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

test("a tap on a tile or on an entry of the legend changes its role, and the preview follows", async ({
  app,
  page,
}) => {
  await app.open();
  await app.openFile("codes.csv", "4,4,4,4,4,4\n4,1,1,0,3,4\n4,0,1,0,1,4\n4,2,1,1,1,4\n4,4,4,4,4,4\n");
  await expect(app.field("Role of 4")).toHaveValue("unknown");
  await app.tapPreview(0.05, 0.05);
  await expect(app.field("Role of 4")).toHaveValue("wall");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("There is no route");
  await app.field("Role of 1").selectOption("floor");
  await expect(app.field("Role of 1")).toHaveValue("floor");
  await app.press("0 3");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Route found: 5 moves");
  await app.press("Read codes.csv again");
  expect(await rowsOf(app)).toEqual(["######", "#..#.#", "##.#.#", "#....#", "######"]);
});

test("fields that are typed for a second pasted text count for it", async ({ app, page }) => {
  await app.open();
  await app.paste("S.#\n..E");
  await expect(app.about).toContainText("3 × 2");
  await app.press("Open");
  await page.locator("textarea").fill("aabb\nbaab");
  await app.write("Walls", "b");
  await app.write("Start", "1,0");
  await app.press("Open the text");
  await expect(app.about).toContainText("4 × 2");
  expect(JSON.parse(String(await app.save("json")))).toMatchObject({ rows: ["..##", "#..#"], start: { x: 1, y: 0 } });
});

test("cells from a spreadsheet open as their text, and not as the picture that comes with it", async ({
  app,
  page,
}) => {
  await app.open();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "0\t0\t1\r\n1\t0\t0\r\n");
    clipboardData.items.add(new File(["not read"], "image.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
  });
  await expect(app.about).toContainText("3 × 2");
});

test("a file that was mended on disk is asked for again, and read as it is now", async ({ app, page }) => {
  const path = test.info().outputPath("ragged.csv");
  const choose = async (button: string) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press(button)]);
    await chooser.setFiles(path);
  };
  writeFileSync(path, "0,0,0\n1,0\n0,0,0");
  utimesSync(path, 1e9, 1e9);
  await app.open();
  await app.press("Open");
  await choose("Choose a file…");
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  writeFileSync(path, "0,0,0\n1,1,0\n0,0,0");
  await choose("Read ragged.csv again");
  await expect(app.about).toContainText("ragged.csv, 3 × 3");
});

test("a Tiled map asks for its tileset, and keeps its own walls when more are chosen", async ({ app, page }) => {
  await app.open();
  await app.openFile("town.tmx", example("yard.tmx"));
  await expect(page.getByRole("alert").first()).toContainText("yard-tiles.xml");
  await app.pick("Add the files that it names…", "yard-tiles.xml", example("yard-tiles.xml"));
  await expect(app.about).toContainText("town.tmx");
  expect(await rowsOf(app)).toEqual(["..#..", "..#..", "..#..", "....."]);

  await app.drag([0, 0], [1, 0]);
  await app.press("Change");
  await expect(app.field("Role of collides")).toHaveValue("wall");
  await app.field("Role of Things").selectOption("wall");
  await app.field("Role of 3").selectOption("wall");
  await expect(app.field("Role of collides")).toHaveValue("wall");
  await app.field("Role of Things").selectOption("not used");
  await app.press("Read town.tmx again");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await rowsOf(app)).toEqual(["..#..", "#.#..", "#.#.#", "#...."]);
});

test("an LDtk project offers its levels, and then that level's layers", async ({ app }) => {
  const levels = [ldtkLevel("Top", [0, 0, 1]), ldtkLevel("Cave", [2, 0, 0, 0, 3])];
  await app.open();
  await app.openFile("game.ldtk", JSON.stringify({ jsonVersion: "1", levels }));
  await app.field("Level").selectOption("Cave");
  await app.field("Role of Ground").selectOption("wall");
  await app.press("Read game.ldtk again");
  await expect(app.about).toContainText("game.ldtk");
  expect(await rowsOf(app)).toEqual(["#...#"]);
});
