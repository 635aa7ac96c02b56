import type { ShapeName } from "@bearings/core";
import { SHAPE_NAMES } from "@bearings/core/internal/maze";
import {
  DEFAULT_PUZZLE_COUNT,
  type PuzzleSetOptions,
  SET_DIFFICULTIES,
  type SetDifficulty,
} from "@bearings/core/internal/puzzle";
import { count } from "@bearings/core/internal/run";
import { wordFact } from "@bearings/messages/refusals";
import { PER_PAGE_CHOICES, type PerPage } from "@bearings/render-vector";
import { type ReactNode, useState } from "react";
import { type Shown, settings } from "../state/current.ts";
import { inform } from "../state/notices.ts";
import { randomSeed } from "../state/settings.ts";
import { Button } from "../ui/button.tsx";
import { Segmented, Select, TextField } from "../ui/fields.tsx";
import { ProgressBar } from "../ui/status.tsx";
import { choicesOf, wholeNumber } from "../ui/words.ts";
import { inWorker, listener } from "../worker/pool.ts";
import type { PrintOptions } from "../worker/print.ts";
import { sendable } from "../worker/sendable.ts";
import { Dialog, Problem, useTask } from "./dialog.tsx";
import { download, fileNameOf } from "./download.ts";
import { type PageChoices, PageFields } from "./page-fields.tsx";

const KINDS = [
  { value: "fresh", label: "New puzzles" },
  { value: "alike", label: "Like this one" },
  { value: "this", label: "This maze" },
] as const;

const KIND_HINTS = {
  fresh: "The difficulty also sets the size. Each maze is numbered and bears its code.",
  alike: "With the shape, size, generator, loops, ends and mask of the Maze panel.",
  this: "The maze on screen, with its answer.",
};

const ANSWERS = [
  { value: "back", label: "Back" },
  { value: "apart", label: "Own file" },
  { value: "none", label: "None" },
] as const;

const PER_PAGE = PER_PAGE_CHOICES.map((value) => ({ value, label: String(value) }));

export default function PrintDialog({ maze }: Shown): ReactNode {
  const [kind, setKind] = useState<(typeof KINDS)[number]["value"]>("fresh");
  const [shape, setShape] = useState<ShapeName>(maze.shape === "blocks" ? "square" : maze.shape);
  const [howMany, setHowMany] = useState(String(DEFAULT_PUZZLE_COUNT));
  const [difficulty, setDifficulty] = useState<SetDifficulty>("medium");
  const [seed, setSeed] = useState(() => String(randomSeed()));
  const [perPage, setPerPage] = useState<PerPage>(1);
  const [answers, setAnswers] = useState<PrintOptions["answers"]>("back");
  const [page, setPage] = useState<PageChoices>({ paper: "a4" });
  const { run, problem } = useTask("Printing");

  const puzzles = (): PuzzleSetOptions => ({
    ...(kind === "alike" ? settings.value : { shape }),
    ...{ count: wholeNumber("the number of mazes", howMany), difficulty, seed },
  });

  const print = (): void =>
    run(async (signal, report) => {
      const contents = kind === "this" ? sendable(maze) : puzzles();
      const options = { ...page, perPage, answers };
      const booklet = await inWorker(signal, (jobs) => jobs.printBooklet(contents, options, listener(signal, report)));
      const name = kind === "this" ? fileNameOf(maze) : `mazes-${seed}`;
      download(booklet.pdf, `${name}.pdf`);
      if (booklet.answers !== undefined) download(booklet.answers, `${name}-answers.pdf`);
      for (const notice of booklet.notices) inform(`Note: ${wordFact(notice)}`);
      inform(`Saved ${count(booklet.pages, "page")}.${kind === "this" ? "" : ` The seed ${seed} prints them again.`}`);
    });

  return (
    <Dialog title="Print a booklet">
      <Segmented label="Mazes to print" value={kind} choices={KINDS} onChange={setKind} />
      <p className="hint">{KIND_HINTS[kind]}</p>
      {kind !== "this" && (
        <div className="fields">
          <TextField label="How many" isNumeric value={howMany} onChange={setHowMany} />
          {kind === "fresh" && (
            <Select label="Shape" value={shape} choices={choicesOf(SHAPE_NAMES)} onChange={setShape} />
          )}
          <Select
            label="Difficulty"
            value={difficulty}
            choices={choicesOf(SET_DIFFICULTIES)}
            onChange={setDifficulty}
          />
        </div>
      )}
      <div className="fields">
        <Select label="On each page" value={perPage} choices={PER_PAGE} onChange={setPerPage} />
        <Select label="Answers" value={answers} choices={ANSWERS} onChange={setAnswers} />
        {kind !== "this" && (
          <TextField label="Seed" value={seed} onChange={(text) => setSeed(text || String(randomSeed()))} />
        )}
      </div>
      <PageFields value={page} onChange={setPage} isPdf />
      <Problem message={problem} />
      <ProgressBar />
      <div className="dialog-actions">
        <Button icon="save" isPrimary onClick={print}>
          Download PDF
        </Button>
      </div>
    </Dialog>
  );
}
