import { generators, solve, solvers } from "@bearings/core";
import { coded, SHAPE_NAMES, SMALL_MAZE } from "./mazes.ts";
import { expect, test } from "./playground.ts";

const [FLOOR, WALL, VISITED, FRONTIER, ROUTE] = ["#ffffff", "#27324a", "#b7dbf5", "#f5b02e", "#b0124a"];

test("the first screen solves a maze without a click", async ({ app }) => {
  await app.open();
  await expect(app.step).toContainText("Route found");
});

test("a finished carving gives way to a larger maze, and then to its search", async ({ app }) => {
  await app.open(`stage=carve&${coded({ width: 5 }).field}`);
  await app.skipToResult();
  await app.type("Width", "61");
  await expect(app.step).toContainText(/Carve|Back out/);
  await app.skipToResult();
  await app.press("Solve it");
  await expect(app.step).toContainText("Route found");
});

test("steps go both ways, each explained beside the heap, and pointing gives g, h and f", async ({ app, page }) => {
  await app.open();
  await app.paste(SMALL_MAZE);
  await expect(app.about).toContainText("7 × 5");
  await app.skipToResult();
  await expect.poll(() => app.colourAt(4, 1)).toBe(ROUTE);

  await app.press("Go to the start");
  for (let step = 0; step < 4; step++) await app.press("Step forward");
  await expect(app.step).toHaveText("Take 3,1 (g 2 + h 4 = f 6) from the heap; add 2 cells.");
  expect((await page.locator(".frontier li").allTextContents()).sort()).toEqual(["3,2f 6", "4,1f 6"]);
  const colours = (): Promise<string[]> => Promise.all([0, 3, 4, 5].map((x) => app.colourAt(x, 1)));
  await expect.poll(colours).toEqual([WALL, VISITED, FRONTIER, FLOOR]);

  const { x, y } = await app.tile(4, 1);
  await page.mouse.move(x, y);
  await expect(page.locator(".tip")).toHaveText("4,1 frontier · g 3 · h 3 · f 6");

  await page.keyboard.press(",");
  await expect.poll(colours).toEqual([WALL, FRONTIER, FLOOR, FLOOR]);
  await app.field("Frontier").uncheck();
  await expect.poll(colours).toEqual([WALL, FLOOR, FLOOR, FLOOR]);
  await app.field("Distance").check();
  await expect(page.getByRole("group", { name: "Layers" })).toContainText("0–6");
  await expect.poll(() => app.colourAt(5, 1)).not.toBe(FLOOR);
});

test("every generator and solver can be watched to its end", async ({ app, page }) => {
  await app.open(coded({ width: 11 }).field);
  for (const { name, description } of generators.toReversed()) {
    await app.field("Generator").selectOption(name);
    await expect(app.about).toContainText(`${coded({ width: 11, generator: name }).maze.code}`);
    await expect(page.getByText(description)).toBeVisible();
    await expect(app.step).not.toContainText(/finished|Route/);
    await app.skipToResult();
  }
  for (const { name, description } of solvers) {
    await app.field("Solver").selectOption(name);
    await expect(page.getByText(description)).toBeVisible();
    await app.skipToResult();
    await expect(app.step).toContainText(`${solve(coded({ width: 11 }).maze, { solver: name }).moves} moves`);
  }
});

for (const shape of SHAPE_NAMES) {
  test(`a race on a ${shape} maze ends in Node's counts`, async ({ app, page }) => {
    const { maze, field } = coded({ shape, width: 15, braid: 1 });
    const entrants = ["bfs", "dfs", "astar", "tremaux"] as const;
    await app.open(`mode=race&race=${entrants.join()}&${field}`);
    await expect(page.getByRole("application")).toHaveCount(4);
    await app.press("Skip to the end");
    const least = solve(maze).cost;
    for (const [row, solver] of entrants.entries()) {
      const { visited, cost } = solve(maze, { solver });
      const excess = cost === least ? "Shortest" : `+${cost - least} (${((100 * (cost - least)) / least).toFixed(1)}%)`;
      await expect(page.locator("tbody tr").nth(row).getByRole("cell")).toHaveText([`${visited}`, `${cost}`, excess]);
    }
  });

  for (const stage of ["carve", "search"]) {
    test(`repainting only what changed leaves a ${shape} maze's ${stage} as a full repaint would`, async ({
      app,
      page,
    }) => {
      await app.open(`stage=${stage}&solver=bfs&${coded({ shape, width: 15, generator: "prim", braid: 0.5 }).field}`);
      await app.press("Go to the start");
      await app.field("Speed").selectOption("200");
      await app.press("Resume");
      await expect(app.step).toContainText(/Route found|finished/);
      await app.field("Timeline").fill("30");
      for (let step = 0; step < 3; step++) await app.press("Step back");

      /** Counts the pixels that clearly differ since the last call. At half size, the smoothing of edges evens out. */
      const changedPixels = (): Promise<number> =>
        page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement & { kept?: Uint8ClampedArray }) => {
          for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
          const [width, height] = [canvas.width >> 1, canvas.height >> 1];
          const half = new OffscreenCanvas(width, height).getContext("2d");
          half?.drawImage(canvas, 0, 0, width, height);
          const before = canvas.kept ?? [];
          canvas.kept = half?.getImageData(0, 0, width, height).data;
          return canvas.kept?.filter((value, index) => !(Math.abs(value - before[index]) < 96)).length ?? Infinity;
        });
      await expect.poll(changedPixels).toBe(0);
      await app.press("Dark theme");
      await app.press("Light theme");
      expect(await changedPixels()).toBe(0);
    });
  }
}

test("the view zooms about the pointer, pans, and fits again", async ({ app, page }) => {
  await app.open(coded({ width: 41 }).field);
  const before = await app.tile(20, 20);
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, -700);
  const tileWidth = async (): Promise<number> => (await app.tile(21, 20)).x - (await app.tile(20, 20)).x;
  await expect.poll(tileWidth).toBeGreaterThan(40);
  expect(Math.abs((await app.tile(20, 20)).y - before.y)).toBeLessThan(3);

  const target = await app.tile(22, 22);
  await app.drag([20, 20], [22, 22]);
  expect(Math.abs((await app.tile(20, 20)).x - target.x)).toBeLessThan(3);
  await expect.poll(() => app.colourAt(20, 20)).toBe(WALL);
  await app.press("Fit the maze");
  expect(await app.tile(20, 20)).toEqual(before);
});
