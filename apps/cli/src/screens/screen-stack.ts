import { gameText } from "@bearings/messages/game";
import { playScreenText } from "@bearings/messages/play-screens";
import { screenText } from "@bearings/messages/screens";
import type { Charset, Room } from "@bearings/render-ascii";
import { GameArchive } from "@bearings/view-models/game";
import type { DataFolder } from "../store/data-folder.ts";
import type { Recorder } from "../store/recorder.ts";
import { fit } from "../terminal/columns.ts";
import type { Key } from "../terminal/keys.ts";
import { HelpScreen } from "./help-screen.tsx";
import type { Host, Screen } from "./screen.ts";

const LEAST_ROOM: Room = { columns: 30, rows: 6 };

/** The app without its terminal: keys and time go in, and lines come out. */
export class ScreenStack implements Host {
  readonly charset: Charset;
  readonly data: DataFolder;
  readonly archive: GameArchive;
  room: Room;
  private readonly recorder: Recorder | undefined;
  private readonly screens: Screen[] = [];

  constructor(charset: Charset, data: DataFolder, room: Room, recorder?: Recorder) {
    this.charset = charset;
    this.data = data;
    this.archive = new GameArchive(data, () => new Date(), recorder);
    this.recorder = recorder;
    this.room = room;
  }

  /** The top screen, or undefined once the last one has closed. */
  get front(): Screen | undefined {
    return this.screens.at(-1);
  }

  open(screen: Screen): void {
    this.front?.suspend?.();
    this.screens.push(screen);
  }

  replace(screen: Screen): void {
    this.screens.splice(-1, 1, screen);
  }

  close(): void {
    this.screens.pop();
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
      const lines = [screenText.tooSmall(), screenText.needs(LEAST_ROOM)];
      return lines.slice(0, rows).map((line) => fit(line, columns));
    }
    return this.front?.draw(this.room) ?? [];
  }

  /** Closes every screen, letting each save. */
  abandon(): void {
    for (const screen of this.screens.splice(0).reverse()) screen.abandon?.();
  }

  /** Tries once more to write unsaved data. Returns the messages to print once the terminal is back to normal. */
  farewells(): string[] {
    const { archive } = this;
    archive.retry();
    const { problem } = archive;
    const saving =
      problem === undefined ? archive.holdsUnfinished && playScreenText.saved() : gameText.notSaved({ problem });
    return [...(saving ? [saving] : []), ...(this.recorder?.reports ?? [])];
  }
}
