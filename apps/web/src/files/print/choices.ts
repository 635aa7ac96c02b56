import type { GeneratorName, ShapeName } from "@bearings/core";
import type { Mask } from "@bearings/core/internal/maze";
import { DEFAULT_PUZZLE_COUNT, type SetDifficulty } from "@bearings/core/internal/puzzle";
import type { PerPage, StockName } from "@bearings/print";
import type { InkName } from "@bearings/render";
import { randomSeed } from "../../state/settings.ts";
import { withStorage } from "../../state/storage.ts";
import { Store } from "../../state/store.ts";
import type { PageChoices } from "../page-fields.tsx";

/** All that the Print dialog asks. Numbers and lengths are kept as they were typed. */
export interface PrintChoices extends PageChoices {
  /** New puzzles, mazes like the one on screen, or that one alone. */
  readonly kind: "fresh" | "alike" | "this";
  readonly count: string;
  /** Null: that of the maze on screen. */
  readonly shape: ShapeName | "several" | null;
  readonly several: readonly ShapeName[];
  readonly generator: GeneratorName | "several";
  readonly severalGenerators: readonly GeneratorName[];
  readonly weave: number;
  readonly floors: number;
  readonly keys: number;
  readonly fillPage: boolean;
  readonly difficulty: SetDifficulty;
  readonly seed: string;
  readonly printsShown: boolean;
  readonly usesShownMask: boolean;
  readonly masks: readonly { readonly name: string; readonly mask: Mask }[];
  readonly maskUse: "everyMaze" | "someMazes" | "oneMaze";
  readonly perPage: PerPage;
  readonly answers: "back" | "apart" | "none";
  readonly margin: string;
  readonly gutter: string;
  readonly firstPage: string;
  readonly ink: InkName;
  readonly wallWidth?: number;
  readonly titlePage: boolean;
  readonly codes: boolean;
  readonly oneSided: boolean;
  readonly guide: "guideIfNeeded" | "guideAlways" | "guideNever";
  readonly subtitle: string;
  readonly author: string;
  readonly copyright: string;
  readonly hasCover: boolean;
  readonly stock: StockName;
  readonly blurb: string;
}

const STORAGE_KEY = "bearings-print";

const usualChoices = (): PrintChoices => ({
  ...{ kind: "fresh", count: String(DEFAULT_PUZZLE_COUNT), shape: null, several: ["square", "hex", "circle"] },
  ...{ weave: 0, difficulty: "medium", seed: String(randomSeed()), printsShown: false },
  ...{ usesShownMask: true, masks: [], maskUse: "everyMaze", perPage: 1, answers: "back", paper: "a4" },
  ...{ margin: "", gutter: "", firstPage: "", ink: "colour", titlePage: false, codes: true },
  ...{ generator: "backtracker", severalGenerators: ["backtracker", "wilson", "prim"], fillPage: false },
  ...{ oneSided: false, guide: "guideIfNeeded", subtitle: "", author: "", copyright: "" },
  ...{ hasCover: false, stock: "white", blurb: "", floors: 1, keys: 0 },
});

/** Release 1.1.0 stored `hasUnmaskedTurn`, where there is now `maskUse`. */
function storedChoices(storage: Storage): Partial<PrintChoices> {
  const { hasUnmaskedTurn, ...stored } = JSON.parse(storage.getItem(STORAGE_KEY) ?? "{}");
  return hasUnmaskedTurn ? { ...stored, maskUse: "someMazes" } : stored;
}

/** They outlast the dialog. All but the files and the seed also outlast a reload, after which new mazes are wanted. */
export const printChoices = new Store<PrintChoices>({
  ...usualChoices(),
  ...withStorage("localStorage", storedChoices),
});

export function choose(change: Partial<PrintChoices>): void {
  printChoices.set({ ...printChoices.value, ...change });
  const { font: _font, masks: _masks, seed: _seed, ...kept } = printChoices.value;
  withStorage("localStorage", (storage) => storage.setItem(STORAGE_KEY, JSON.stringify(kept)));
}

export function resetChoices(): void {
  choose({ ...usualChoices(), title: undefined, font: undefined, wallWidth: undefined });
}
