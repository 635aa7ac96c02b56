import { readFile } from "node:fs/promises";
import { fromCode, generate } from "@bearings/core";
import { makeBooklet } from "@bearings/print/pdf";
import { expect, PHONE, test } from "./playground.ts";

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

test("a book with floors, keys, a Chinese title and a cover is the command's two files", async ({ app, page }) => {
  await app.open();
  await app.press("Print");
  const field = (label: string) => page.getByRole("dialog").getByLabel(label, { exact: true });
  for (const label of ["Title page", "Cover", "One-sided", "Fill the page"]) await field(label).first().check();
  const lists = { Generator: "several", Floors: "2", Keys: "1", "Paper stock": "cream", "Wall width": "0.2" };
  for (const [label, value] of Object.entries(lists)) await field(label).selectOption(value);
  const texts = { "How many": "2", Seed: "5", Title: "迷宫", Author: "Ann", "Copyright page": "© Ann\nISBN 1" };
  for (const [label, text] of Object.entries(texts)) await field(label).fill(text);
  await field("Copyright page").blur();
  await expect(page.getByRole("img", { name: "Cover" })).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText("The spine is 0.025 in wide, for 10 pages.");

  const files: Record<string, Buffer> = {};
  page.on("download", async (file) => {
    files[file.suggestedFilename()] = await readFile(await file.path());
  });
  await app.press("Download PDF");
  await expect.poll(() => Object.keys(files).length).toBe(2);
  const { pdf, cover } = await makeBooklet(
    { count: 2, seed: 5, generators: ["backtracker", "wilson"], floors: 2, keys: 1, fillPage: true },
    {
      title: "迷宫",
      author: "Ann",
      copyright: "© Ann\nISBN 1",
      oneSided: true,
      wallWidth: 0.2,
      cover: { stock: "cream" },
    },
  );
  expect([files["mazes-5.pdf"].equals(pdf), cover && files["mazes-5-cover.pdf"].equals(cover.pdf)]).toEqual([
    true,
    true,
  ]);
});

test("a picture that is dropped on Print is a mask, which can shape one maze of twelve", async ({ app, page }) => {
  await app.open();
  await app.press("Print");
  const seed = page.getByRole("dialog").getByLabel("Seed");
  await seed.fill("5");
  await seed.blur();
  const drop = async (text: string): Promise<void> => {
    const dataTransfer = await page.evaluateHandle((contents) => {
      const data = new DataTransfer();
      data.items.add(new File([contents], "heart.txt"));
      return data;
    }, text);
    await page.dispatchEvent(".print-sheet", "drop", { dataTransfer });
  };
  await drop("## ##");
  await expect(page.getByRole("alert")).toContainText("the mask is in 2 pieces");
  await drop(HEART);
  await app.field("Mazes with a mask").selectOption("oneMaze");
  const { pdf } = await makeBooklet({ mask: heart, maskOnce: true, seed: 5 });
  expect((await app.download("Download PDF")).equals(pdf)).toBe(true);
});

test("the choices that release 1.1.0 stored still hold, and an error names its field", async ({ app, page }) => {
  const stored = JSON.stringify({ hasUnmaskedTurn: true, firstPage: "0", count: "2" });
  await page.addInitScript((value) => localStorage.setItem("bearings-print", value), stored);
  await app.open();
  await app.press("Print");
  await expect(page.getByRole("alert")).toHaveText('“First page” must be a whole number from 1 to 9999, not "0"');
  await app.pick("Add a mask…", "heart.txt", HEART);
  await expect(app.field("Mazes with a mask")).toHaveValue("someMazes");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 } });

  test("every field of Print shows its whole value", async ({ app, page }) => {
    await app.open();
    await app.press("Print");
    await page.getByRole("checkbox", { name: "Cover" }).check();
    const clipped = await page.locator("dialog").evaluate((dialog) => {
      const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
      const fields = dialog.querySelectorAll<HTMLInputElement | HTMLSelectElement>("select, input[type=text]");
      return [...fields].flatMap((field) => {
        const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
        ruler.font = `${fontSize} ${fontFamily}`;
        const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
        const texts =
          "options" in field ? [...field.options].map(({ text }) => text) : [field.value || field.placeholder];
        return texts.filter((text) => ruler.measureText(text).width > room);
      });
    });
    expect(clipped).toEqual([]);
  });
});
