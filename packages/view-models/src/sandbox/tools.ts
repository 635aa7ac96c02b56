import type { Point } from "@bearings/core";
import { type MazeEditor, NONE } from "@bearings/core/internal/maze";
import type { Drawing } from "../edit/drawing.ts";
import type { EditSession, Stroke } from "../edit/session.ts";
import { Observable } from "../observable.ts";
import { eraseTile, oneWayBrush, setLink } from "./way-edits.ts";

export const TOOLS = ["door", "wall", "erase", "terrain", "oneWay", "link", "pan"] as const;
export type Tool = (typeof TOOLS)[number];

/** The tiles that are doors, which a map does not know. */
export interface Doors {
  readonly tiles: readonly number[];
  set(tiles: readonly number[]): void;
}

/** What a press on the sandbox's map does. Every change to the map is a step of the session's history. */
export class SandboxTools extends Observable {
  tool: Tool = "door";
  cost = 5;
  isLinkOneWay = false;
  private readonly session: EditSession<unknown>;
  private begunLink: { drawing: Drawing; tile: number } | undefined = undefined;

  constructor(session: EditSession<unknown>) {
    super();
    this.session = session;
  }

  /** The first end of a link that waits for its second, or NONE. */
  get linkFrom(): number {
    return this.begunLink !== undefined && this.begunLink.drawing === this.session.current ? this.begunLink.tile : NONE;
  }

  choose(choice: Partial<Pick<SandboxTools, "tool" | "cost" | "isLinkOneWay">>): void {
    Object.assign(this, choice);
    if (this.tool !== "link") this.begunLink = undefined;
    this.changed();
  }

  /** Undefined if the press should pan. An end is dragged whatever the tool, but for a link, which may begin there. */
  press(at: Point, doors: Doors): Stroke | undefined {
    const { editor, tool, cost } = this;
    const tile = editor.board.grid.locate(at);
    const end = editor.endAt(tile);
    if (tool === "link") return this.onRelease(at, (last) => this.linkBetween(tile, last));
    if (end !== undefined) return this.session.beginStroke(end, at);
    if (tool === "pan") return undefined;
    if (tool === "door") return this.onRelease(at, (last) => last === tile && this.useDoor(tile, doors));
    if (tool === "erase") return this.erase(at, doors);
    return this.session.beginStroke(tool === "oneWay" ? oneWayBrush(editor) : { kind: tool, cost }, at);
  }

  /** Shuts them all or, if all are shut, opens them. */
  swingDoors(tiles: readonly number[]): void {
    const isShutting = this.isAnyOpen(tiles);
    this.session.edit((editor) => {
      for (const tile of tiles) editor.draw({ kind: isShutting ? "wall" : "erase" }, editor.board.grid.centre(tile));
    });
  }

  isAnyOpen(tiles: readonly number[]): boolean {
    const { editor } = this;
    return tiles.some((tile) => editor.board.isFloor(tile) && editor.endAt(tile) === undefined);
  }

  private get editor(): MazeEditor {
    return (this.session.current as Drawing).editor;
  }

  /** A press may yet turn out to be the start of a pinch, so it takes effect when it ends. */
  private onRelease(at: Point, act: (tile: number) => void): Stroke {
    let last = at;
    const move = (to: Point): void => {
      last = to;
    };
    return { move, end: () => act(this.editor.board.grid.locate(last)), abandon: () => {} };
  }

  private useDoor(tile: number, doors: Doors): void {
    if (tile === NONE) return;
    if (!doors.tiles.includes(tile)) doors.set([...doors.tiles, tile]);
    this.swingDoors([tile]);
  }

  private erase(at: Point, doors: Doors): Stroke {
    const touched = new Set<number>();
    const dab = (tile: number): void => {
      touched.add(tile);
      eraseTile(this.editor, tile);
    };
    const stroke = this.session.beginStroke({ kind: "custom", dab }, at);
    return {
      ...stroke,
      end: (): void => {
        stroke.end();
        if (doors.tiles.some((tile) => touched.has(tile))) doors.set(doors.tiles.filter((tile) => !touched.has(tile)));
      },
    };
  }

  /** A drag makes a link, and so do two taps. A second tap on the first end calls it off. */
  private linkBetween(pressed: number, released: number): void {
    const { board } = this.editor;
    const from = pressed === released ? this.linkFrom : pressed;
    this.begunLink = undefined;
    if (board.isFloor(released)) {
      if (from === NONE) this.begunLink = { drawing: this.session.current as Drawing, tile: released };
      else if (from !== released && board.isFloor(from))
        this.session.edit((editor) =>
          setLink(editor, { from, to: released, cost: 1, oneWay: this.isLinkOneWay }, true),
        );
    }
    this.changed();
  }
}
