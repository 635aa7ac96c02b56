import { expect, test } from "vitest";
import { cancel, runInSlices } from "./slices.ts";

test("a cancel ends a job that is waiting for a page that does not answer", async () => {
  const job = runInSlices([{ advance: () => "done", cancel: () => {} }], () => new Promise(() => {}));
  cancel();
  await expect(job).rejects.toMatchObject({ name: "AbortError" });
});
