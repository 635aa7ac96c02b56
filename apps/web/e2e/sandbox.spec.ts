import { BOTH_BROWSERS, expect, type Playground, test } from "./playground.ts";

const findings = (app: Playground) => app.page.locator(".findings");
const counts = (app: Playground) => app.page.locator(".crowd-count");
const choose = (app: Playground, name: string) => app.page.getByRole("radio", { name, exact: true }).check();
const tap = (app: Playground, x: number, y: number) => app.drag([x, y], [x, y]);

test("a crowd is stopped by its doors, and walks on when one opens", BOTH_BROWSERS, async ({ app }) => {
  await app.open("mode=sandbox");
  await app.press("One door");
  await expect(counts(app)).toContainText("of 200 arrived");
  await app.press("Shut doors");
  await expect(counts(app)).toContainText(/1\d\d without a route|200 without a route/);
  await expect(findings(app)).toHaveText("There is no route.");
  await tap(app, 20, 3);
  await expect(findings(app)).toContainText("38 moves");
  await expect(counts(app)).not.toContainText("without a route");

  await app.field("Crowd").selectOption("20");
  await expect(counts(app)).toHaveText("20 of 20 arrived");
  await app.press("Take the units away");
  await expect(counts(app)).toHaveText("");
});

test("units move freely through a gate that is wide enough for them", async ({ app, page }) => {
  await app.open("mode=sandbox");
  await app.press("Free at a gate");
  await expect(findings(app)).toHaveText(/^The route has 2 bends and costs 26\.\d+\.$/);
  await app.field("Crowd").selectOption("20");
  await app.field("Unit radius").selectOption("0.7");
  await expect(page).toHaveURL(/sandbox=body:0\.7,units:20,free,/);
  await page.reload();
  for (const y of [9, 10, 11]) await tap(app, 20, y);
  await expect(findings(app)).toHaveText("There is no route.");
  await expect(counts(app)).toContainText("without a route");
  await app.field("Unit radius").selectOption("0.5");
  await expect(findings(app)).toContainText("bend");
  await expect(counts(app)).toHaveText("20 of 20 arrived");
  await choose(app, "Tile steps");
  await expect(findings(app)).toContainText("38 moves");
});

test("brushes, settings and overlays are in the link, and in the code", async ({ app, page }) => {
  await app.open("mode=sandbox");
  await app.press("Tower defence");
  await expect(findings(app)).toContainText("are marked. A tower there would block every route");
  await expect.poll(() => app.colourAt(9, 15)).not.toBe("#ffffff");
  await choose(app, "Link");
  await tap(app, 3, 2);
  await tap(app, 29, 9);
  await expect(findings(app)).toContainText("5 moves");
  await choose(app, "One-way");
  await app.drag([3, 3], [4, 3]);
  await app.field("Turn cost").selectOption("1");
  await choose(app, "Range");
  const told = /^The route has 7 moves and costs 9\. \d+ tiles are in range/;
  await expect(findings(app)).toHaveText(told);

  await expect(page).toHaveURL(/sandbox=overlay:range,turnCost:1,units:50,released&maze=/);
  await page.reload();
  await expect(findings(app)).toHaveText(told);
  await expect(counts(app)).toContainText("of 50 arrived");
  await app.press("Copy as code");
  for (const call of [/setOneWay\(world, \{ x: 3, y: 3 \}/, /addLink\(world/, /turnCost: 1/, /createCrowd\(map\)/])
    await expect(page.getByRole("textbox", { name: "Code" })).toHaveValue(call);
  await page.keyboard.press("Escape");

  await page.goBack();
  await expect(page.getByRole("radio", { name: "Cuts" })).toBeChecked();
  await choose(app, "Hexagons");
  await expect(app.field("Unit size")).toBeHidden();
});

test("a level of one's own opens in it, and a large unit does not fit at its edge", async ({ app }) => {
  const data = [..."00000000000000001101100000000000000"].map(Number);
  const layers = [{ type: "tilelayer", name: "Collision", width: 5, height: 7, data }];
  const level = { orientation: "orthogonal", width: 5, height: 7, tilewidth: 8, tileheight: 8, tilesets: [], layers };
  await app.open("mode=sandbox");
  await app.openFile("yard.json", JSON.stringify(level));
  await app.field("Role of Collision").selectOption("wall");
  await app.press("Read yard.json again");
  await expect(findings(app)).toContainText("The route has 10 moves");
  await app.field("Unit size").selectOption("2");
  await expect(findings(app)).toContainText("does not fit");
});

test("a maze with thin walls gets the scenes, in Chinese too", async ({ app, page }) => {
  await app.open("lang=zh&mode=edit");
  await page.getByRole("radio", { name: "圆形" }).check();
  await expect(page).toHaveURL(/code=bz1-c/);
  await app.press("沙盒");
  await page.locator(".nothing").getByRole("button", { name: "地牢" }).click();
  await expect(findings(app)).toContainText("从起点能看到");
});

test("doors come back with their map, by Undo and from a saved file", async ({ app }) => {
  await app.open("mode=sandbox");
  await app.press("Hex terrain");
  await expect(findings(app)).toContainText("in range");
  await tap(app, 2, 2);
  await expect(app.button("Open doors")).toBeVisible();
  const file = await app.save("json");
  await app.press("Tower defence");
  await expect(app.button("Open doors")).toBeHidden();
  await app.press("Bring it back");
  await expect(app.button("Open doors")).toBeVisible();
  await app.press("Undo");
  await expect(app.page.getByRole("button", { name: /doors$/ })).toBeHidden();
  await app.openFile("hills.json", file);
  await expect(app.button("Open doors")).toBeVisible();
});

test("the panel shows the unit size that a file was opened for, also after a reload", async ({ app, page }) => {
  await app.open("mode=sandbox");
  await app.paste([..."..#...#...."].map((tile, y) => (y === 0 ? "S......E..." : `.....${tile}.....`)).join("\n"));
  await expect(findings(app)).toContainText("7 moves");
  await app.press("Open");
  await page.getByRole("dialog").getByLabel("Unit size").selectOption("2");
  await app.press("Read Pasted text again");
  await expect(page).toHaveURL(/openedSize:2/);
  await page.reload();
  await expect(app.field("Unit size")).toHaveValue("2");
  await app.field("Unit size").selectOption("3");
  await expect(findings(app)).toContainText("13 moves");
});
