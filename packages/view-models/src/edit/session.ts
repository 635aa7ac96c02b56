import type { Maze, Point } from "@bearings/core";
import { type Brush, boardOf, type MazeEditor } from "@bearings/core/internal/maze";
import { Observable } from "../observable.ts";
import { Drawing } from "./drawing.ts";
import { type MapRules, USUAL_RULES } from "./rules.ts";

/** A line that is being drawn. Points are in the drawing's own units. */
export interface Stroke {
  move(to: Point): void;
  end(): void;
  abandon(): void;
}

/** Mazes that were opened and never drawn on are kept up to this many positions in all. Drawings have no limit. */
const MOST_UNTOUCHED_POSITIONS = 2 ** 24;

/**
 * The maze on screen, and the way back to every one that a person drew.
 *
 * Undo takes back the strokes of the current drawing, and then returns to the drawing before it. Where other editors
 * forget what Redo could reach once something new is done, this one puts those drawings back among the earlier ones.
 * So the only work that is ever dropped is a stroke that was undone and then drawn over.
 */
export class EditSession<Origin> extends Observable {
  current: Drawing<Origin> | undefined = undefined;
  private earlier: Drawing<Origin>[] = [];
  private later: Drawing<Origin>[] = [];
  private stroke: Stroke | undefined = undefined;

  get canUndo(): boolean {
    return this.current?.hasStrokes === true || this.earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.current?.hasUndoneStrokes === true || this.later.length > 0;
  }

  get isInStroke(): boolean {
    return this.stroke !== undefined;
  }

  /** Every drawing that is not on screen. */
  get putAside(): readonly Drawing<Origin>[] {
    return [...this.earlier, ...this.later];
  }

  /** Another maze comes on screen, in any way: generated, emptied, opened or pasted. */
  open(maze: Maze, origin: Origin, rules: MapRules = USUAL_RULES): void {
    this.bringBack(new Drawing(maze, origin, rules));
  }

  /** Puts a drawing on screen, as it stands. Undo then reaches the one that was there. */
  bringBack(drawing: Drawing<Origin>): void {
    this.stroke?.end();
    const { current } = this;
    if (drawing === current) return;
    this.later = this.later.filter((other) => other !== drawing);
    this.keepLater();
    this.earlier = withinLimit([...this.earlier, ...(current ? [current] : [])].filter((other) => other !== drawing));
    this.current = drawing;
    this.changed();
  }

  /** Changes rules of the drawing on screen. That is not a step of the history. */
  chooseRules(choice: Partial<Pick<MapRules, "diagonals" | "size">>): void {
    const drawing = this.current as Drawing<Origin>;
    drawing.rules = { ...drawing.rules, ...choice };
    this.changed();
  }

  beginStroke(brush: Brush, start: Point): Stroke {
    this.stroke?.end();
    const drawing = this.current as Drawing<Origin>;
    const { editor, revision } = drawing;
    let last = start;
    const finish = (act: () => void) => (): void => {
      if (this.stroke !== stroke) return;
      this.stroke = undefined;
      act();
      this.changed();
    };
    const stroke: Stroke = {
      move: (to: Point): void => {
        if (this.stroke !== stroke) return;
        editor.draw(brush, last, to);
        last = to;
        this.changed();
      },
      end: finish(() => drawing.revision !== revision && this.edit(() => {})),
      abandon: finish(() => editor.abandonStroke()),
    };
    this.stroke = stroke;
    stroke.move(start);
    return stroke;
  }

  /** One step of the history that is not a dragged line. Whatever `act` does with the editor is undone at once. */
  edit(act: (editor: MazeEditor) => void): void {
    this.stroke?.end();
    this.current?.change(act);
    this.keepLater();
    this.changed();
  }

  undo(): void {
    this.stroke?.end();
    if (this.current?.hasStrokes) this.current.change((editor) => editor.undo());
    else this.turn(this.earlier, this.later);
    this.changed();
  }

  redo(): void {
    this.stroke?.end();
    if (this.current?.hasUndoneStrokes) this.current.change((editor) => editor.redo());
    else this.turn(this.later, this.earlier);
    this.changed();
  }

  private turn(from: Drawing<Origin>[], to: Drawing<Origin>[]): void {
    if (this.current === undefined || from.length === 0) return;
    to.push(this.current);
    this.current = from.pop();
  }

  /** Their strokes were undone only to get past them, so they are drawn again. */
  private keepLater(): void {
    for (const drawing of this.later.splice(0)) {
      if (drawing.hasUndoneStrokes) drawing.change(redoAll);
      if (isWorthKeeping(drawing)) this.earlier.push(drawing);
    }
  }
}

function redoAll(editor: MazeEditor): void {
  while (editor.canRedo) editor.redo();
}

const isDrawnOn = (drawing: Drawing): boolean => drawing.hasStrokes || drawing.hasUndoneStrokes;

/** A maze with a code is made again in a moment, and would only lengthen the way back. */
const isWorthKeeping = (drawing: Drawing): boolean => isDrawnOn(drawing) || drawing.original.code === undefined;

function withinLimit<Origin>(drawings: readonly Drawing<Origin>[]): Drawing<Origin>[] {
  let untouched = 0;
  const fits = (drawing: Drawing): boolean => {
    if (isDrawnOn(drawing)) return true;
    untouched += boardOf(drawing.original).grid.size;
    return untouched <= MOST_UNTOUCHED_POSITIONS;
  };
  return drawings.filter(isWorthKeeping).reverse().filter(fits).reverse();
}
