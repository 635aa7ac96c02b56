import { type Maze, pack } from "@bearings/core";
import { MazeEditor, unpackTrusted } from "@bearings/core/internal/maze";
import type { MapRules } from "./rules.ts";

/** A maze that came on screen, its rules, and the strokes drawn on it since. `Origin` is whatever else the app knows of it. */
export class Drawing<Origin = unknown> {
  readonly original: Maze;
  readonly origin: Origin;
  /** Doors change by strokes, which Undo takes back. The other rules change by `EditSession.chooseRules`. */
  rules: MapRules;
  /** Rises with every change, within a stroke too. */
  revision = 0;
  /** Told of each position whose look has changed. */
  onChange: ((position: number) => void) | null = null;
  private madeEditor: MazeEditor | undefined = undefined;
  private snapshot: Maze;

  constructor(original: Maze, origin: Origin, rules: MapRules) {
    this.original = original;
    this.origin = origin;
    this.rules = rules;
    this.snapshot = original;
  }

  /** As the last finished stroke left it. It never changes, and with every stroke undone it is `original` itself. */
  get maze(): Maze {
    return this.snapshot;
  }

  /** It works on a copy, which is made only when it is first needed. Its maze shows the stroke in progress too. */
  get editor(): MazeEditor {
    if (this.madeEditor !== undefined) return this.madeEditor;
    this.madeEditor = new MazeEditor(this.original);
    this.madeEditor.onChange = (position): void => {
      this.revision++;
      this.onChange?.(position);
    };
    return this.madeEditor;
  }

  get hasStrokes(): boolean {
    return this.madeEditor?.canUndo ?? false;
  }

  get hasUndoneStrokes(): boolean {
    return this.madeEditor?.canRedo ?? false;
  }

  /** Uses the editor, and brings `maze` up to date. Whatever `act` draws becomes one stroke. */
  change(act: (editor: MazeEditor) => void): void {
    const { editor } = this;
    act(editor);
    editor.endStroke();
    this.snapshot = editor.canUndo ? unpackTrusted(pack(editor.maze)) : this.original;
  }
}
