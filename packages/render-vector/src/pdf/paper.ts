import type { Size } from "@bearings/core/internal/maze";

export type Paper = "a4" | "letter";
export type PerPage = 1 | 2 | 4 | 6;

/** Upright, in points. */
export const PAPER_SIZES: Readonly<Record<Paper, Size>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

export const PAPERS = Object.keys(PAPER_SIZES) as readonly Paper[];
export const PER_PAGE_CHOICES: readonly PerPage[] = [1, 2, 4, 6];

export const POINTS_PER_MM: number = 72 / 25.4;
