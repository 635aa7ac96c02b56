import type { Charset, Room } from "@bearings/render-ascii";
import type { Store } from "../store/store.ts";
import type { Key } from "../terminal/keys.ts";
import { HelpScreen } from "./help-screen.tsx";
import type { Host, Screen } from "./screen.ts";

const LEAST_ROOM: Room = { columns: 30, rows: 6 };

/** The app without its terminal: keys and time go in, and lines come out. */
export class ScreenStack implements Host {
  readonly charset: Charset;
  readonly store: Store;
  readonly farewells: Set<string> = new Set();
  room: Room;
  private readonly screens: Screen[] = [];

  constructor(charset: Charset, store: Store, room: Room) {
    this.charset = charset;
    this.store = store;
    this.room = room;
  }

  /** Undefined once the last screen has closed. */
  get front(): Screen | undefined {
    return this.screens.at(-1);
  }

  open(screen: Screen): void {
    this.screens.push(screen);
  }

  replace(screen: Screen): void {
    this.screens.splice(-1, 1, screen);
  }

  close(): void {
    this.screens.pop();
  }

  farewell(line: string): void {
    this.farewells.add(line);
  }

  press(key: Key): void {
    const { front } = this;
    if (key === "ctrl-c") this.abandon();
    else if (front === undefined || front.capture?.(key)) return;
    else if (key === "?") this.open(new HelpScreen(this, front));
    else
      front
        .bindings()
        .find(({ keys }) => keys.includes(key))
        ?.act(key);
  }

  draw(): string[] {
    const { columns, rows } = this.room;
    if (columns < LEAST_ROOM.columns || rows < LEAST_ROOM.rows) {
      const lines = ["Window too small", `Needs ${LEAST_ROOM.columns}x${LEAST_ROOM.rows}`];
      return lines.slice(0, rows).map((line) => line.slice(0, columns).padEnd(columns));
    }
    return this.front?.draw(this.room) ?? [];
  }

  /** Closes every screen, letting each save. */
  abandon(): void {
    for (const screen of this.screens.splice(0).reverse()) screen.abandon?.();
  }
}
