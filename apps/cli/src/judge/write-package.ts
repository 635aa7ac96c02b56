import { hasPart } from "@bearings/formats";
import { fitsHydro, HYDRO, type Paragraph, routeSymbol, type System, type Task, writePackage } from "@bearings/judge";
import { inEnglish } from "@bearings/messages";
import { judgeText } from "@bearings/messages/judge";
import { statementText } from "@bearings/messages/judge-statement";
import { say } from "../io/failure.ts";
import { writeOutput } from "../io/output.ts";
import type { JudgeFlags } from "../options/judge-flags.ts";
import type { Solving } from "./exam.ts";

export async function writePackageFile(system: System, { cases, task }: Solving, flags: JudgeFlags): Promise<void> {
  const { output: file = "", timeout: milliseconds, inputFile, outputFile } = flags;
  const words = (): { title: string; statement: Paragraph[] } => ({
    title: statementText.title(),
    statement: statementOf(task, flags),
  });
  // The Kattis format typesets its statement with a TeX that has no Chinese.
  const options = { ...(system === "kattis" ? inEnglish(words) : words()), milliseconds, inputFile, outputFile };
  await writeOutput(file, writePackage(system, cases, task, options));
  say(judgeText.wrotePackage({ count: cases.length, file }));
  if (system === "hydro" && !fitsHydro(cases, milliseconds)) say(judgeText.pastHydroLimit({ seconds: HYDRO.seconds }));
}

/** A first draft of the problem statement for the teacher. It states everything that the checker requires. */
function statementOf(task: Task, { inputFile, outputFile }: JudgeFlags): Paragraph[] {
  const { layout, tiles, sizes, border, answer, answerAfter, none, anyRoute } = task;
  const { base } = layout;
  const parts = (["h", "w", "n", "sr", "sc", "gr", "gc", "k", "grid", "walls"] as const).filter((part) =>
    hasPart(layout, part),
  );
  const symbols = { wall: tiles.wall, floor: tiles.floor, start: tiles.ends?.[0], goal: tiles.ends?.[1] };
  const legend = Object.entries(symbols).flatMap(([role, symbol]) =>
    symbol === undefined ? [] : `'${symbol}'  ${statementText.role({ role })}`,
  );
  const [least, most] = [sizes.least, sizes.most].map(({ width, height }) => [height + 2 * border, width + 2 * border]);
  const shown = (text: string, verbatim: string | undefined): Paragraph[] => (verbatim ? [{ text, verbatim }] : []);
  return [
    { text: statementText.task({ anyRoute, hasFreeEnds: task.hasFreeEnds, hasBorder: border === 1 }) },
    {
      text: statementText.sizes({
        leastRows: least[0],
        mostRows: most[0],
        leastColumns: least[1],
        mostColumns: most[1],
        base,
      }),
    },
    ...shown(statementText.inputFile(), inputFile),
    { text: statementText.input(), verbatim: layout.text },
    {
      text: statementText.parts(),
      verbatim: parts.map((part) => `{${part}}  ${statementText.part({ part })}`).join("\n"),
    },
    ...shown(statementText.symbols(), legend.join("\n")),
    ...shown(statementText.outputFile(), outputFile),
    ...shown(statementText.marker(), answerAfter),
    { text: statementText.answer({ answer }), verbatim: answer === "grid" ? routeSymbol(task) : undefined },
    none === undefined ? { text: statementText.alwaysRoute() } : { text: statementText.none(), verbatim: none },
  ];
}
