import { fieldText } from "@bearings/messages/fields";
import { printDialogText as text } from "@bearings/messages/print-dialog";
import { STOCK_NAMES } from "@bearings/print";
import { INK_NAMES } from "@bearings/render";
import type { ReactNode } from "react";
import { Checkbox, Select, TextField } from "../../ui/fields.tsx";
import type { Printed } from "../../worker/print.ts";
import { WallWidthField } from "../page-fields.tsx";
import { choose, type PrintChoices } from "./choices.ts";

const GUIDES = ["guideIfNeeded", "guideAlways", "guideNever"] as const;

/** What makes a booklet a book. `cover` is the one that was last made. */
export function BookChoices({ choices, cover }: { choices: PrintChoices; cover: Printed["cover"] }): ReactNode {
  const { titlePage, hasCover, oneSided, codes, stock } = choices;
  const field = (name: "subtitle" | "author" | "copyright" | "blurb", rows?: number): ReactNode => (
    <TextField
      label={fieldText[name]()}
      rows={rows}
      value={choices[name]}
      onChange={(next) => choose({ [name]: next })}
    />
  );
  return (
    <>
      <ShopChoices {...choices} />
      <div className="in-a-row">
        <Checkbox label={text.codes()} value={codes} onChange={(next) => choose({ codes: next })} />
        <Checkbox label={text.oneSided()} value={oneSided} onChange={(next) => choose({ oneSided: next })} />
        <Checkbox label={text.titlePage()} value={titlePage} onChange={(next) => choose({ titlePage: next })} />
        <Checkbox label={text.cover()} value={hasCover} onChange={(next) => choose({ hasCover: next })} />
      </div>
      {(titlePage || hasCover) && (
        <div className="fields">
          {field("subtitle")}
          {field("author")}
        </div>
      )}
      {titlePage && field("copyright", 3)}
      {hasCover && (
        <>
          {field("blurb", 3)}
          <Select
            label={fieldText.stock()}
            value={stock}
            choices={STOCK_NAMES.map((value) => ({ value, label: text[value]() }))}
            hint={cover && text.spine({ inches: `${cover.inches}`, pages: cover.pages })}
            onChange={(next) => choose({ stock: next })}
          />
        </>
      )}
    </>
  );
}

function ShopChoices({ margin, gutter, firstPage, ink, guide, hasCover, wallWidth }: PrintChoices): ReactNode {
  return (
    <div className="fields">
      <TextField
        label={fieldText.margin()}
        placeholder="14mm"
        value={margin}
        onChange={(next) => choose({ margin: next })}
      />
      <TextField
        label={fieldText.gutter()}
        placeholder={hasCover ? text.autoGutter() : "0in"}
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
      <WallWidthField value={wallWidth} onChange={(next) => choose({ wallWidth: next })} />
      <Select
        label={fieldText.guide()}
        value={guide}
        choices={GUIDES.map((value) => ({ value, label: text[value]() }))}
        onChange={(next) => choose({ guide: next })}
      />
    </div>
  );
}
