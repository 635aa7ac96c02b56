import { screenText } from "@bearings/messages/screens";
import type { Charset, Room, Style } from "@bearings/render-ascii";
import type { GameArchive } from "@bearings/view-models/game";
import type { DataFolder } from "../store/data-folder.ts";
import type { Key } from "../terminal/keys.ts";

/** One entry drives the key's effect, the bar at the foot of the screen and the help. */
export interface Binding {
  readonly keys: readonly Key[];
  /** The name of the keys, as it is shown. */
  readonly name: string;
  readonly help: string;
  /** A word or two for the bar. Without it, the key is only in the help. */
  readonly brief?: string;
  act(key: Key): void;
}

/** What the marks on a maze mean. */
export type Legend = Partial<Record<Exclude<Style, "wall">, string>>;

/** One page of the app. It keeps its own state, so each key takes effect at once, however many come between frames. */
export interface Screen {
  readonly legend?: Legend;
  bindings(): readonly Binding[];
  /** At most `room.rows` lines, each exactly `room.columns` wide. */
  draw(room: Room): string[];
  /** Sees each key before the bindings do, and returns true to keep it. */
  capture?(key: Key): boolean;
  /** Called with the milliseconds that have passed while this screen is in front. */
  tick?(elapsed: number): void;
  /** How soon it needs drawing again without a key, if it does. */
  frameDelay?(): number | undefined;
  /** Called before the screen's ticks stop for a while, such as when the help opens. */
  suspend?(): void;
  /** Called when the program must end at once. It is the last chance to save. */
  abandon?(): void;
}

/** What a screen can ask of the app. Screens form a stack, and the app ends when that is empty. */
export interface Host {
  readonly charset: Charset;
  readonly data: DataFolder;
  /** What games write to the data folder through. */
  readonly archive: GameArchive;
  readonly room: Room;
  open(screen: Screen): void;
  replace(screen: Screen): void;
  close(): void;
}

export const CLOSING_KEYS: readonly Key[] = ["q", "Q", "escape"];

export function closeBinding(
  close: () => void,
  brief: string = screenText.quit(),
  help: string = screenText.leave(),
): Binding {
  return { keys: CLOSING_KEYS, name: "q", help, brief, act: close };
}

/** The bindings that apply just now. */
export const present = (...bindings: (Binding | false | undefined)[]): Binding[] =>
  bindings.filter((binding) => typeof binding === "object");
