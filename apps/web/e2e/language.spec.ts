import { EXERCISE_NAMES, INPUT_FORMATS } from "@bearings/formats";
import type { Page } from "@playwright/test";
import { coded, keysAlong } from "./mazes.ts";
import { expect, test } from "./playground.ts";

/** Names of products, people, formats and keys, which Chinese leaves as they are. */
const NAMES =
  /bz\d-\S+|Switch to English|Bearings|Moving AI|Tiled|LDtk|Dijkstra|Kruskal|Prim|Wilson|Aldous|Broder|Eller|Sidewinder|Trémaux|Letter|Shift|Ctrl|console\.log|generate|column|[A-Z]{2,}/g;

/** What a person would also type after a flag. */
const IDENTIFIERS: readonly string[] = [...INPUT_FORMATS, ...EXERCISE_NAMES, "{h} {w}\\n{grid}"];

/** The English words in the page's text and labels, hidden ones included. */
async function englishOn(page: Page): Promise<string[]> {
  const texts = await page.locator("#root").evaluate((root) => {
    const labels = ["aria-label", "aria-valuetext", "title", "placeholder"];
    return [...root.querySelectorAll(":not(textarea, code, .cm-editor *)")].flatMap((element) => [
      ...labels.map((label) => element.getAttribute(label)),
      ...[...element.childNodes].map((node) => node.nodeValue),
    ]);
  });
  return texts
    .filter((text) => !IDENTIFIERS.includes(text as string))
    .filter((text): text is string => /[a-z]{4,}/i.test(text?.replace(NAMES, "") ?? ""));
}

test("lang=zh leaves no English on any screen", async ({ app, page }) => {
  const { maze, field } = coded({ width: 7, braid: 1 });
  const visit = async (button: string, sign: string): Promise<void> => {
    await app.press(button);
    await expect(page.locator(sign).first()).toBeVisible();
    expect.soft(await englishOn(page), button).toEqual([]);
  };
  await app.open(`lang=zh&${field}`);
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await visit("竞赛", ".standings");
  await visit("编辑", ".tools");
  await visit("沙盒", ".tools");
  await visit("代码", ".cm-line");
  await visit("学习", ".frontier");
  await visit("闯关", ".scoreboard");
  await app.keys(keysAlong(maze));
  await visit("观看回放", ".transport");
  await visit("关闭回放", ".review");
  await visit("挑战幽灵", ".marker-ghost");
  await app.keys(keysAlong(maze)[0]);
  for (const dialog of ["存档", "最高分", "打开", "保存", "打印", "分享"]) {
    await visit(dialog, "dialog");
    await page.keyboard.press("Escape");
  }
  await app.type("宽", "x");
  await expect(page.getByRole("alert")).toContainText("整数");
});

test("a loss, a refusal and a parser's error use the labels on screen", async ({ app, page }) => {
  await app.open(`diagonals=no-corners&${coded({ width: 7 }).field}`);
  await app.press("Print");
  await app.type("First page", "0");
  await expect(page.getByRole("alert")).toContainText("“First page” must be");
  await page.keyboard.press("Escape");

  await app.press("切换到中文");
  await app.press("保存");
  await app.field("格式").selectOption("text");
  await expect(page.locator(".losses")).toContainText("“字符画” 无法保存斜向规则 “不可擦过墙角”");
  expect(await englishOn(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await app.paste('{"format": "bearings-maze",\n"version": 1\n"shape": 2}');
  await expect(page.getByRole("alert")).toContainText("第 3 行附近有误");
  expect(await englishOn(page)).toEqual([]);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is Chinese until English is chosen, which keeps the game and outlasts a reload", async ({
    app,
    page,
  }) => {
    const { maze, field } = coded({ width: 7 });
    await app.open(`mode=play&${field}`);
    await app.keys(keysAlong(maze).slice(0, 2));
    await expect(app.scoreboard).toContainText("2 步");
    await app.press("Switch to English");
    await expect(app.scoreboard).toContainText("2 moves");
    await page.reload();
    await expect(app.scoreboard).toContainText("2 moves");
  });
});

test("a link's language stays in the address, and reaches a tab that is already open", async ({ app, page }) => {
  const { field } = coded({ width: 7 });
  await app.open(field);
  await app.open(`lang=zh&${field}`);
  await app.press("竞赛");
  await expect(page).toHaveURL(/mode=race.*&lang=zh&/);
  await page.reload();
  await app.press("Switch to English");
  await expect(page).toHaveURL(/&lang=en&/);
  await page.goBack();
  await expect(page).toHaveURL(/mode=learn.*&lang=en&/);
});
