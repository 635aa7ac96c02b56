import type { Room } from "@bearings/render-ascii";
import { Box, Text } from "ink";
import type { Key } from "../terminal/keys.ts";
import { centre, drawPage, inkBlock, LegendLines } from "./layout.tsx";
import type { Binding, Host, Screen } from "./screen.ts";

const MOST_COLUMNS = 76;

/** The keys and marks of the screen behind it, whose clock stands still meanwhile. */
export class HelpScreen implements Screen {
  private readonly host: Host;
  private readonly subject: Screen;

  constructor(host: Host, subject: Screen) {
    this.host = host;
    this.subject = subject;
  }

  bindings(): Binding[] {
    return [{ keys: [], name: "any key", help: "", brief: "back", act: () => {} }];
  }

  capture(_key: Key): boolean {
    this.host.close();
    return true;
  }

  draw(room: Room): string[] {
    const bindings = this.subject.bindings();
    const nameColumns = Math.max(...bindings.map(({ name }) => name.length)) + 2;
    const text = (
      <Box flexDirection="column" rowGap={1}>
        <Box flexDirection="column">
          {bindings.map(({ name, help }) => (
            <Box key={name}>
              <Box width={nameColumns} flexShrink={0}>
                <Text bold>{name}</Text>
              </Box>
              <Text>{help}</Text>
            </Box>
          ))}
        </Box>
        <LegendLines legend={this.subject.legend ?? {}} />
      </Box>
    );
    const body = (inner: Room): readonly string[] =>
      centre(inkBlock(text, Math.min(inner.columns, MOST_COLUMNS)), inner).lines;
    return drawPage({ title: "Help", bindings: this.bindings(), body }, room);
  }
}
