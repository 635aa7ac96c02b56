import { printable } from "@bearings/core/internal/errors";
import { termOf } from "@bearings/messages/facts/terms";
import type { Charset, Room } from "@bearings/render-ascii";
import type { Lane } from "@bearings/view-models/watch";
import type { MazeScene } from "../maze-view.ts";

/** One algorithm, at the step that its lane has reached. */
export interface LaneView {
  readonly title: string;
  scene(): MazeScene;
  /** What its last step did, or how it ended. */
  tell(): string;
  /** The lines beside its maze, when it is the only lane. */
  aside(room: Room): string[];
}

/** The words and the marks for one stage of a lesson. */
export interface StageView {
  /** The title, when there is a single lane. */
  readonly title: string;
  readonly subtitle: string | undefined;
  readonly lanes: readonly LaneView[];
  /** For a single lane: a count beside the title. */
  figure(): string;
  /** For a race: a table with a heading and a row for each lane. */
  scoreboard(columns: number, charset: Charset): string[];
}

export const nameOf = ({ name, program }: Lane): string => (program ? printable(name) : termOf(name));

/** The number of the first row and column. For a student's program, it is the one that the program uses. */
export const baseOf = ({ program }: Lane): number => program?.run.base ?? 0;
