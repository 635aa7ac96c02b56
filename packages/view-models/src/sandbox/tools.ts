import type { Point } from "@bearings/core";
import { MASKED, NONE } from "@bearings/core/internal/maze";
import type { Drawing } from "../edit/drawing.ts";
import type { EditSession, Stroke } from "../edit/session.ts";
import { Observable } from "../observable.ts";
import { isAnyOpen, setDoor, swingDoors } from "./door-edits.ts";
import { eraseTile, oneWayBrush, setLink } from "./way-edits.ts";

export const TOOLS = ["door", "wall", "erase", "terrain", "oneWay", "link", "pan"] as const;
export type Tool = (typeof TOOLS)[number];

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
  press(at: Point): Stroke | undefined {
    const { drawing, tool, cost } = this;
    const { editor } = drawing;
    const tile = editor.board.grid.locate(at);
    const end = editor.endAt(tile);
    if (tool === "link") return this.onRelease(at, (last) => this.linkBetween(tile, last));
    if (end !== undefined) return this.session.beginStroke(end, at);
    if (tool === "pan") return undefined;
    if (tool === "door") return this.onRelease(at, (last) => last === tile && this.useDoor(tile));
    if (tool === "erase") return this.session.beginStroke({ kind: "custom", dab: (tile) => erase(drawing, tile) }, at);
    return this.session.beginStroke(tool === "oneWay" ? oneWayBrush(editor) : { kind: tool, cost }, at);
  }

  /** Shuts all the map's doors or, if all are shut, opens them. */
  swingAllDoors(): void {
    const { drawing } = this;
    this.session.edit(() => swingDoors(drawing, drawing.rules.doors));
  }

  get isAnyDoorOpen(): boolean {
    return isAnyOpen(this.drawing, this.drawing.rules.doors);
  }

  private get drawing(): Drawing {
    return this.session.current as Drawing;
  }

  /** A press may yet turn out to be the start of a pinch, so it takes effect when it ends. */
  private onRelease(at: Point, act: (tile: number) => void): Stroke {
    let last = at;
    const move = (to: Point): void => {
      last = to;
    };
    return { move, end: () => act(this.drawing.editor.board.grid.locate(last)), abandon: () => {} };
  }

  private useDoor(tile: number): void {
    const { drawing } = this;
    if (tile === NONE || drawing.editor.board.kinds[tile] === MASKED) return;
    this.session.edit(() => {
      setDoor(drawing, tile, true);
      swingDoors(drawing, [tile]);
    });
  }

  /** A drag makes a link, and so do two taps. A second tap on the first end calls it off. */
  private linkBetween(pressed: number, released: number): void {
    const { board } = this.drawing.editor;
    const from = pressed === released ? this.linkFrom : pressed;
    this.begunLink = undefined;
    if (board.isFloor(released)) {
      if (from === NONE) this.begunLink = { drawing: this.drawing, tile: released };
      else if (from !== released && board.isFloor(from))
        this.session.edit((editor) =>
          setLink(editor, { from, to: released, cost: 1, oneWay: this.isLinkOneWay }, true),
        );
    }
    this.changed();
  }
}

function erase(drawing: Drawing, tile: number): void {
  setDoor(drawing, tile, false);
  eraseTile(drawing.editor, tile);
}
