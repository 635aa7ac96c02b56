import type { Maze } from "@bearings/core";
import { Observable } from "@bearings/view-models";
import type { Drawing } from "@bearings/view-models/edit";
import type { Outcome } from "@bearings/view-models/watch";
import { Damage, MOST_SINGLE_CHANGES } from "../canvas/damage.ts";
import { Trail } from "../canvas/trail.ts";
import type { SearchPicture } from "../watch/layers.ts";

const pictures = new WeakMap<Drawing, DrawingPicture>();

export function pictureOf(drawing: Drawing): DrawingPicture {
  const picture = pictures.get(drawing) ?? new DrawingPicture(drawing);
  pictures.set(drawing, picture);
  return picture;
}

/** A drawing with its stroke in progress, and the latest search over it. */
export class DrawingPicture extends Observable implements SearchPicture {
  readonly drawing: Drawing;
  readonly damage = new Damage();
  readonly marks: Uint8Array;
  readonly route: Trail;
  outcome: Outcome | undefined;

  constructor(drawing: Drawing) {
    super();
    const { board } = drawing.editor;
    this.drawing = drawing;
    this.marks = new Uint8Array(board.grid.size);
    this.route = new Trail(board, this.damage);
    drawing.onChange = this.damage.at;
  }

  get maze(): Maze {
    return this.drawing.editor.maze;
  }

  showSearch(outcome: Outcome, marks: Uint8Array): void {
    let changes = 0;
    for (let position = 0; position < marks.length && changes <= MOST_SINGLE_CHANGES; position++) {
      if (marks[position] === this.marks[position]) continue;
      this.damage.at(position);
      changes++;
    }
    if (changes > MOST_SINGLE_CHANGES) this.damage.everywhere();
    this.marks.set(marks);
    this.route.erase(this.outcome?.route ?? []);
    this.route.draw(outcome.route);
    this.outcome = outcome;
    this.changed();
  }
}
