import { type Maze, type Point, pack } from "@bearings/core";
import { type Brush, MazeEditor, unpackTrusted } from "@bearings/core/internal/maze";
import type { Drag } from "../canvas/gestures.ts";
import { Damage, MOST_SINGLE_CHANGES } from "../canvas/scene.ts";
import { Trail } from "../canvas/trail.ts";
import { showMaze } from "../state/playground.ts";
import { Changing } from "../state/store.ts";
import type { SearchPicture } from "../watch/layers.ts";
import type { Outcome } from "../worker/search.ts";

/** The draft that each maze came from or began, so that a visit to another mode loses no undo history. */
const drafts = new WeakMap<Maze, Draft>();

export function draftOf(maze: Maze): Draft {
  const draft = drafts.get(maze);
  return draft?.published === maze ? draft : new Draft(maze);
}

/** A maze being edited, and the latest search over it. Each finished stroke becomes the playground's maze. */
export class Draft extends Changing implements SearchPicture {
  readonly editor: MazeEditor;
  readonly damage = new Damage();
  readonly marks: Uint8Array;
  readonly route: Trail;
  published: Maze;
  outcome: Outcome | undefined;
  /** Rises with every change to the maze. */
  revision = 0;

  constructor(maze: Maze) {
    super();
    this.editor = new MazeEditor(maze);
    this.marks = new Uint8Array(this.editor.board.grid.size);
    this.route = new Trail(this.editor.board, this.damage);
    this.published = maze;
    drafts.set(maze, this);
    this.editor.onChange = (position): void => {
      this.damage.at(position);
      this.revision++;
    };
  }

  get maze(): Maze {
    return this.editor.maze;
  }

  beginStroke(brush: Brush, start: Point): Drag {
    let last = start;
    const move = (to: Point): void => {
      this.editor.draw(brush, last, to);
      last = to;
      this.changed();
    };
    move(start);
    return {
      move,
      end: (): void => {
        if (this.editor.endStroke()) this.publish();
      },
      abandon: (): void => {
        this.editor.abandonStroke();
        this.changed();
      },
    };
  }

  retrace(way: "undo" | "redo"): void {
    const { revision } = this;
    this.editor[way]();
    if (this.revision !== revision) this.publish();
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

  private publish(): void {
    this.published = unpackTrusted(pack(this.maze));
    drafts.set(this.published, this);
    showMaze({ maze: this.published, origin: "Edited" }, "edit");
    this.changed();
  }
}
