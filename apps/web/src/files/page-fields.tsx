import { PAPERS } from "@bearings/render-vector";
import type { ReactNode } from "react";
import { Select, TextField } from "../ui/fields.tsx";
import { FileField } from "../ui/file-field.tsx";
import { choicesOf } from "../ui/words.ts";

export interface PageChoices {
  readonly title?: string;
  readonly paper: string;
  readonly font?: File;
}

interface Props {
  readonly value: PageChoices;
  readonly onChange: (value: PageChoices) => void;
  /** Paper and font matter only to a PDF. */
  readonly isPdf: boolean;
}

export function PageFields({ value, onChange, isPdf }: Props): ReactNode {
  const choose = (choice: Partial<PageChoices>): void => onChange({ ...value, ...choice });
  return (
    <div className="fields">
      <TextField
        label="Title"
        placeholder="None"
        value={value.title ?? ""}
        onChange={(title) => choose({ title: title || undefined })}
      />
      {isPdf && (
        <>
          <Select
            label="Paper"
            value={value.paper}
            choices={choicesOf(PAPERS)}
            onChange={(paper) => choose({ paper })}
          />
          <FileField
            label="Font"
            accept=".ttf,.otf"
            isSet={value.font !== undefined}
            onChange={(font) => choose({ font })}
          />
        </>
      )}
    </div>
  );
}
