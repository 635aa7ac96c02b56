import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { type PreviewServer, preview } from "vite";

let server: PreviewServer;

test.beforeAll(async () => {
  server = await preview({ root: join(import.meta.dirname, ".."), preview: { host: "127.0.0.1", port: 0 } });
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
  return ["Scout", "Cart"].map((name) => Number(new RegExp(`${name} moving at 10,(\\d+)`).exec(text)?.[1]));
}

test("both units go round the shut door, each in its own way, and through it once it is open", async ({ page }) => {
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(server.resolvedUrls?.local[0] as string);
  await expect(page.locator("output")).toHaveText("Scout arrived at 6,2. Cart arrived at 2,4. The door is shut.");

  const [wading, roundTheEnd] = await crossings(page, 17, 4, /Scout arrived at 17,4\. Cart arrived at 1[5-7],[3-6]\./);
  expect([wading, roundTheEnd]).toEqual([9, 13]);

  const parked = await page.locator("output").innerText();
  await click(page, 10, 4);
  await expect(page.locator("output")).toHaveText(parked.replace("shut", "open"));
  const rows = await crossings(page, 5, 4, /Scout arrived at 5,4\. Cart arrived at [3-7],\d\./);
  for (const row of rows) expect([4, 5]).toContain(row);
  expect(errors).toEqual([]);
});
