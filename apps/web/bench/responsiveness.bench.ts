import { cpus, loadavg } from "node:os";
import type { Browser, Page } from "@playwright/test";
import { expect, type Playground, test } from "../e2e/playground.ts";

const SIDE = "2001";
const SHOWN_SIDE = "2,001";
const CANCELS = 10;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds: by the clock, and on the processor. */
  readonly dur?: number;
  readonly tdur?: number;
  readonly args: { readonly name?: string };
}

const ms = (value: number): string => `${value.toFixed(1)} ms`;

/** Every task of the page's main thread while `work` runs, from Chromium's own trace. */
async function reportTasks(name: string, browser: Browser, page: Page, work: () => Promise<void>): Promise<void> {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid}/${tid}`;
  const mains = new Set(events.filter(({ args }) => args.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "RunTask" && mains.has(threadOf(event)));
  const longest = (key: "dur" | "tdur"): string =>
    ms(tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000);
  const over = tasks.filter(({ dur = 0 }) => dur > 50_000).length;
  expect(tasks.length).toBeGreaterThan(0);
  console.log(
    `${name}: ${tasks.length} tasks, ${over} over 50 ms; longest ${longest("dur")} (processor time ${longest("tdur")})`,
  );
}

/** Waits without Playwright's locators, whose own work in the page would count as the page's. */
async function untilShown(page: Page, selector: string, text: string): Promise<void> {
  const isShown = ([where, what]: string[]): boolean | undefined =>
    document.querySelector(where)?.textContent?.includes(what);
  await page.waitForFunction(isShown, [selector, text], { polling: 250, timeout: 0 });
}

async function askForLargeMaze(app: Playground): Promise<void> {
  await app.open("solver=astar&code=bz1-b31x21-bt-7-dd");
  await app.field("Loops").selectOption("0.25");
  await app.type("Width", SIDE);
  await expect(app.about).toContainText(`${SHOWN_SIDE} × 21`);
  await app.field("Height").fill(SIDE);
}

test.beforeAll(({ browser }) => {
  console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
});

test(`main-thread tasks on a ${SIDE}x${SIDE} maze`, async ({ app, page, browser }) => {
  await askForLargeMaze(app);
  await reportTasks("generate, solve and play to the end", browser, page, async () => {
    await page.keyboard.press("Enter");
    await untilShown(page, ".about", `${SHOWN_SIDE} × ${SHOWN_SIDE}`);
    await untilShown(page, ".step", "Take");
    await untilShown(page, ".step", "Route found");
    await page.waitForTimeout(2000);
  });
  const middle = await app.tile(1000, 1000);
  await app.field("Timeline").focus();
  await reportTasks("rewind, then zoom in", browser, page, async () => {
    await page.keyboard.press("Home");
    await untilShown(page, ".step", "Ready");
    await page.mouse.move(middle.x, middle.y);
    for (let notch = 0; notch < 25; notch++) {
      await page.mouse.wheel(0, -120);
      await page.waitForTimeout(100);
    }
  });
});

test("cancel", async ({ app, page }) => {
  // A cancelled job stops by throwing, which Comlink reports on the worker's own channel.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...args: ConstructorParameters<typeof Worker>) {
        super(...args);
        this.addEventListener("message", ({ data }) => data.name === "throw" && dispatchEvent(new Event("job-ended")));
      }
    };
  });
  const cancelDuring = (label: string): Promise<number> =>
    page.evaluate(async (during) => {
      const bar = (): HTMLProgressElement | null => document.querySelector(`progress[aria-label=${during}]`);
      while (!((bar()?.position ?? 0) > 0.05)) await new Promise(requestAnimationFrame);
      const pressed = performance.now();
      document.querySelector<HTMLElement>(".activity button")?.click();
      await new Promise((resolve) => addEventListener("job-ended", resolve, { once: true }));
      while (bar() !== null) await new Promise(requestAnimationFrame);
      return performance.now() - pressed;
    }, label);
  const report = async (label: string, start: () => Promise<void>): Promise<void> => {
    const times: number[] = [];
    while (times.length < CANCELS) times.push((await Promise.all([cancelDuring(label), start()]))[0]);
    times.sort((a, b) => a - b);
    console.log(
      `cancel while ${label.toLowerCase()}: median ${ms(times[CANCELS / 2])}, worst ${ms(times[CANCELS - 1])} of ${CANCELS}`,
    );
  };

  await askForLargeMaze(app);
  await report("Generating", () => app.type("Height", SIDE));
  await Promise.all([cancelDuring("Solving"), app.type("Height", SIDE)]);
  await report("Solving", () => app.press("Run again"));
});
