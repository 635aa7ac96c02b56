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

/** As 01.in, 01.out and so on: all of them, or none. Cases that are there already are neither replaced nor mixed with these. */
export async function writeCases(folder: string, { cases, task }: Solving): Promise<void> {
  // Whatever ends the command before the last file, an error or Ctrl-C, takes these with it.
  const made: string[] = [];
  const keep = onExit(() => {
    for (const path of made) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  });
  // A file size limit is then an error to report, and not a signal to die of.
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
    // Ctrl-C is heard here, when no file is half made.
    await setImmediate();
  }
  keep();
  say(judgeText.wroteCases({ count: cases.length, folder }));
  if (showsRoute(task.answer) && !task.hasOneRoute) say(judgeText.needsChecker());
}
