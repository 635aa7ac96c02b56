import { readFileSync } from "node:fs";
import { isWon, movesOf, newGame, stepTo } from "@bearings/core/internal/game";
import { gameOf, readRecording, writeRecording } from "@bearings/formats";
import { coded, keysAlong, routeOf, SHAPE_NAMES, SMALL_MAZE } from "./mazes.ts";
import { BOTH_BROWSERS, expect, PHONE, type Playground, test } from "./playground.ts";

async function playSmallMaze(app: Playground): Promise<void> {
  await app.open("mode=play");
  await app.paste(SMALL_MAZE);
  await expect(app.about).toContainText("7 × 5");
}

const turningJoints = (app: Playground): Promise<number> =>
  app.page
    .getByRole("img", { name: "The bear dances" })
    .evaluate((bear) => bear.getAnimations({ subtree: true }).length);

test(
  "a win is reviewed, the bear dances, and the recording is one that the terminal reads",
  BOTH_BROWSERS,
  async ({ app, page }) => {
    await playSmallMaze(app);
    for (const key of ["ArrowUp", "Shift+ArrowRight", "j", "k", "t", "d", "Space"]) await page.keyboard.press(key);
    const review = page.getByRole("region", { name: "Review" });
    await expect(review).toContainText(/8 moves in .*, with 1 hint/);
    await expect(review).toContainText("Shortest: 6, so you were 75% efficient");
    await expect(review).toContainText("Costliest wrong turn: 2 moves, at 3,1");

    expect(await turningJoints(app)).toBe(10);

    const game = gameOf(readRecording(await app.download("Save recording")));
    expect([isWon(game), movesOf(game), game.hints.length]).toEqual([true, 8, 1]);
    await app.press("Watch replay");
    await app.press("Go to the start");
    await expect(page.getByText("move 0 of 8")).toBeVisible();
    await app.press("Step forward");
    await expect(page.getByText("move 1 of 8")).toBeVisible();
    await app.press("Skip to the end");
    await expect(review).toBeVisible();
  },
);

test("a recording from elsewhere is replayed, and can be continued or raced", BOTH_BROWSERS, async ({ app, page }) => {
  const { maze } = coded({ width: 9 });
  const route = routeOf(maze);
  const game = route.slice(1, 4).reduce((sofar, next, move) => stepTo(sofar, next, 500 * (move + 1)), newGame(maze));
  await app.open();
  await app.openFile("game.json", writeRecording(game));
  await expect(page.getByText("move 3 of 3")).toBeVisible();
  await expect(app.about).toContainText(`${maze.code}`);
  await app.press("Step back");
  await expect(page.getByText("move 2 of 3")).toBeVisible();
  await app.press("Continue this game");
  await expect(page.locator(".scoreboard")).toContainText("0:01.53 moves");

  await app.openFile("game.json", writeRecording(game));
  await app.press("Race this ghost");
  await expect(page.locator(".marker-ghost")).toBeVisible();
});

test("the bear stands still for someone who asks for less motion", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await playSmallMaze(app);
  await app.keys("ddddss");
  expect(await turningJoints(app)).toBe(0);
});

test("a game that the terminal recorded opens", async ({ app, page }) => {
  const file = readFileSync(new URL("../../cli/test/fixtures/data-v1/replays/sample.json", import.meta.url));
  await app.open();
  await app.openFile("sample.json", file);
  await expect(page.getByText("Replay", { exact: true })).toBeVisible();
  await app.press("Skip to the end");
  await expect(page.getByRole("region", { name: "Review" })).toContainText(`${readRecording(file).moves.length} moves`);
});

test(
  "a reload keeps the game and its fog, on a pasted maze too, and another maze starts afresh",
  BOTH_BROWSERS,
  async ({ app, page }) => {
    const scoreboard = page.locator(".scoreboard");
    const fog = page.getByRole("checkbox", { name: "Fog" });
    await playSmallMaze(app);
    await expect(page).toHaveURL(/&maze=/);
    await fog.check();
    for (const key of "ddt") await page.keyboard.press(key);
    await page.reload();
    await expect(scoreboard).toContainText("2 moves1 hint");
    await expect(fog).toBeChecked();
    await page.keyboard.press("d");
    await app.press("Learn");
    await page.reload();
    await app.press("Play");
    await expect(scoreboard).toContainText("3 moves");
    for (const key of "dss") await page.keyboard.press(key);
    await expect(app.field("Review")).toContainText("100% efficient");
    await app.press("Next maze");
    await expect(scoreboard).toContainText("0 moves");
  },
);

test(
  "wins are ranked, a rematch names its winner, and a level leads to the next",
  BOTH_BROWSERS,
  async ({ app, page }) => {
    const { maze, field } = coded({ width: 15, braid: 1 });
    const route = keysAlong(maze);
    const review = app.field("Review");
    await app.open(`mode=play&${field}`);
    await app.keys(route);
    await expect(review).toContainText("Your first win here.");
    await app.press("Rematch");
    await app.keys(`t${route.slice(0, -1)}`);
    await expect(page.getByText(/The ghost got out at/)).toBeVisible();
    await page.waitForTimeout(200);
    await app.keys(route.slice(-1));
    await expect(review).toContainText(/The ghost won by [\d.]+ s\. No\. 2 of 2\./);

    await page.reload();
    await expect(review).toContainText(/The ghost won .* No\. 2 of 2\./);
    await app.press("Watch a search");
    await expect(app.step).toContainText(`${route.length} moves`);
    await app.press("Play");
    await app.press("Next level");
    await expect(page.locator(".category")).toHaveText("Level 2 braided");
    await app.press("Best scores");
    const wins = page.getByRole("dialog").getByRole("listitem");
    await expect(wins).toContainText(["No. 1", "No. 2"]);
    await wins.first().getByRole("button", { name: "Watch replay" }).click();
    await expect(page.getByText(`move ${route.length} of ${route.length}`)).toBeVisible();
  },
);

test("the Fog box follows a raced or continued game, and neither it nor a replay drops the ghost", async ({
  app,
  page,
}) => {
  const { maze, field } = coded({ width: 7 });
  const foggy = writeRecording(stepTo(newGame(maze, true), routeOf(maze)[1], 0));
  const [fog, ghost] = [page.getByRole("checkbox", { name: "Fog" }), page.locator(".marker-ghost")];
  await app.open(`mode=play&${field}`);
  for (const choice of ["Continue this game", "Race this ghost"]) {
    await app.openFile("foggy.json", foggy);
    await app.press(choice);
    await expect(fog).toBeChecked();
    await fog.uncheck();
  }
  await expect(ghost).toBeVisible();
  await app.keys(keysAlong(maze));
  await app.press("Watch replay");
  await app.press("Close replay");
  await app.press("Try again");
  await expect(ghost).toBeVisible();
});

test("fog hides what the bear has not been near", BOTH_BROWSERS, async ({ app }) => {
  await app.open(`mode=play&${coded({ width: 21 }).field}`);
  await expect.poll(() => app.colourAt(17, 17)).toBe("#ffffff");
  await app.page.getByRole("checkbox", { name: "Fog" }).check();
  await expect.poll(() => app.colourAt(17, 17)).toBe("#dedbd3");
  expect(await app.colourAt(0, 0)).toBe("#27324a");
});

for (const shape of SHAPE_NAMES) {
  test(`a ${shape} maze can be won by keyboard`, BOTH_BROWSERS, async ({ app, page }) => {
    const { maze, field } = coded({ shape, width: 5 });
    await app.open(`mode=play&${field}`);
    await app.keys(keysAlong(maze));
    await expect(page.getByRole("region", { name: "Review" })).toContainText("100% efficient");
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  /** Moves fingers from some points to others, as real touches. */
  async function touch({ page }: Playground, ...frames: { x: number; y: number }[][]): Promise<void> {
    const session = await page.context().newCDPSession(page);
    for (const [index, points] of frames.entries()) {
      const touchPoints = points.map((point, id) => ({ ...point, id }));
      await session.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a swipe, a tap and the arrow pad win a game", async ({ app, page }) => {
    await playSmallMaze(app);
    await touch(app, [await app.tile(1, 2)], [await app.tile(3, 2)]);
    await expect(page.locator(".scoreboard")).toContainText("2 moves");
    const bear = await app.tile(3, 1);
    await touch(app, [{ x: bear.x + 12, y: bear.y }]);
    await expect(app.button("Hint: 50 points")).toBeInViewport();
    await touch(app, [await app.tile(5, 1)]);
    await expect(page.locator(".scoreboard")).toContainText("3 moves");
    for (const way of ["right", "down", "down"]) await app.press(`Move ${way}`);
    await expect(page.getByRole("region", { name: "Review" })).toContainText("100% efficient");
  });

  test("a pinch zooms without drawing, on a canvas with a pixel for each of the screen's", async ({ app, page }) => {
    const { maze, field } = coded({ width: 21 });
    await app.open(`mode=edit&${field}`);
    const width = async (): Promise<number> => (await app.tile(1, 0)).x - (await app.tile(0, 0)).x;
    const before = await width();
    await touch(app, [await app.tile(9, 9), await app.tile(11, 11)], [await app.tile(8, 8), await app.tile(12, 12)]);
    await expect.poll(async () => (await width()) / before).toBeCloseTo(2, 1);
    await expect(app.about).toContainText(`${maze.code}`);
    expect(
      await page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth),
    ).toBe(2);
  });
});
