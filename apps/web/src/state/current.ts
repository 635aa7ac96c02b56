import type { DifficultyLevel, Maze, PackedMaze } from "@bearings/core";
import type { Game } from "@bearings/core/internal/game";
import type { Recipe } from "@bearings/core/internal/generate";
import type { Link, ReadOptions } from "@bearings/formats";
import type { SavedRun } from "@bearings/judge/steps";
import type { Timeline } from "@bearings/view-models";
import { type MapRules, USUAL_RULES } from "@bearings/view-models/edit";
import { type Settings, usualSettings } from "./settings.ts";
import { Store } from "./store.ts";

/** The choices that stay when the maze changes. Those that belong to one maze are its `rules`. */
export type View = Required<Pick<Link, "mode" | "stage" | "solver" | "race" | "sandbox" | "program">>;

export const USUAL_VIEW: View = {
  mode: "learn",
  stage: "search",
  solver: "astar",
  race: ["bfs", "dfs", "astar", "greedy"],
  sandbox: "",
  program: "bfs",
};

export interface Source {
  readonly file: File;
  /** Those that a level may name, such as its tilesets. */
  readonly beside?: readonly File[];
  /** The files that were chosen. `file` and `beside` are copies of them. */
  readonly onDisk?: readonly File[];
  /** Whether the person has seen how it is read, so that a photograph's grid needs no look first. */
  readonly isChecked?: boolean;
  /** What the file holds, if it was typed or pasted. */
  readonly text?: string;
  readonly options: ReadOptions;
}

/** As it crosses between threads. */
export type PackedRun = Omit<SavedRun, "maze"> & { readonly maze: PackedMaze };

/** The maze on screen. It is never changed: an edit gives another. */
export interface Shown {
  readonly maze: Maze;
  /** For a generated maze, what makes it again step by step. */
  readonly recipe?: Recipe;
  /** How a generated maze was picked, which its code does not tell. */
  readonly difficulty?: DifficultyLevel;
  /** The name of the file that it came from. */
  readonly origin?: string;
  /** How any other maze without a code came about. */
  readonly provenance?: "masked" | "edited" | "empty" | "linked";
  /** The file that it was read from, which can be read again with other choices. */
  readonly source?: Source;
  /** The game that it came with. */
  readonly recording?: Game;
  /** The program's run that it came with. */
  readonly saved?: PackedRun;
}

export const view = new Store<View>(USUAL_VIEW);
export const settings = new Store<Settings>(usualSettings());
export const shown = new Store<Shown | undefined>(undefined);
/** Those of the drawing on screen. `chooseRules` changes them. */
export const rules = new Store<MapRules>(USUAL_RULES);
/** That of Learn, Race or Code, while it is on screen. */
export const watched = new Store<Timeline | undefined>(undefined);
/** The program's run that Code shows. */
export const watchedRun = new Store<SavedRun | undefined>(undefined);
