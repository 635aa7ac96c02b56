import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { coded } from "./mazes.ts";
import { expect, test } from "./playground.ts";

const launcher = fileURLToPath(new URL("../../cli/scripts/launch.js", import.meta.url));
const { maze, field } = coded({ width: 11, braid: 0.5 });

for (const [view, flags] of [
  ["mode=learn&solver=astar", "--solver astar --stage search"],
  ["mode=learn&stage=carve", "--stage carve"],
  ["mode=race&race=bfs,dfs", "--solver bfs,dfs"],
]) {
  test(`Save gives for ${view} the GIF that the command writes`, async ({ app }) => {
    await app.open(`${view}&${field}`);
    const written = execFileSync(process.execPath, [launcher, "watch", `${maze.code}`, ...flags.split(" "), "-o", "-"]);
    expect((await app.save("gif")).equals(written)).toBe(true);
  });
}

test("a link opens paused at its step, until something else is chosen", async ({ app, page }) => {
  const time = page.locator(".transport .time");
  const expectPausedAt = async (step: number): Promise<void> => {
    await expect(time).toHaveText(new RegExp(`^${step} /`));
    await expect(app.button("Pause")).toHaveCount(0);
  };
  await app.open(`mode=learn&solver=bfs&step=12&${field}`);
  await expectPausedAt(12);
  await page.reload();
  await expectPausedAt(12);

  await app.press("Step forward");
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue(/&step=13&/);
  const link = await app.field("Link").inputValue();
  await app.field("Open at step 13").uncheck();
  await expect(app.field("Link")).toHaveValue(/bfs&code=/);
  await app.press("Close");

  await app.open(`mode=race&step=7&${coded({ width: 13 }).field}`);
  await expectPausedAt(7);
  await app.paste(link);
  await expectPausedAt(13);
  await app.field("Solver").selectOption("dfs");
  await expect(page).toHaveURL(/dfs&code=/);
  await expect(app.step).toContainText("Route found");
  await page.goBack();
  await expectPausedAt(13);
});
