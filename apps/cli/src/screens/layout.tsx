import { printable } from "@bearings/core/internal/errors";
import { screenText } from "@bearings/messages/screens";
import { MARKS, type Room } from "@bearings/render-ascii";
import { Box, renderToString, Text } from "ink";
import type { ReactElement, ReactNode } from "react";
import { spaces, wrap } from "../terminal/columns.ts";
import { paint } from "../terminal/paint.ts";
import type { Binding, Legend } from "./screen.ts";

/*
 * Ink lays out the words of a screen. A maze's rows are set between its lines ready painted, because Ink parses every
 * coloured character again for each frame, which for a window full of maze takes longer than a frame may.
 */

/** Lines that are all exactly `columns` wide. */
export interface Block {
  readonly columns: number;
  readonly lines: readonly string[];
}

/** A line above the keys. A problem stands out. */
export interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
  /** Whether it may take several rows, as a problem does. Other notices take one, so that the maze does not jump. */
  readonly isLong?: boolean;
}

export interface Page {
  readonly title: string;
  /** Shown beside the title. It is the first thing to be hidden in a narrow window. */
  readonly subtitle?: string;
  /** Shown at the right of the title's line. */
  readonly figures?: string;
  readonly notice?: Notice;
  readonly bindings: readonly Binding[];
  body(room: Room): readonly string[];
}

/** The title, notice and key lines, which leave 21 rows of 24 for the default maze. */
export const CHROME_ROWS = 3;

/** The frame that every screen shares. */
export function drawPage(page: Page, { columns, rows }: Room): string[] {
  const { title, subtitle, figures, notice, bindings } = page;
  // Ink breaks lines only at spaces, which Chinese does not have.
  const text = wrap(printable(notice?.text ?? ""), columns).join("\n");
  const noticeRows = notice?.isProblem || notice?.isLong ? undefined : 1;
  const [head, ...foot] = inkBlock(
    <Box flexDirection="column" width={columns}>
      <Box height={1} overflow="hidden" columnGap={2}>
        <Items grow>
          <Text bold>{printable(title)}</Text>
          {subtitle !== undefined && <Text>{printable(subtitle)}</Text>}
        </Items>
        <Box flexShrink={0}>
          <Text>{figures}</Text>
        </Box>
      </Box>
      <Box height={noticeRows} overflow="hidden">
        <Text color={notice?.isProblem ? "red" : undefined}>{text}</Text>
      </Box>
    </Box>,
    columns,
  ).lines;
  foot.push(keyBarLine(bindings, columns));
  const bodyRows = Math.max(rows - 1 - foot.length, 0);
  const body = page.body({ columns, rows: bodyRows });
  return [head, ...Array.from({ length: bodyRows }, (_, row) => body[row] ?? spaces(columns)), ...foot];
}

/** A cache of key bars. There are few different ones, and laying one out is the slowest part of a frame. */
const keyBars = new Map<string, string>();

function keyBarLine(bindings: readonly Binding[], columns: number): string {
  const contents = JSON.stringify([columns, bindings.map(({ name, brief }) => [name, brief])]);
  const line = keyBars.get(contents) ?? inkBlock(<KeyBar bindings={bindings} />, columns).lines[0];
  keyBars.set(contents, line);
  return line;
}

/** One line of as many children as fit whole. */
function Items({ grow = false, children }: { grow?: boolean; children: ReactNode }): ReactElement {
  return (
    <Box
      height={1}
      overflow="hidden"
      flexWrap="wrap"
      columnGap={2}
      flexGrow={Number(grow)}
      flexBasis={grow ? 0 : undefined}
    >
      {children}
    </Box>
  );
}

/** The bar of keys. Help and the last binding, which closes the screen, always show at the right. */
function KeyBar({ bindings }: { bindings: readonly Binding[] }): ReactElement {
  const hints = bindings.flatMap(({ name, brief }) => (brief ? <KeyHint key={name} name={name} does={brief} /> : []));
  return (
    <Box height={1} overflow="hidden" columnGap={2}>
      <Items grow>{hints.slice(0, -1)}</Items>
      <Box flexShrink={0} columnGap={2}>
        {bindings.length > 1 && <KeyHint name="?" does={screenText.helpBrief()} />}
        {hints.at(-1)}
      </Box>
    </Box>
  );
}

function KeyHint({ name, does }: { name: string; does: string }): ReactElement {
  return (
    <Text>
      <Text bold>{name}</Text> <Text dimColor>{does}</Text>
    </Text>
  );
}

export function LegendLines({ legend }: { legend: Legend }): ReactElement {
  return (
    <Box flexDirection="column">
      {(Object.keys(legend) as (keyof Legend)[]).map((style) => (
        <Text key={style}>
          {paint([{ text: `${MARKS[style]} `, style }])} {legend[style]}
        </Text>
      ))}
    </Box>
  );
}

/** Pads a block to fill a room, with its contents in the middle. */
export function centre(block: Block, { columns, rows }: Room): Block {
  const left = (columns - block.columns) >> 1;
  const top = Math.max((rows - block.lines.length) >> 1, 0);
  const lines = Array.from({ length: rows }, (_, row) => {
    const line = block.lines[row - top];
    return line === undefined ? spaces(columns) : spaces(left) + line + spaces(columns - left - block.columns);
  });
  return { columns, lines };
}

/** Blocks from left to right, with their tops level. */
export function sideBySide(blocks: readonly Block[], gap: number): Block {
  const rows = Math.max(...blocks.map(({ lines }) => lines.length));
  return {
    columns: blocks.reduce((sum, { columns }) => sum + gap + columns, -gap),
    lines: Array.from({ length: rows }, (_, row) =>
      blocks.map(({ columns, lines }) => lines[row] ?? spaces(columns)).join(spaces(gap)),
    ),
  };
}

/** What Ink draws, as a block. */
export function inkBlock(node: ReactNode, columns: number): Block {
  // Ink trims the end of each line, so a border holds the width and is then cut off.
  const edge = { borderTop: false, borderBottom: false, borderLeft: false } as const;
  const text = renderToString(
    <Box width={columns + 1} flexDirection="column" borderStyle="classic" {...edge}>
      {node}
    </Box>,
    { columns: columns + 1 },
  );
  return { columns, lines: text.split("\n").map((line) => line.slice(0, -1)) };
}
