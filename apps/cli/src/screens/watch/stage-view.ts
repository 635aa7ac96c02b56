import type { Charset } from "@bearings/render-ascii";
import type { MazeScene } from "../maze-view.ts";

/** One algorithm, at the step that its lane has reached. */
export interface LaneView {
  readonly title: string;
  scene(): MazeScene;
  /** What its last step did, or how it ended. */
  tell(): string;
}

/** The words and the marks for one stage of a lesson. */
export interface StageView {
  /** For a single lane. */
  readonly title: string;
  readonly subtitle: string | undefined;
  readonly lanes: readonly LaneView[];
  /** For a single lane: a count beside the title. */
  figure(): string;
  /** For a race: a table with a heading and a row for each lane. */
  scoreboard(columns: number, charset: Charset): string[];
}
