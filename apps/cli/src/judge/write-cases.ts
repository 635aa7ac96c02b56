import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { answerText, type Case, expectedAnswer, type Task } from "@bearings/judge";
import { judgeText } from "@bearings/messages/judge";
import { say, usage } from "../io/failure.ts";
import { cannotWrite } from "../io/output.ts";

/** As 01.in, 01.out and so on. Cases that are there already are neither replaced nor mixed with these. */
export async function writeCases(folder: string, cases: readonly Case[], task: Task): Promise<void> {
  await mkdir(folder, { recursive: true }).catch(cannotWrite(folder));
  const present = await readdir(folder).catch(cannotWrite(folder));
  if (present.some((name) => /^\d+\.(in|out)$/.test(name))) throw usage(judgeText.holdsCases({ folder }));
  for (const [index, given] of cases.entries()) {
    const stem = join(folder, String(index + 1).padStart(String(cases.length).length, "0"));
    await writeFile(`${stem}.in`, given.input).catch(cannotWrite(folder));
    await writeFile(`${stem}.out`, `${answerText(expectedAnswer(given, task), task)}\n`).catch(cannotWrite(folder));
  }
  say(judgeText.wroteCases({ count: cases.length, folder }));
  if (task.answer === "path" || task.answer === "letters") say(judgeText.needsChecker());
}
