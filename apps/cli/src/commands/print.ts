import { resolve } from "node:path";
import { BearingsError, type Maze } from "@bearings/core";
import { checkChoice } from "@bearings/core/internal/errors";
import { createGrid } from "@bearings/core/internal/maze";
import {
  DEFAULT_PUZZLE_COUNT,
  MAX_PUZZLES,
  SET_DIFFICULTIES,
  type SetDifficulty,
} from "@bearings/core/internal/puzzle";
import { checkDrawable, PER_PAGE_CHOICES, type PerPage } from "@bearings/render-vector";
import type { BookletContents } from "@bearings/render-vector/pdf";
import { type Command, Option } from "commander";
import { say } from "../io/failure.ts";
import { checkDestination, isStandardOutput, writeOutput } from "../io/output.ts";
import { Progress } from "../io/progress.ts";
import { defineCommand } from "../options/define-command.ts";
import { type GenerateFlags, generateFlags, givenOptions } from "../options/generate-flags.ts";
import { refuseFlags } from "../options/given-flags.ts";
import { MAZE_HELP, openMaze, type ReadFlags, readFlags } from "../options/maze-argument.ts";
import { type PageFlags, pageFlags, pageOptions } from "../options/page-flags.ts";
import { choice, whole } from "../options/parsers.ts";
import { plainCount } from "../terminal/words.ts";

interface PrintFlags extends Omit<GenerateFlags, "difficulty">, PageFlags, ReadFlags {
  readonly count?: number;
  readonly difficulty?: SetDifficulty;
  readonly perPage?: PerPage;
  readonly answers: string;
  readonly output?: string;
}

export function addPrint(program: Command): void {
  const perPage = choice("number to a page", PER_PAGE_CHOICES.map(String));
  const command = defineCommand(program, {
    name: "print",
    summary: "Make a PDF booklet of numbered mazes, with answers",
    flags: {
      Booklet: {
        output: new Option(
          "-o, --output <file>",
          "the PDF to write (default: standard output, if it is not a terminal)",
        ),
        perPage: new Option("--per-page <n>", "1 (default), 2, 4 or 6").argParser((text) => Number(perPage(text))),
        answers: new Option("--answers <where>", "back, none, or a .pdf file of their own").default("back"),
        ...pageFlags(),
      },
      "New mazes (square by default)": {
        count: new Option("--count <n>", `how many (default: ${DEFAULT_PUZZLE_COUNT})`).argParser(
          whole("--count", 1, MAX_PUZZLES),
        ),
        ...generateFlags(),
        difficulty: new Option(
          "--difficulty <level>",
          `${SET_DIFFICULTIES.join(", ")}; it also sets the size, unless one is given`,
        ).argParser(choice("difficulty", SET_DIFFICULTIES)),
      },
      "Given mazes": readFlags(),
    },
    examples: [
      "bearings print --count 20 -o book.pdf",
      'bearings print --shape circle --difficulty rising --per-page 4 --title "Class 3" --answers key.pdf -o class.pdf',
      "bearings print castle.txt dragon.json -o own.pdf",
    ],
  });
  command.argument("[mazes...]", `mazes to print in place of new ones: each ${MAZE_HELP}`).action(print);
}

async function print(sources: readonly string[], flags: PrintFlags): Promise<void> {
  const answers = flags.answers === "back" || flags.answers === "none" ? flags.answers : "apart";
  checkNames(flags, answers === "apart");
  await checkDestination(flags.output);
  if (answers === "apart") await checkDestination(flags.answers);
  const contents = await contentsOf(sources, flags);
  const { makeBooklet } = await import("@bearings/render-vector/pdf");
  const progress = new Progress("Printing");
  const booklet = await makeBooklet(contents, {
    ...(await pageOptions(flags)),
    perPage: flags.perPage,
    answers,
    onProgress: (done, total) => progress.update(Math.floor((100 * done) / total), 100),
  }).finally(() => progress.end());

  for (const notice of booklet.notices) say(`Note: ${notice}`);
  await writeOutput(flags.output, booklet.pdf);
  const where = isStandardOutput(flags.output) ? "" : ` to ${flags.output}`;
  say(`Wrote ${plainCount(booklet.puzzles.length, "maze")} on ${plainCount(booklet.pages, "page")}${where}`);
  if ("seed" in contents) {
    say(`Seed: ${contents.seed} (give it as --seed, with the same flags, to print this booklet again)`);
  }
  if (booklet.answers === undefined) return;
  await writeOutput(flags.answers, booklet.answers);
  say(`Wrote the answers to ${flags.answers}`);
}

function checkNames({ output, answers }: PrintFlags, hasAnswerFile: boolean): void {
  if (isStandardOutput(output) && process.stdout.isTTY) throw usage("a PDF cannot go to the terminal; add -o book.pdf");
  const other = [output, answers].find((path = "") => /\.(svg|png|txt|json|csv)$/i.test(path));
  if (other !== undefined) {
    throw usage(`print writes PDF, which ${other} is not; for other formats use generate or convert`);
  }
  if (!hasAnswerFile) return;
  // A bare word is more likely a slip for "back" or "none" than a file's name.
  if (!/[./\\]/.test(answers)) checkChoice("place for the answers", answers, ["back", "none", "FILE.pdf"]);
  if (output !== undefined && resolve(output) === resolve(answers)) {
    throw usage("--answers names the booklet's own file; use another, or --answers back");
  }
}

async function contentsOf(sources: readonly string[], flags: PrintFlags): Promise<BookletContents> {
  const { count, difficulty } = flags;
  if (sources.length === 0) {
    refuseFlags(flags, readFlags(), "is for mazes that are given as files or codes");
    return { ...(await givenOptions(flags)), count, difficulty };
  }

  const { difficulty: _, ...forNewMazes } = { ...generateFlags(), count: new Option("--count") };
  refuseFlags(flags, forNewMazes, "is for new mazes, and cannot change the ones given");
  if (difficulty !== undefined && difficulty !== "rising") {
    throw usage(
      `--difficulty ${difficulty} is for new mazes; the ones given can only be sorted, by --difficulty rising`,
    );
  }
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

const usage = (message: string): BearingsError => new BearingsError("bad-argument", message);
