import { printable } from "@bearings/core/internal/errors";
import { formatList, formatNumber } from "@bearings/messages";
import { type Listing, linesAt } from "@bearings/messages/facts/listing";
import { listFinding } from "@bearings/messages/facts/program";
import { formatPoint } from "@bearings/messages/facts/terms";
import { learnText } from "@bearings/messages/learn";
import { programText } from "@bearings/messages/program";
import { watchScreenText } from "@bearings/messages/watch-screens";
import type { Room } from "@bearings/render-ascii";
import type { FrontierList, Lane, ProgramNotes } from "@bearings/view-models/watch";
import chalk from "chalk";
import { excerpt } from "../../judge/excerpt.ts";
import { fit, spaces, wrap } from "../../terminal/columns.ts";

/** A larger frontier is not sorted, since that would delay the frame. */
const MOST_SORTED = 1000;
const INDENT = 2;

/** The pseudocode with its current lines marked, and under it as much of the frontier as there is room for. */
export function textbookLines(lane: Lane, listing: Listing, { columns, rows }: Room): string[] {
  const code = linesAt(listing, lane.cues()).flatMap(({ depth, text, isCurrent }) =>
    wrap(text, columns - 2 - INDENT * depth).map((part, index) => {
      const line = fit(`${isCurrent && index === 0 ? ">" : " "} ${spaces(INDENT * depth)}${part}`, columns);
      return isCurrent ? chalk.inverse(line) : line;
    }),
  );
  const lists = lane.frontiers(MOST_SORTED);
  const each = { columns, rows: Math.floor((rows - code.length) / lists.length) };
  return [...code, ...lists.flatMap((list) => frontierLines(list, lane, each))].slice(0, rows);
}

function frontierLines({ side, size, entries = [] }: FrontierList, lane: Lane, { columns, rows }: Room): string[] {
  const room = rows - 2;
  if (room < 1) return [];
  const { frontier: kind, priority: letter = "" } = lane.narration;
  const heading = formatList([
    learnText.listTitle({ side: side ?? "", kind, size }),
    learnText.order({ kind, priority: letter }),
  ]);
  const head = entries.slice(0, size > room ? room - 1 : room);
  const listed = head.map(({ point, priority }) =>
    priority === undefined ? formatPoint(point) : `${formatPoint(point).padEnd(8)}${letter} ${formatNumber(priority)}`,
  );
  const more = size > head.length ? [watchScreenText.andMore({ count: size - head.length })] : [];
  return [
    spaces(columns),
    // The dot is not in ASCII, and is two columns wide in some terminals.
    chalk.bold(fit(`  ${heading.replace(" ·", ":")}`, columns)),
    ...[...listed, ...more].map((line) => fit(`  ${line}`, columns)),
  ];
}

/** The end of what a program printed, if it printed anything but its steps. */
export function printedLines({ run: { output } }: ProgramNotes, { columns, rows }: Room): string[] {
  if (output === "") return [];
  const lines = excerpt(output, Infinity).flatMap((line) => wrap(line, columns));
  return [
    chalk.bold(fit(`  ${programText.printed()}`, columns)),
    ...lines.slice(1 - rows).map((line) => fit(line, columns)),
  ];
}

/** All that is wrong in a program's run. The finding of the current step stands out. */
export function findingLines({ program, step }: Lane, { columns, rows }: Room): string[] {
  const lines = program?.findings.flatMap((finding) => {
    const isCurrent = finding.step === Math.min(step, program.stepCount + 1);
    return wrap(printable(listFinding(program, finding)), columns - 2).map((part, index) => {
      const line = fit(`${isCurrent && index === 0 ? ">" : " "} ${part}`, columns);
      return isCurrent ? chalk.bold.red(line) : line;
    });
  });
  return lines?.slice(0, rows) ?? [];
}
