import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { coded } from "./mazes.ts";
import { BOTH_BROWSERS, expect, Playground, test } from "./playground.ts";

const { field } = coded({ width: 11, braid: 0.5 });

const editorOf = (page: Page) => page.locator(".cm-content");
/** The mode Race has a button of the same name. */
const act = (app: Playground, name: string) =>
  app.page.locator(".code-actions").getByRole("button", { name, exact: true }).click();

/** Pastes over all the code, so that no bracket is closed twice. */
async function write(page: Page, code: string): Promise<void> {
  await editorOf(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await editorOf(page).evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }));
  }, code);
  await expect(editorOf(page)).toContainText(code.split("\n")[0]);
}

const textOf = async (page: Page) => (await page.locator(".cm-line").allTextContents()).join("\n");

test("a starter runs, marks the line of each step, and races ours", BOTH_BROWSERS, async ({ app, page }) => {
  await app.open(`mode=code&${field}`);
  await act(app, "Run");
  await app.press("Go to the start");
  await app.press("Step forward");
  await app.press("Step forward");
  await expect(app.step).toContainText("Visit row 1, column 1; add");
  await expect(page.locator(".line-current")).toHaveText([/maze.neighbours/, /maze.mark\(next/]);

  await page.locator("aside").getByLabel("Race against").selectOption("bfs");
  await act(app, "Race");
  await expect(page.locator("tbody tr")).toHaveCount(2);
  await app.press("Skip to the end");
  await expect(app.step).toContainText("That is the shortest.");
  const visits = await page.locator("tbody .visited").allTextContents();
  expect(visits[0]).toBe(visits[1]);
  await expect(page.locator(".finding")).toHaveCount(0);
});

test("a syntax error and an endless loop point at their lines", BOTH_BROWSERS, async ({ app, page }) => {
  await app.open(`mode=code&${field}`);
  await write(page, "function solve(maze) {\n  let x = ;\n}");
  await act(app, "Run");
  await expect(page.locator(".finding")).toHaveText('Line 2: Syntax error: ";" is not expected here.');
  await expect(page.locator(".line-error")).toHaveText("  let x = ;");

  await write(page, "function solve(m) {\n  m.neighbours(m.start);\n  while (true) {}\n}");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.locator(".finding")).toHaveText(/Line 3: It ran too long/);
  await expect(page.locator(".transport .time")).toHaveText(/\/ 2$/);

  // This hangs inside one call, where only the end of its worker stops it.
  await write(page, 'function solve(stuck) {\n  /^(a+)+\\1$/.test("a".repeat(60) + "b");\n}');
  await act(app, "Run");
  await expect(page.locator(".finding")).toHaveText(/^(Line 2: .*|It ran too long, and was stopped\.)$/);
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("Test loads the smallest failing maze, and Back returns from it", async ({ app, page }) => {
  await app.open(`mode=code&solver=bfs&${field}`);
  await expect(editorOf(page)).toContainText("queue.shift()");
  await write(page, (await textOf(page)).replace("queue.shift()", "queue.pop()"));
  await act(app, "Test");
  await expect(page.locator(".code-report")).toContainText(
    /wrong: \d+ of 80.*The shortest takes.*Hint: It finds a way/,
  );
  await expect(app.about).toContainText("A case that Test found");
  await act(app, "Race");
  await expect(page.locator(".finding[aria-current=step]")).toContainText("It leaves breadth-first order");
  await expect(page.locator(".marker-rejected")).toHaveCount(1);
  await page.goBack();
  await expect(app.about).toContainText("11 × 11");
  await expect(page.locator(".finding")).toContainText("It leaves breadth-first order");
});

test("an estimate alone shows what it saves, and where it is too high", async ({ app, page }) => {
  await app.open(`mode=code&program=estimate&${field}`);
  await act(app, "Run");
  await expect(page.locator(".code-report")).toContainText(/without it: \d+ fewer. It never overestimates/);
  await write(page, (await textOf(page)).replace("return down + across", "return 3 * (down + across)"));
  await act(app, "Test");
  await expect(page.locator(".code-report")).toContainText(/wrong.*Over all the cases.*It overestimates at row/);
});

test("code takes the stairs between floors, and says that it cannot take keys", async ({ app, page }) => {
  await app.open(`mode=code&${coded({ shape: "square", width: 5, floors: 2 }).field}`);
  await act(app, "Run");
  await app.press("Skip to the end");
  await expect(app.step).toContainText("That is the shortest.");
  await app.field("Keys").selectOption("1");
  await expect(page.locator(".code-notice")).toContainText("cannot pick up keys");
  await expect(page.locator(".transport")).toHaveCount(0);
});

test("code outlasts a reload and another starter, and follows a second tab", async ({ app, page, context }) => {
  await app.open(`mode=code&${field}`);
  await write(page, "// mine");
  await page.keyboard.type(", and . more");
  await app.field("Program").selectOption("astar");
  await expect(editorOf(page)).toContainText("function estimate");
  await page.goBack();
  await page.reload();
  await expect(editorOf(page)).toHaveText("// mine, and . more");

  const other = await context.newPage();
  await other.goto(page.url());
  await write(other, "// from the other tab");
  await expect(editorOf(page)).toHaveText("// from the other tab");
  await act(app, "Start again from the original code");
  await expect(editorOf(other)).toContainText("function solve");
  await editorOf(page).press("ControlOrMeta+z");
  await expect(editorOf(page)).toHaveText(/^\/\/ (mine|from)/);
});

test("code from a link waits for Run, and takes the place of nobody's own", BOTH_BROWSERS, async ({ app, page }) => {
  await app.open(`mode=code&${field}`);
  await write(page, '// 共享\nconsole.log("<b>it ran</b>");\nfunction solve() { return null; }');
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue(/&program=[\w-]{40,}&code=/);
  const link = await app.field("Link").inputValue();
  await app.press("Close");
  await write(page, 'function solve() { console.log("mine"); return null; }');
  await act(app, "Run");
  await expect(page.locator(".printed pre")).toHaveText("mine");

  await app.paste(link);
  await expect(editorOf(page)).toContainText("// 共享");
  await app.press("New maze");
  await expect(page).not.toHaveURL(link);
  await page.reload();
  await expect(page.locator(".code-notice")).toContainText("runs only when you press Run");
  await expect(page.locator(".printed, .transport, iframe")).toHaveCount(0);
  await act(app, "Run");
  await expect(page.locator(".printed pre")).toHaveText("<b>it ran</b>");
  await app.field("Program").selectOption("bfs");
  await expect(editorOf(page)).toContainText('"mine"');
});

test("code reaches neither a server nor the page's storage", BOTH_BROWSERS, async ({ page }) => {
  // The usual `app` would fail this test for the attempt alone.
  const app = new Playground(page);
  const requests: (string | undefined)[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end();
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  try {
    await app.open(`mode=code&${field}`);
    await write(
      page,
      `function solve() {
        const attempt = (name, act) => { try { act(); console.log(name, "allowed"); } catch { console.log(name, "refused"); } };
        attempt("request", () => { const r = new XMLHttpRequest(); r.open("GET", "${address}/request", false); r.send(); });
        attempt("script", () => importScripts("${address}/script"));
        attempt("saves", () => localStorage.length);
        attempt("database", () => indexedDB.open("any"));
        fetch("${address}/fetch").catch(() => {});
        for (const until = Date.now() + 50; Date.now() < until; ) "wait".repeat(1e5).indexOf("x");
        return null;
      }`,
    );
    await act(app, "Run");
    await expect(page.locator(".printed pre")).toHaveText(
      "request refused script refused saves refused database refused",
    );
    // The server does hear whoever may reach it.
    await page.request.get(`${address}/control`);
    expect(requests).toEqual(["/control"]);
  } finally {
    server.close();
  }
});

test("a run from the command opens with its rival and its finding, and one from here is saved", async ({
  app,
  page,
}) => {
  await app.open(field);
  await app.openFile(
    "run.json",
    readFileSync(new URL("../../../packages/judge/test/fixtures/run-v1.json", import.meta.url)),
  );
  await expect(page.locator(".finding[aria-current=step]")).toHaveText(/^Step 3: It leaves breadth-first order/);
  await expect(page.locator("figcaption")).toHaveText(["maze.c", "Breadth-first"]);
  expect((await app.save("gif")).toString("latin1", 0, 6)).toBe("GIF89a");
  await page.keyboard.press("Escape");

  await app.press("Write code");
  await act(app, "Run");
  await expect(page.locator(".transport")).toBeVisible();
  const saved = JSON.parse(`${await app.download("Save this run")}`);
  expect(saved).toMatchObject({
    format: "bearings-run",
    maze: { width: 2, height: 4 },
    answer: { points: { length: 5 } },
  });
});

test("Learn marks the pseudocode of the step, and numbers a small maze", async ({ app, page }) => {
  await app.open(`solver=bfs&step=2&${field}`);
  const current = page.locator(".pseudocode [aria-current=step]");
  await expect(current).toHaveText(["take the oldest cell", "add its unseen neighbours"]);
  await expect(page.locator(".ruler-x")).toHaveText("012345678910");
  await app.open(`stage=carve&step=1&${field}`);
  await app.press("切换到中文");
  await expect(current).toHaveText("第一个格子入栈");
});
