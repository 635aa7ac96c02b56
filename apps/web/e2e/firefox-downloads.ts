import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";

/** A folder for each of Playwright's workers. */
export const FIREFOX_DOWNLOADS = join(
  import.meta.dirname,
  `../test-results/downloads-${process.env.TEST_WORKER_INDEX}`,
);

/** The file that Firefox downloads after `act`. It tells Playwright nothing of a blob's download, so the folder is watched. */
export async function downloadInFirefox(act: () => Promise<void>): Promise<Buffer> {
  await act();
  let file = Buffer.alloc(0);
  // Until the file is whole, it is empty and has a second beside it.
  await expect(async () => {
    const names = await readdir(FIREFOX_DOWNLOADS);
    expect(names).toEqual([expect.not.stringMatching(/\.part$/)]);
    file = await readFile(join(FIREFOX_DOWNLOADS, names[0]));
    expect(file.length).toBeGreaterThan(0);
    await rm(join(FIREFOX_DOWNLOADS, names[0]));
  }).toPass();
  return file;
}
