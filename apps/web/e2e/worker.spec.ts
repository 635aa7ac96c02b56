import { solve } from "@bearings/core";
import { DEFAULT_TRACE_LIMIT } from "@bearings/core/internal/run";
import { coded } from "./mazes.ts";
import { expect, type Playground, test } from "./playground.ts";

const small = coded({ width: 21, generator: "aldous-broder" });

/** A random walk over four million cells takes far longer than any step of a test. */
async function startLongGeneration(app: Playground): Promise<void> {
  await app.open(small.field);
  await app.field("Width").fill("4001");
  await app.type("Height", "4001");
  await expect(app.page.locator(".activity")).toContainText(/Generating.*\d cells/);
}

test("a large search arrives in many chunks, under a rising bar, and ends in Node's result", async ({ app, page }) => {
  const { maze, field } = coded({ width: 2001, braid: 0.25 });
  await page.addInitScript(() => {
    const seen = { bar: new Set<number>(), timeline: new Set<number>() };
    Object.assign(window, { seen });
    new MutationObserver(() => {
      seen.bar.add(document.querySelector<HTMLProgressElement>("progress[aria-label=Solving]")?.value ?? 0);
      seen.timeline.add(Number(document.querySelector<HTMLInputElement>(".scrubber")?.max ?? 0));
    }).observe(document, { subtree: true, attributes: true });
  });
  await app.open(`solver=dijkstra&${field}`);
  await app.press("Skip to the end");
  const { moves, visited } = solve(maze, { solver: "dijkstra", path: "none" });
  await expect(app.step).toContainText(`${moves.toLocaleString("en-US")} moves`, { timeout: 240_000 });
  await expect(page.locator(".step .count")).toHaveText(`${visited.toLocaleString("en-US")} visited`);

  for (const series of await page.evaluate<number[][]>("[[...seen.bar], [...seen.timeline]]")) {
    expect(series.length).toBeGreaterThan(3);
    expect(series).toEqual(series.toSorted((a, b) => a - b));
  }
});

test("cancel keeps the maze that was there, with its settings and address", async ({ app, page }) => {
  await startLongGeneration(app);
  await app.press("Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(app.field("Height")).toHaveValue("21");
  await expect(app.about).toContainText(await page.evaluate(() => location.hash.split("code=")[1]));
  await expect(app.about).not.toContainText("4001 × 4001");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a change of settings overtakes the work in progress", async ({ app, page }) => {
  await startLongGeneration(app);
  await page.getByRole("radio", { name: "Hex" }).check();
  await expect(app.about).toContainText("bz1-h");
  await app.skipToResult();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("a cancelled run keeps the steps that arrived, and one past the bound says so", async ({ app, page }) => {
  await app.open(`stage=carve&${coded({ width: 1001, generator: "aldous-broder" }).field}`);
  await expect(page.locator(".activity")).toContainText(/Carving.*\d cells/);
  // Through the page, because a quick machine may finish between Playwright's checks of a button.
  await app.button("Cancel").dispatchEvent("click");
  await expect(page.getByText(/Stopped after [1-9][\d,]* steps/)).toBeVisible();

  await app.press("Run again");
  await expect(page.getByText("too long to record in full")).toBeVisible({ timeout: 240_000 });
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 240_000 });
  // The result has a step of its own.
  expect(Number(await app.field("Timeline").getAttribute("max"))).toBeLessThanOrEqual(DEFAULT_TRACE_LIMIT + 1);
});

test("a race that is too long to record says which solvers are partly coloured", async ({ app, page }) => {
  await app.open(`mode=race&race=bfs,dijkstra,greedy,dfs&${coded({ width: 1601, braid: 1 }).field}`);
  await expect(page.getByText("only its first steps are coloured")).toBeInViewport({ timeout: 240_000 });
  await expect(page.locator("figcaption").first()).toHaveText("Breadth-first (partly coloured)");
  await expect(page.locator("figcaption").nth(2)).toHaveText("Greedy");
});

test("a worker that crashes gets a message, and the next job a new worker", async ({ app, page }) => {
  await startLongGeneration(app);
  const crash = (): void => {
    setTimeout(() => reportError(new Error("out of luck")));
  };
  await Promise.allSettled(page.workers().map((worker) => worker.evaluate(crash)));
  await expect(page.getByRole("alert").first()).toContainText(/background worker stopped.*out of luck/);
  await page.getByRole("radio", { name: "Hex" }).check();
  await expect(app.about).toContainText("bz1-h");
});

test("a worker that cannot be loaded gets a message, and the page goes on", async ({ app, page }) => {
  await page.route("**/worker-*.js", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert").first()).toContainText("could not be loaded");
  await page.unrouteAll();
  await app.press("New maze");
  await app.skipToResult();
});
