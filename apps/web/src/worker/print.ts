import type { PackedMaze } from "@bearings/core";
import { unpackTrusted } from "@bearings/core/internal/maze";
import type { PuzzleSetOptions } from "@bearings/core/internal/puzzle";
import { type BookletOptions, makeBooklet, type Notice } from "@bearings/render-vector/pdf";
import { bytesOf } from "./read.ts";
import { jobSignal, type Listener, type Progress } from "./slices.ts";

export type PrintOptions = Omit<BookletOptions, "font" | "onProgress"> & { readonly font?: File };

export interface Printed {
  readonly pdf: Blob;
  readonly answers?: Blob;
  readonly pages: number;
  readonly notices: readonly Notice[];
}

/** A booklet of new mazes, or of one that is given. */
export async function printBooklet(
  contents: PuzzleSetOptions | PackedMaze,
  { font, ...options }: PrintOptions,
  listener: Listener<Progress>,
): Promise<Printed> {
  const signal = jobSignal();
  const { pdf, answers, pages, notices } = await makeBooklet(
    "data" in contents ? { mazes: [unpackTrusted(contents)] } : contents,
    {
      ...options,
      font: font && (await bytesOf(font)),
      onProgress: async (done, total) => {
        await listener({ done: Math.floor((100 * done) / total), total: 100, unit: "%" });
        signal.throwIfAborted();
      },
    },
  );
  const blobOf = (bytes: Uint8Array): Blob => new Blob([bytes.slice()], { type: "application/pdf" });
  return {
    pdf: blobOf(pdf),
    answers: answers && blobOf(answers),
    pages,
    notices,
  };
}
