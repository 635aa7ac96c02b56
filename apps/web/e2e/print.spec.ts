import { fromCode, generate } from "@bearings/core";
import { makeBooklet } from "@bearings/print/pdf";
import { expect, test } from "./playground.ts";

const HEART = " ##   ##\n#### ####\n#########\n #######\n  #####\n   ###\n    #\n";
const heart = HEART.trimEnd()
  .split("\n")
  .map((row) => [...row.padEnd(9)].map((pixel) => pixel === "#"));

test("a book shows its pages first, is the command's file, and its choices are kept", async ({ app, page }) => {
  const { code = "" } = generate({ shape: "square", width: 8, weave: 1 });
  await app.open(`code=${code}`);
  await app.press("Print");
  const field = (label: string) => page.getByRole("dialog").getByLabel(label, { exact: true });
  await field("Shape").selectOption("several");
  await field("Circle").uncheck();
  await field("Weave").selectOption("0.5");
  await field("Paper").selectOption("6x9in");
  await field("Ink").selectOption("black");
  await field("Also print the maze on screen").check();
  for (const [label, text] of Object.entries({ "How many": "3", Seed: "5", Gutter: "1" }))
    await field(label).fill(text);
  await field("Gutter").press("Enter");
  await expect(page.getByRole("alert")).toContainText("“Gutter” must be a length");
  await field("Gutter").fill("0.25in");
  await field("Gutter").blur();
  await app.press("Next page");
  await expect(page.getByRole("img", { name: /of 5 pages/ })).toHaveJSProperty("naturalHeight", 648);

  const { pdf } = await makeBooklet(
    { count: 3, shapes: ["square", "hex"], weave: 0.5, seed: 5, joinedBy: [fromCode(code)] },
    { paper: "6x9in", ink: "black", gutter: "0.25in" },
  );
  expect((await app.download("Download PDF")).equals(pdf)).toBe(true);
  await app.press("Print");
  await expect(field("Seed")).toHaveValue("5");
  await page.reload();
  await app.press("Print");
  await expect(field("Gutter")).toHaveValue("0.25in");
});

test("new puzzles keep the mask on screen, and Like this one keeps it after a reload", async ({ app, page }) => {
  await app.open(`code=${generate({ shape: "square" }).code}`);
  await app.pick("Add mask…", "heart.txt", HEART);
  await expect(app.about).toContainText("9 × 7");
  const print = async (kind: string): Promise<Buffer> => {
    await app.press("Print");
    await page.getByRole("radio", { name: kind }).check();
    await page.getByRole("dialog").getByLabel("Seed").fill("5");
    return app.download("Download PDF");
  };
  expect((await print("New puzzles")).equals((await makeBooklet({ mask: heart, seed: 5 })).pdf)).toBe(true);

  await expect(page).toHaveURL(/maze=/);
  await page.reload();
  const alike = await makeBooklet({ mask: heart, width: 9, height: 7, difficulty: "medium", seed: 5 });
  expect((await print("Like this one")).equals(alike.pdf)).toBe(true);
});

test("the maze on screen is answered under its diagonal rule", async ({ app, page }) => {
  await app.open();
  await app.paste("S.#..\n.#...\n#...E");
  await expect(app.about).toContainText("5 × 3");
  await app.press("Print");
  await page.getByRole("radio", { name: "This maze" }).check();
  const notices = page.getByRole("dialog").getByRole("status");
  await expect(notices).toContainText("no route");
  await page.keyboard.press("Escape");
  await app.field("Diagonal moves").selectOption("always");
  await app.press("Print");
  await expect(page.getByRole("img", { name: "1 of 2 pages" })).toBeVisible();
  await expect(notices).toBeEmpty();
});
