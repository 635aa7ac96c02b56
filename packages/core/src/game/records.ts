import type { EndsRule } from "../generate/recipe.ts";
import type { AnyGeneratorName } from "../generate/registry.ts";
import type { ShapeName } from "../maze/shapes/registry.ts";
import type { DifficultyLevel } from "../puzzle/generate-puzzle.ts";
import type { Game } from "./game.ts";
import type { Score } from "./score.ts";

/** Generated mazes that differ only in their seeds. */
export interface GeneratedCategory {
  readonly kind: "generated";
  readonly shape: ShapeName;
  readonly width: number;
  readonly height: number;
  readonly generator: AnyGeneratorName;
  readonly braided: boolean;
  readonly woven?: boolean;
  /** Absent for one floor. The width and the height are those of each floor. */
  readonly floors?: number;
  /** Absent for none. */
  readonly keys?: number;
  readonly ends: EndsRule;
  /** How the maze was picked, which its code does not tell. */
  readonly difficulty?: DifficultyLevel;
}

/** What a game is called. Wins on generated mazes are ranked by it, and all others by their maze. */
export type Category =
  | GeneratedCategory
  /** The maze of a UTC date, such as 2026-03-14. */
  | { readonly kind: "daily"; readonly date: string }
  | { readonly kind: "file"; readonly name: string }
  /** Any other maze: a drawing, or one from a pipe. */
  | { readonly kind: "unnamed"; readonly width: number; readonly height: number };

/** A game to come back to. */
export interface SavedGame {
  readonly category: Category;
  readonly game: Game;
  /** The recorded game that it races. */
  readonly ghost?: Game;
}

/** A line of a score table. */
export interface Win extends Pick<Score, "points" | "stars"> {
  readonly category: Category;
  /** The fingerprint of the maze. Scores before version 3 have none. */
  readonly fingerprint?: string;
  readonly fog: boolean;
  /** In ISO 8601. */
  readonly date: string;
  readonly moves: number;
  readonly time: number;
  readonly hints: number;
}
