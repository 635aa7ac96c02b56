import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { createServer, type ViteDevServer } from "vite";

let server: ViteDevServer;

test.beforeAll(async () => {
  server = await createServer({ root: join(import.meta.dirname, ".."), server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
});
test.afterAll(() => server.close());

const click = (page: Page, x: number, y: number) =>
  page.locator("canvas").click({ position: { x: 32 * x + 16, y: 32 * y + 16 } });

/** Sends the units to a tile. Gives the row in which each passed the wall down the middle. */
async function crossings(page: Page, x: number, y: number, arrival: RegExp) {
  const log = await page.evaluateHandle(() => {
    const lines: string[] = [];
    const output = document.querySelector("output") as HTMLOutputElement;
    new MutationObserver(() => lines.push(output.value)).observe(output, { childList: true });
    return lines;
  });
  await click(page, x, y);
  await expect(page.locator("output")).toHaveText(arrival);
  const text = (await log.jsonValue()).join();
  return ["Scout", "Cart"].map((name) => Number(new RegExp(`${name} at 10,(\\d+)`).exec(text)?.[1]));
}

test("both units go round the shut door, each in its own way, and through it once it is open", async ({ page }) => {
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(server.resolvedUrls?.local[0] as string);
  await expect(page.locator("output")).toHaveText("Scout at 6,2. Cart at 2,4. The door is shut.");

  const [wading, roundTheEnd] = await crossings(page, 17, 4, /Scout at 17,4\. Cart at 1[67],[45]\./);
  expect([wading, roundTheEnd]).toEqual([9, 13]);

  await click(page, 10, 4);
  await expect(page.locator("output")).toContainText("open");
  const rows = await crossings(page, 5, 4, /Scout at [3-7],\d\. Cart at [3-7],\d\./);
  for (const row of rows) expect([4, 5]).toContain(row);
  expect(errors).toEqual([]);
});
