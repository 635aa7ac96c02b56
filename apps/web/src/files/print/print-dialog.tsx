import { fieldText } from "@bearings/messages/fields";
import { printDialogText as text } from "@bearings/messages/print-dialog";
import { wordFact } from "@bearings/messages/refusals";
import { PER_PAGE_CHOICES } from "@bearings/print";
import { INK_NAMES } from "@bearings/render";
import type { ReactNode } from "react";
import type { Shown } from "../../state/current.ts";
import { inform } from "../../state/notices.ts";
import { useStore } from "../../state/store.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox, Segmented, Select, TextField } from "../../ui/fields.tsx";
import type { Printed } from "../../worker/print.ts";
import { Dialog, Problem } from "../dialog.tsx";
import { closeDialog } from "../dialogs.ts";
import { download, fileNameOf } from "../download.ts";
import { PageFields } from "../page-fields.tsx";
import { choose, type PrintChoices, printChoices, resetChoices } from "./choices.ts";
import { MazeChoices } from "./maze-choices.tsx";
import { Preview } from "./preview.tsx";
import "./print.css";
import { useBooklet } from "./use-booklet.ts";

const KINDS = ["fresh", "alike", "this"] as const;
const ANSWERS = ["back", "apart", "none"] as const;
const PER_PAGE = PER_PAGE_CHOICES.map((value) => ({ value, label: String(value) }));

export default function PrintDialog(shown: Shown): ReactNode {
  const choices = useStore(printChoices);
  const { kind, seed, perPage, answers } = choices;
  const [booklet, whenReady] = useBooklet(choices, shown);

  const save = ({ pdf, answers: key, pages, notices }: Printed): void => {
    const name = kind === "this" ? fileNameOf(shown.maze) : `mazes-${seed}`;
    download(pdf, `${name}.pdf`);
    if (key !== undefined) download(key, `${name}-answers.pdf`);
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
          {kind !== "this" && <MazeChoices choices={choices} maze={shown.maze} />}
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
          <ShopChoices {...choices} />
        </div>
        <Preview {...booklet} />
      </div>
      <div className="dialog-actions print-actions">
        <Problem message={booklet.problem} />
        <Button onClick={resetChoices}>{text.reset()}</Button>
        <Button icon="save" isPrimary onClick={() => whenReady(save)}>
          {text.download()}
        </Button>
      </div>
    </Dialog>
  );
}

function ShopChoices({ margin, gutter, firstPage, ink, titlePage, codes }: PrintChoices): ReactNode {
  return (
    <>
      <div className="fields">
        <TextField
          label={fieldText.margin()}
          placeholder="14mm"
          value={margin}
          onChange={(next) => choose({ margin: next })}
        />
        <TextField
          label={fieldText.gutter()}
          placeholder="0in"
          value={gutter}
          onChange={(next) => choose({ gutter: next })}
        />
        <TextField
          label={fieldText.firstPage()}
          placeholder="1"
          isNumeric
          value={firstPage}
          onChange={(next) => choose({ firstPage: next })}
        />
        <Select
          label={fieldText.ink()}
          value={ink}
          choices={INK_NAMES.map((value) => ({ value, label: text[value]() }))}
          onChange={(next) => choose({ ink: next })}
        />
      </div>
      <div className="in-a-row">
        <Checkbox label={text.titlePage()} value={titlePage} onChange={(next) => choose({ titlePage: next })} />
        <Checkbox label={text.codes()} value={codes} onChange={(next) => choose({ codes: next })} />
      </div>
    </>
  );
}
