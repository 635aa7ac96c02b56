import type { GenerateOptions, PackedMaze } from "@bearings/core";
import { unpackTrusted } from "@bearings/core/internal/maze";
import { optionsLike, outlineOf, trimmedSilhouette } from "@bearings/core/internal/puzzle";
import { type Language, setLanguage } from "@bearings/messages";
import { bookText } from "@bearings/messages/book";
import {
  type BookletContents,
  type BookletOptions,
  makeBooklet,
  type NewMazes,
  type Notice,
  type Page,
  pageToSvg,
} from "@bearings/print/pdf";
import { bytesOf } from "./read.ts";
import { jobSignal, type Listener, type Progress } from "./slices.ts";

export { mazeToPdf } from "@bearings/print/pdf";

/** The mazes of a booklet, which may draw on the maze on screen. */
export interface PrintContents {
  readonly shown: PackedMaze;
  /** What made it, if that is known. */
  readonly recipe?: GenerateOptions;
  /** Whether it is printed itself. */
  readonly printsShown: boolean;
  /** Absent for no new mazes. */
  readonly puzzles?: NewMazes;
  /** What the new mazes take from it: everything that `puzzles` does not say, or its mask, as the first of their masks. */
  readonly borrows?: "everything" | "mask";
}

export type PrintOptions = Omit<BookletOptions, "font" | "words" | "onProgress"> & {
  readonly font?: File;
  readonly language: Language;
};

export interface Printed {
  readonly pdf: Blob;
  readonly answers?: Blob;
  readonly cover?: { readonly pdf: Blob; readonly preview: Blob; readonly inches: number; readonly pages: number };
  /** Of `pdf`. */
  readonly pages: number;
  /** An SVG of each page, and then of each of `answers`. */
  readonly previews: readonly Blob[];
  readonly notices: readonly Notice[];
}

const MILLISECONDS_BETWEEN_REPORTS = 20;
/** Of the progress bar, in percent. The previews take the rest. */
const PDF_SHARE = 85;

export async function printBooklet(
  contents: PrintContents,
  { font, language, ...options }: PrintOptions,
  listener: Listener<Progress>,
): Promise<Printed> {
  const signal = jobSignal();
  let reportedAt = 0;
  const report = async (percent: number): Promise<void> => {
    if (performance.now() - reportedAt < MILLISECONDS_BETWEEN_REPORTS) return;
    await listener({ done: Math.floor(percent), total: 100, unit: "%" });
    signal.throwIfAborted();
    reportedAt = performance.now();
  };
  await setLanguage(language);
  const { pdf, answers, cover, pages, layout, notices } = await makeBooklet(bookletContents(contents), {
    ...options,
    font: font && (await bytesOf(font)),
    words: bookText,
    onProgress: (done, total) => report((PDF_SHARE * done) / total),
  });
  const previews: Blob[] = [];
  for (const page of layout) {
    previews.push(previewOf(page));
    await report(PDF_SHARE + ((100 - PDF_SHARE) * previews.length) / layout.length);
  }
  const blobOf = (bytes: Uint8Array): Blob => new Blob([bytes.slice()], { type: "application/pdf" });
  return {
    pdf: blobOf(pdf),
    answers: answers && blobOf(answers),
    cover: cover && {
      pdf: blobOf(cover.pdf),
      preview: previewOf(cover.page),
      inches: cover.spineInches,
      pages: cover.boundPages,
    },
    pages,
    previews,
    notices,
  };
}

const previewOf = (page: Page): Blob => new Blob([pageToSvg(page)], { type: "image/svg+xml" });

function bookletContents({ shown, recipe, printsShown, puzzles, borrows }: PrintContents): BookletContents {
  const maze = unpackTrusted(shown);
  if (puzzles === undefined) return { mazes: [maze] };
  const joinedBy = printsShown ? [maze] : [];
  if (borrows === "everything") return { ...(recipe ?? optionsLike(maze)), ...puzzles, joinedBy };
  const mask = borrows && (recipe?.mask ?? outlineOf(maze));
  const masks = [...(mask ? [trimmedSilhouette(mask, 0)] : []), ...(puzzles.masks ?? [])];
  return { ...puzzles, masks: masks.length > 0 ? masks : undefined, joinedBy };
}
