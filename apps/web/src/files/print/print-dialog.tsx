import { fieldText } from "@bearings/messages/fields";
import { printDialogText as text } from "@bearings/messages/print-dialog";
import { wordFact } from "@bearings/messages/refusals";
import { PER_PAGE_CHOICES } from "@bearings/print";
import type { ReactNode } from "react";
import type { Shown } from "../../state/current.ts";
import { inform } from "../../state/notices.ts";
import { useStore } from "../../state/store.ts";
import { Button } from "../../ui/button.tsx";
import { Segmented, Select } from "../../ui/fields.tsx";
import type { Printed } from "../../worker/print.ts";
import { Dialog, Problem } from "../dialog.tsx";
import { closeDialog } from "../dialogs.ts";
import { download, fileNameOf } from "../download.ts";
import { PageFields } from "../page-fields.tsx";
import { BookChoices } from "./book-choices.tsx";
import { choose, printChoices, resetChoices } from "./choices.ts";
import { MazeChoices } from "./maze-choices.tsx";
import { Preview } from "./preview.tsx";
import { useGivenFiles } from "./use-given-files.ts";
import "./print.css";
import { useBooklet } from "./use-booklet.ts";

const KINDS = ["fresh", "alike", "this"] as const;
const ANSWERS = ["back", "apart", "none"] as const;
const PER_PAGE = PER_PAGE_CHOICES.map((value) => ({ value, label: String(value) }));

export default function PrintDialog(shown: Shown): ReactNode {
  const choices = useStore(printChoices);
  const { kind, perPage, answers } = choices;
  const [booklet, whenReady] = useBooklet(choices, shown);
  const [takeFiles, fileProblem] = useGivenFiles(choices);

  const save = ({ pdf, answers: key, cover, pages, notices }: Printed): void => {
    const { kind, seed } = printChoices.value;
    const name = kind === "this" ? fileNameOf(shown.maze) : `mazes-${seed}`;
    download(pdf, `${name}.pdf`);
    if (key !== undefined) download(key, `${name}-answers.pdf`);
    if (cover !== undefined) download(cover.pdf, `${name}-cover.pdf`);
    for (const notice of notices) inform(text.note({ notice: wordFact(notice) }));
    inform(kind === "this" ? text.saved({ pages }) : text.savedWithSeed({ pages, seed }));
    closeDialog();
  };

  return (
    <Dialog title={text.title()}>
      <div className="print">
        <div className="print-choices">
          <Segmented
            label={text.kind()}
            value={kind}
            choices={KINDS.map((value) => ({ value, label: text[value]() }))}
            onChange={(next) => choose({ kind: next })}
          />
          <p className="hint">{text[`${kind}Hint`]()}</p>
          {kind !== "this" && <MazeChoices choices={choices} maze={shown.maze} onFiles={takeFiles} />}
          <div className="fields">
            <Select
              label={fieldText.perPage()}
              value={perPage}
              choices={PER_PAGE}
              onChange={(next) => choose({ perPage: next })}
            />
            <Select
              label={text.answers()}
              value={answers}
              choices={ANSWERS.map((value) => ({ value, label: text[value]() }))}
              onChange={(next) => choose({ answers: next })}
            />
          </div>
          <PageFields value={choices} onChange={choose} isPdf />
          <BookChoices choices={choices} cover={booklet.printed?.cover} />
        </div>
        <Preview {...booklet} />
      </div>
      <div className="dialog-actions print-actions">
        <Problem message={fileProblem ?? booklet.problem} />
        <Button onClick={resetChoices}>{text.reset()}</Button>
        <Button icon="save" isPrimary onClick={() => whenReady(save)}>
          {text.download()}
        </Button>
      </div>
    </Dialog>
  );
}
