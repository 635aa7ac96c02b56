import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { DiagonalRule, Maze, ShapeName } from "@bearings/core";
import { checkChoice } from "@bearings/core/internal/errors";
import { ALL_GENERATOR_NAMES, type AnyGeneratorName } from "@bearings/core/internal/generate";
import { createGrid, type Mask, SHAPE_NAMES } from "@bearings/core/internal/maze";
import {
  DEFAULT_PUZZLE_COUNT,
  MAX_PUZZLES,
  SET_DIFFICULTIES,
  type SetDifficulty,
} from "@bearings/core/internal/puzzle";
import { readMask } from "@bearings/formats";
import { currentLanguage } from "@bearings/messages";
import { bookText } from "@bearings/messages/book";
import { fileText } from "@bearings/messages/files";
import { lessonText } from "@bearings/messages/lesson";
import { printText } from "@bearings/messages/print";
import { progressText } from "@bearings/messages/progress";
import { wordFact } from "@bearings/messages/refusals";
import { PER_PAGE_CHOICES, type PerPage } from "@bearings/print";
import type { BookletContents } from "@bearings/print/pdf";
import { checkDrawable } from "@bearings/render";
import { WORKSHEET_COUNT, WORKSHEET_SOLVERS, type WorksheetSolver } from "@bearings/view-models/watch";
import { type Command, Option } from "commander";
import { say, usage } from "../io/failure.ts";
import { readInput } from "../io/files.ts";
import { checkDestination, isStandardOutput, writeOutput } from "../io/output.ts";
import { Progress } from "../io/progress.ts";
import { diagonalsFlag } from "../options/algorithm-flags.ts";
import { defineCommand } from "../options/define-command.ts";
import { type GenerateFlags, generateFlags, givenOptions } from "../options/generate-flags.ts";
import { refuseFlags } from "../options/given-flags.ts";
import { openMaze } from "../options/maze-argument.ts";
import {
  type BookFlags,
  bookFlags,
  type CoverFlags,
  coverFlags,
  type PageFlags,
  pageFlags,
  pageOptions,
} from "../options/page-flags.ts";
import { choice, repeated, whole } from "../options/parsers.ts";
import { type ReadFlags, readFlags } from "../options/read-flags.ts";
import { asResult } from "../terminal/language.ts";
import { checkWorksheetFlags, worksheetOf } from "./worksheet.ts";

interface PrintFlags
  extends Omit<GenerateFlags, "difficulty" | "shape" | "generator" | "mask">,
    PageFlags,
    BookFlags,
    CoverFlags,
    ReadFlags {
  readonly generator?: readonly AnyGeneratorName[];
  readonly maskOnce?: boolean;
  readonly fillPage?: boolean;
  readonly shape?: readonly ShapeName[];
  readonly mask?: readonly string[];
  readonly diagonals?: DiagonalRule;
  readonly count?: number;
  readonly difficulty?: SetDifficulty;
  readonly perPage?: PerPage;
  readonly answers: string;
  readonly worksheet?: WorksheetSolver;
  readonly output?: string;
}

export function addPrint(program: Command): void {
  const perPage = choice("number to a page", PER_PAGE_CHOICES.map(String));
  const command = defineCommand(program, {
    name: "print",
    summary: printText.summary(),
    flags: {
      [printText.bookletHeading()]: {
        output: new Option("-o, --output <file>", printText.output()),
        perPage: new Option("--per-page <n>", printText.perPage()).argParser((text) => Number(perPage(text))),
        answers: new Option("--answers <where>", printText.answers()).default("back"),
        diagonals: diagonalsFlag(),
        worksheet: new Option(
          "--worksheet <solver>",
          lessonText.worksheet({ choices: WORKSHEET_SOLVERS, count: WORKSHEET_COUNT }),
        ).argParser(choice("worksheet", WORKSHEET_SOLVERS)),
        ...pageFlags(),
      },
      [printText.shopHeading()]: bookFlags(),
      [printText.coverHeading()]: coverFlags(),
      [printText.newHeading()]: newMazeFlags(),
      [printText.givenHeading()]: readFlags(),
    },
    examples: [
      "bearings print --count 20 -o book.pdf",
      'bearings print --shape circle --difficulty rising --per-page 4 --title "Class 3" --answers key.pdf -o class.pdf',
      "bearings print --count 60 --shape square --shape hex --shape circle --difficulty rising --paper 6x9in --margin 0.5in --gutter 0.25in --ink black --title-page --title Mazes -o book.pdf",
      'bearings print --count 50 --paper 6x9in --fill-page --one-sided --title Mazes --author "Ann Lee" --cover cover.pdf -o book.pdf',
      "bearings print castle.txt dragon.json -o own.pdf",
      "bearings print --worksheet astar --answers key.pdf -o sheet.pdf",
    ],
  });
  command.argument("[mazes...]", printText.mazes({ maze: fileText.maze() })).action(print);
}

function newMazeFlags(): Record<string, Option> {
  const inTurn = (flag: string, names: readonly string[]): Option =>
    new Option(`--${flag} <name>`, printText.inTurn({ choices: names })).argParser(repeated(choice(flag, names)));
  return {
    count: new Option("--count <n>", printText.count({ count: DEFAULT_PUZZLE_COUNT })).argParser(
      whole("--count", 1, MAX_PUZZLES),
    ),
    ...generateFlags(),
    shape: inTurn("shape", SHAPE_NAMES),
    generator: inTurn("generator", ALL_GENERATOR_NAMES),
    mask: new Option("--mask <file>", printText.masks()).argParser(repeated(String)),
    difficulty: new Option("--difficulty <level>", printText.difficulty({ choices: SET_DIFFICULTIES })).argParser(
      choice("difficulty", SET_DIFFICULTIES),
    ),
    maskOnce: new Option("--mask-once", printText.maskOnce()),
    fillPage: new Option("--fill-page", printText.fillPage()),
  };
}

async function print(sources: readonly string[], flags: PrintFlags): Promise<void> {
  const answers = flags.answers === "back" || flags.answers === "none" ? flags.answers : "apart";
  if (flags.cover === undefined) refuseFlags(flags, coverFlags(), printText.forCover());
  if (flags.worksheet) checkWorksheetFlags(flags);
  await checkFiles(flags, answers === "apart");
  const contents = await contentsOf(sources, flags);
  const { makeBooklet } = await import("@bearings/print/pdf");
  const progress = new Progress(progressText.printing());
  const { perPage, margin, gutter, firstPage, titlePage, ink, codes, diagonals } = flags;
  const { subtitle, author, guide, oneSided, stock } = flags;
  const make = flags.worksheet ? worksheetOf.bind(undefined, flags.worksheet) : makeBooklet;
  const booklet = await make(contents, {
    ...(await pageOptions(flags)),
    ...{ perPage, margin, gutter, firstPage, titlePage, ink, codes, diagonals, subtitle, author, guide, oneSided },
    copyright: flags.copyright?.join("\n"),
    cover: flags.cover === undefined ? undefined : { stock, blurb: flags.blurb?.join("\n") },
    answers,
    words: asResult(currentLanguage, false) === "en" ? undefined : bookText,
    onProgress: (done, total) => progress.update(Math.floor((100 * done) / total), 100),
  }).finally(() => progress.end());

  for (const notice of booklet.notices) say(printText.note({ notice: wordFact(notice) }));
  await writeOutput(flags.output, booklet.pdf);
  const counts = { mazes: booklet.puzzles.length, pages: booklet.pages };
  say(
    isStandardOutput(flags.output)
      ? printText.wrote(counts)
      : printText.wroteTo({ ...counts, file: `${flags.output}` }),
  );
  if ("seed" in contents) say(printText.seed({ seed: `${contents.seed}` }));
  if (booklet.answers !== undefined) {
    await writeOutput(flags.answers, booklet.answers);
    say(printText.wroteAnswers({ file: flags.answers }));
  }
  if (booklet.cover !== undefined) {
    const { pdf, spineInches, boundPages } = booklet.cover;
    await writeOutput(flags.cover, pdf);
    say(printText.wroteCover({ file: `${flags.cover}`, inches: `${spineInches}`, pages: boundPages }));
  }
}

/** Refuses the names of the files to write before any work is done. */
async function checkFiles({ output = "-", answers, cover }: PrintFlags, hasAnswerFile: boolean): Promise<void> {
  const files = new Map([["-o", output]]);
  if (hasAnswerFile) files.set("--answers", answers);
  if (cover !== undefined) files.set("--cover", cover);
  // A bare word is more likely a misspelling of "back" or "none" than a file's name.
  if (hasAnswerFile && !/[./\\]/.test(answers))
    checkChoice("place for the answers", answers, ["back", "none", "FILE.pdf"]);
  const flagByPath = new Map<string, string>();
  for (const [flag, file] of files) {
    if (isStandardOutput(file) && process.stdout.isTTY) throw usage(printText.notToTerminal());
    if (/\.(svg|png|jpe?g|txt|json|csv)$/i.test(file)) throw usage(printText.onlyPdf({ file }));
    const other = flagByPath.get(resolve(file));
    if (other !== undefined) throw usage(printText.sameFile({ flag, other }));
    flagByPath.set(resolve(file), flag);
    await checkDestination(file);
  }
}

async function contentsOf(sources: readonly string[], flags: PrintFlags): Promise<BookletContents> {
  const { count, difficulty, maskOnce, fillPage } = flags;
  if (sources.length === 0) {
    refuseFlags(flags, readFlags(), printText.forGivenMazes());
    if (flags.mask === undefined) refuseFlags(flags, { maskOnce: new Option("--mask-once") }, printText.forMasks());
    const options = await givenOptions({ ...flags, shape: undefined, generator: undefined, mask: undefined });
    const masks = flags.mask && (await readMasks(flags.mask));
    return {
      ...options,
      count,
      difficulty,
      shapes: flags.shape,
      generators: flags.generator,
      masks,
      maskOnce,
      fillPage,
    };
  }

  const { difficulty: _, ...forNewMazes } = newMazeFlags();
  refuseFlags(flags, forNewMazes, printText.forNewMazes());
  if (difficulty !== undefined && difficulty !== "rising") throw usage(printText.onlySorted({ difficulty }));
  const mazes: Maze[] = [];
  let positions = 0;
  for (const source of sources) {
    const maze = await openMaze(source, flags, ({ shape, width, height }) => {
      positions += createGrid(shape, width, height).size;
      checkDrawable(positions, mazes.length === 0 ? source : `a booklet of these ${mazes.length + 1} mazes`);
    });
    mazes.push(maze);
  }
  return { mazes, difficulty };
}

async function readMasks(paths: readonly string[]): Promise<(Mask | null)[]> {
  const masks = new Map<string, Mask | null>();
  for (const path of new Set(paths)) {
    masks.set(path, path === "none" && !existsSync(path) ? null : await readInput(path, readMask));
  }
  return paths.map((path) => masks.get(path) ?? null);
}
