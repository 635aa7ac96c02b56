import type { Maze } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import { inEnglish } from "@bearings/messages";
import { lessonText } from "@bearings/messages/lesson";
import type { Booklet, BookletContents, BookletOptions, WorksheetWords } from "@bearings/print/pdf";
import { problemOn, type WorksheetSolver, worksheetMazes } from "@bearings/view-models/watch";
import { Option } from "commander";
import { usage } from "../io/failure.ts";
import { refuseFlags } from "../options/given-flags.ts";
import { asResult } from "../terminal/language.ts";

/** Refuses the flags of `print` that a worksheet has no use for. */
export function checkWorksheetFlags(flags: { shape?: readonly string[]; generator?: readonly string[] }): void {
  const unused = [
    ...["--diagonals", "--difficulty", "--mask", "--weave", "--fill-page", "--title-page", "--subtitle", "--author"],
    ...["--copyright", "--guide", "--one-sided", "--cover", "--floors", "--keys"],
  ];
  refuseFlags(flags, Object.fromEntries(unused.map((flag) => [flag, new Option(flag)])), lessonText.notForWorksheet());
  for (const option of ["shape", "generator"] as const) {
    if ((flags[option]?.length ?? 0) > 1) throw usage(lessonText.onlyOne({ option }));
  }
}

export async function worksheetOf(
  solver: WorksheetSolver,
  contents: BookletContents,
  options: BookletOptions,
): Promise<Omit<Booklet, "puzzles"> & { puzzles: readonly unknown[] }> {
  const mazes = mazesOf(contents);
  const problems = mazes.map((maze) => problemOn(maze, solver));
  const hasCosts = mazes.some((maze) => boardOf(maze).hasCosts);
  const words = (): WorksheetWords => ({
    heading: lessonText.heading({ solver }),
    rules: [
      lessonText.task(),
      lessonText[solver](),
      ...(solver === "bfs" || solver === "dfs" ? [] : [lessonText.costs({ hasCosts, solver })]),
      lessonText.ties({ solver }),
    ],
    keyHeading: lessonText.keyHeading(),
    keyNote: lessonText.keyNote({ solver }),
  });
  const { makeWorksheet } = await import("@bearings/print/pdf");
  const worksheet = await makeWorksheet(problems, {
    ...options,
    words: asResult(words, false),
    englishWords: inEnglish(words),
  });
  return { ...worksheet, puzzles: problems };
}

function mazesOf(contents: BookletContents): readonly Maze[] {
  if ("mazes" in contents) return contents.mazes;
  const { shapes, width, height, generators, seed, braid, ends, count } = contents;
  return worksheetMazes({ shape: shapes?.[0], width, height, generator: generators?.[0], seed, braid, ends }, count);
}
