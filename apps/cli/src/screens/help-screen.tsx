import { screenText } from "@bearings/messages/screens";
import type { Room } from "@bearings/render-ascii";
import { Box, Text } from "ink";
import { columnsOf, wrap } from "../terminal/columns.ts";
import type { Key } from "../terminal/keys.ts";
import { CHROME_ROWS, centre, drawPage, inkBlock, LegendLines } from "./layout.tsx";
import { type Binding, CLOSING_KEYS, type Host, type Screen } from "./screen.ts";

const MOST_COLUMNS = 76;

/**
 * Shows the keys and marks of the screen behind it, whose clock is paused meanwhile. In a small window it has several
 * pages.
 */
export class HelpScreen implements Screen {
  private readonly host: Host;
  private readonly subject: Screen;
  private firstLine = 0;
  /** Where the next page starts, if the last frame could not hold all the rest. */
  private nextLine: number | undefined = undefined;

  constructor(host: Host, subject: Screen) {
    this.host = host;
    this.subject = subject;
  }

  bindings(): Binding[] {
    return [
      {
        keys: [],
        name: screenText.anyKey(),
        help: "",
        brief: this.nextLine === undefined ? screenText.back() : screenText.more(),
        act: () => {},
      },
    ];
  }

  capture(key: Key): boolean {
    if (this.nextLine === undefined || CLOSING_KEYS.includes(key)) this.host.close();
    else this.firstLine = this.nextLine;
    this.nextLine = undefined;
    return true;
  }

  draw(room: Room): string[] {
    const bindings = this.subject.bindings();
    const nameColumns = Math.max(...bindings.map(({ name }) => columnsOf(name))) + 2;
    const width = Math.min(room.columns, MOST_COLUMNS);
    const text = (
      <Box flexDirection="column" rowGap={1}>
        <Box flexDirection="column">
          {bindings.map(({ name, help }) => (
            <Box key={name}>
              <Box width={nameColumns} flexShrink={0}>
                <Text bold>{name}</Text>
              </Box>
              <Text>{wrap(help, width - nameColumns).join("\n")}</Text>
            </Box>
          ))}
        </Box>
        {this.subject.legend && <LegendLines legend={this.subject.legend} />}
      </Box>
    );
    const { columns, lines } = inkBlock(text, width);
    const rows = room.rows - CHROME_ROWS;
    const first = Math.max(Math.min(this.firstLine, lines.length - rows), 0);
    this.nextLine = first + rows < lines.length ? first + rows : undefined;
    const body = (inner: Room): readonly string[] => centre({ columns, lines: lines.slice(first) }, inner).lines;
    return drawPage({ title: screenText.help(), bindings: this.bindings(), body }, room);
  }
}
