import { saveText } from "@bearings/messages/export-dialogs";
import { fieldText } from "@bearings/messages/fields";
import { printDialogText as text } from "@bearings/messages/print-dialog";
import { type ReactNode, useState } from "react";
import { Select, TextField } from "../ui/fields.tsx";
import { FileField } from "../ui/file-field.tsx";

export interface PageChoices {
  readonly title?: string;
  /** As `--paper` takes it. */
  readonly paper: string;
  readonly font?: File;
}

interface Props {
  readonly value: PageChoices;
  readonly onChange: (value: PageChoices) => void;
  /** Paper and font matter only to a PDF. */
  readonly isPdf: boolean;
}

/** The office sizes, and the trim sizes that puzzle books mostly have. */
const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
  { value: "148x210mm", label: "A5" },
  { value: "6x9in", label: "6 × 9 in" },
  { value: "8x10in", label: "8 × 10 in" },
];

export function PageFields({ value, onChange, isPdf }: Props): ReactNode {
  const choose = (choice: Partial<PageChoices>): void => onChange({ ...value, ...choice });
  const [wantsOther, setWantsOther] = useState(false);
  const isOther = wantsOther || !PAPERS.some((paper) => paper.value === value.paper);
  const choosePaper = (paper: string): void => {
    setWantsOther(paper === "other");
    choose({ paper: paper === "other" ? "7x10in" : paper });
  };
  return (
    <>
      <TextField
        label={fieldText.title()}
        placeholder={text.noTitle()}
        value={value.title ?? ""}
        onChange={(title) => choose({ title: title || undefined })}
      />
      {isPdf && (
        <div className="fields">
          <Select
            label={fieldText.paper()}
            value={isOther ? "other" : value.paper}
            choices={[...PAPERS, { value: "other", label: text.otherPaper() }]}
            onChange={choosePaper}
          />
          <FileField
            label={fieldText.font()}
            accept=".ttf,.otf,.ttc"
            isSet={value.font !== undefined}
            onChange={(font) => choose({ font })}
          />
        </div>
      )}
      {isPdf && isOther && (
        <TextField
          label={text.trimSize()}
          hint={text.trimSizeHint()}
          value={value.paper}
          onChange={(paper) => choose({ paper })}
        />
      )}
    </>
  );
}

/** The value is a fraction of a cell, or undefined for the usual width. */
export function WallWidthField(props: {
  value: number | undefined;
  onChange(value: number | undefined): void;
}): ReactNode {
  const widths = [
    { value: undefined, label: saveText.usualWalls() },
    ...[0.05, 0.2, 0.3].map((value) => ({ value, label: saveText.shareOfCell({ share: value }) })),
  ];
  return <Select label={saveText.wallWidth()} choices={widths} {...props} />;
}
