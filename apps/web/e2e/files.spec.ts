import { generatePuzzle, solve, toMatrix } from "@bearings/core";
import { readMaze, writeMaze } from "@bearings/formats";
import { makeBooklet } from "@bearings/print/pdf";
import { mazeToSvg } from "@bearings/render";
import { coded, SMALL_MAZE } from "./mazes.ts";
import { BOTH_BROWSERS, expect, test } from "./playground.ts";

test("a dropped file opens, and what was assumed is said", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["0,0,0\r\n1,1,0\r\n0,0,0\r\n"], "<b>grid.csv"));
    return data;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(app.about).toContainText("<b>grid.csv, 3 × 3");
  await expect(page.locator(".notice")).toContainText("assuming the start is 0,0");
});

test("each format of tiles is saved so that it opens again", BOTH_BROWSERS, async ({ app }) => {
  await app.open();
  await app.paste(SMALL_MAZE);
  await expect(app.about).toContainText("7 × 5");
  for (const format of ["png", "text", "json", "matrix", "csv", "c", "movingai"]) {
    const file = await app.save(format);
    expect(toMatrix(readMaze(file).maze), format).toEqual(toMatrix(readMaze(SMALL_MAZE).maze));
    await app.openFile(`saved.${format}`, file);
    await expect(app.about).toContainText(`saved.${format}, 7 × 5`);
  }
});

test("a circle is saved as SVG with its solution, as PDF and as PNG", BOTH_BROWSERS, async ({ app }) => {
  const { maze, field } = coded({ shape: "circle", width: 6 });
  await app.open(field);
  await app.press("Save");
  await app.field("Format").selectOption("svg");
  await app.write("Title", "<Bears & bees>");
  await app.field("Draw the solution").check();
  expect(String(await app.download("Download"))).toBe(
    mazeToSvg(maze, { title: "<Bears & bees>", solution: solve(maze).path }),
  );
  expect(String(await app.save("pdf"))).toMatch(/^%PDF-/);
  await app.press("Save");
  await app.field("Format").selectOption("png");
  await app.field("Wall width").selectOption("0.3");
  const png = await app.download("Download");
  expect(png).toEqual(Buffer.from([...writeMaze(maze, "png", { wallWidth: 0.3 }).chunks][0]));
  await app.openFile("round.png", png);
  await expect(app.about).toContainText("round.png");
});

test("the booklet is the library's", BOTH_BROWSERS, async ({ app, page }) => {
  await app.open();
  await app.press("Print");
  const dialog = page.getByRole("dialog");
  await app.write("How many", "4");
  await app.write("Seed", "5");
  await dialog.getByLabel("Shape").selectOption("hex");
  await dialog.getByLabel("On each page").selectOption("2");
  await app.write("Title", "Class 3");
  const { pdf } = await makeBooklet({ count: 4, shape: "hex", seed: 5 }, { perPage: 2, title: "Class 3" });
  expect((await app.download("Download PDF")).equals(pdf)).toBe(true);
});

test("a booklet's title that its font lacks gets a message", async ({ app, page }) => {
  await app.open();
  await app.press("Print");
  await app.write("Title", "미로");
  await app.press("Download PDF");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("font");
});

test("a difficulty picks the library's maze", async ({ app }) => {
  await app.open(coded({ width: 15 }).field);
  await app.field("Difficulty").selectOption("hard");
  await expect(app.about).toContainText(`${generatePuzzle({ width: 15, seed: 7, difficulty: "hard" }).code}`);
});

test("a mask gives the maze its outline, and travels in the link", async ({ app, page }) => {
  await app.open(coded({ shape: "square", width: 9 }).field);
  await app.pick("Add mask…", "two.txt", "##  ##\n##  ##\n");
  await expect(page.getByRole("alert")).toContainText("2 pieces");
  await app.pick("Add mask…", "ell.txt", "##\n##\n#####\n#####\n");
  await expect(page).toHaveURL(/maze=/);
  await page.reload();
  const { rows } = JSON.parse(String(await app.save("json")));
  expect(rows.map((row: string) => row.replace(/[^-]/g, "#"))).toEqual(["##---", "##---", "#####", "#####"]);
});
