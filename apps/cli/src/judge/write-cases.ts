import { rmSync, writeFileSync } from "node:fs";
import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { caseFilesOf, showsRoute } from "@bearings/judge";
import { judgeText } from "@bearings/messages/judge";
import { onExit } from "signal-exit";
import { say, usage } from "../io/failure.ts";
import { cannotWrite } from "../io/output.ts";
import type { Solving } from "./exam.ts";

/** Writes the cases as 01.in, 01.out and so on: all of them, or none. It refuses a folder that already has cases. */
export async function writeCases(folder: string, { cases, task }: Solving): Promise<void> {
  // These are removed if the command ends before the last file, by an error or by Ctrl-C.
  const made: string[] = [];
  const keep = onExit(() => {
    for (const path of made) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  });
  // Ignore the signal, so that a file size limit gives an error instead of ending the process.
  process.on("SIGXFSZ", () => {});

  const created = await mkdir(folder, { recursive: true }).catch(cannotWrite(folder));
  if (created !== undefined) made.push(created);
  const present = await readdir(folder).catch(cannotWrite(folder));
  if (present.some((name) => /^\d+\.(in|out)$/i.test(name))) throw usage(judgeText.holdsCases({ folder }));
  for (const { name, case: given, answer } of caseFilesOf(cases, task)) {
    for (const [extension, text] of Object.entries({ in: given.input, out: answer })) {
      const path = join(folder, `${name}.${extension}`);
      made.push(path);
      try {
        writeFileSync(path, text);
      } catch (error) {
        cannotWrite(folder)(error);
      }
    }
    // Let Ctrl-C be handled here, when no file is half written.
    await setImmediate();
  }
  keep();
  say(judgeText.wroteCases({ count: cases.length, folder }));
  if (showsRoute(task.answer) && !task.hasOneRoute) say(judgeText.needsChecker());
}
