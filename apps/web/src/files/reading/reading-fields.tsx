import { show } from "@bearings/core/internal/errors";
import {
  cropOfText,
  EXERCISE_NAMES,
  type InputFormat,
  notice,
  type Place,
  placeOfText,
  type ReadOptions,
  textOfCrop,
  textOfPoint,
  tileCostsOfText,
} from "@bearings/formats";
import { fieldText } from "@bearings/messages/fields";
import { legendText } from "@bearings/messages/legend";
import { openDialogText } from "@bearings/messages/open-dialog";
import { wordFact } from "@bearings/messages/refusals";
import { type ReactNode, useState } from "react";
import { Checkbox, Select, TextField } from "../../ui/fields.tsx";
import type { Preview } from "../../worker/preview.ts";
import { Problem } from "../dialog.tsx";

interface Choosing {
  readonly options: ReadOptions;
  readonly choose: (choice: ReadOptions) => void;
}

interface Props extends Choosing {
  readonly kind: "text" | "level" | "picture";
  /** Called with whether a field holds invalid text. */
  readonly onSlip: (hasSlip: boolean) => void;
}

const UNIT_SIZES = [2, 3, 4, 5, 6, 7, 8];

/** The ways of reading between which only a person can sometimes decide. */
const FORMATS: Readonly<Record<Props["kind"], readonly InputFormat[]>> = {
  text: ["tiles", "wide-tiles", "walls", "matrix"],
  picture: ["png", "drawing", "pixels"],
  level: [],
};

/** Which level of a project is read, and in which of its layers ids and properties count. */
export function LevelFields({
  levels,
  preview,
  options,
  choose,
}: Choosing & { readonly levels: readonly string[]; readonly preview?: Preview }): ReactNode {
  const layers = (preview?.legend ?? []).filter(({ kind }) => kind === "layer").map(({ name }) => name);
  const named = (unset: string, names: readonly string[]) => [
    { value: undefined, label: unset },
    ...names.map((name) => ({ value: name, label: name })),
  ];
  return (
    <div className="fields level-fields">
      {levels.length > 1 && (
        <Select<string | undefined>
          label={fieldText.mapLevel()}
          value={options.mapLevel}
          choices={named(openDialogText.chooseLevel(), levels)}
          // The ends were positions or objects of the previous level, so they are cleared.
          onChange={(mapLevel) => choose({ mapLevel, from: undefined, to: undefined, wallObject: undefined })}
        />
      )}
      {layers.length > 1 && (
        <Select<string | undefined>
          label={fieldText.layer()}
          value={options.layer?.[0]}
          choices={named(openDialogText.everyLayer(), layers)}
          onChange={(name) => choose({ layer: name === undefined ? undefined : [name] })}
        />
      )}
    </div>
  );
}

/** A field for each option of reading, under the label by which advice names it. */
export function ReadingFields({ options, choose, kind, onSlip }: Props): ReactNode {
  const [slips, setSlips] = useState<{ tileCosts?: string; crop?: string }>({});
  /** A field whose text must have a certain form. Invalid text stays in the field, so that it can be fixed. */
  const formField = (
    option: "tileCosts" | "crop",
    placeholder: string,
    text: string,
    parse: (typed: string) => unknown,
  ): ReactNode => (
    <TextField
      label={fieldText[option]()}
      placeholder={placeholder}
      value={slips[option] ?? text}
      onChange={(typed) => {
        const value = parse(typed);
        const next = { ...slips, [option]: value === undefined && typed.trim() !== "" ? typed : undefined };
        setSlips(next);
        onSlip((next.tileCosts ?? next.crop) !== undefined);
        choose({ [option]: value });
      }}
    />
  );
  const textField = (option: "wall" | "floor" | "encoding" | "layout" | "tiles", placeholder: string): ReactNode => (
    <TextField
      label={fieldText[option]()}
      placeholder={placeholder}
      value={options[option] ?? ""}
      onChange={(typed) => choose({ [option]: typed || undefined })}
    />
  );
  const select = (
    option: "inputFormat" | "exercise" | "base" | "unitSize",
    unset: string,
    values: readonly (string | number)[],
    labelOf: (value: never) => string = String,
  ): ReactNode => (
    <Select<string | number | undefined>
      label={fieldText[option]()}
      value={options[option]}
      choices={[
        { value: undefined, label: unset },
        ...values.map((value) => ({ value, label: labelOf(value as never) })),
      ]}
      onChange={(value) => choose({ [option]: value })}
    />
  );
  const costs = Object.entries(options.tileCosts ?? {}).map((entry) => entry.join("="));
  const automatic = openDialogText.automatic();
  return (
    <>
      <div className="fields">
        {textField("wall", automatic)}
        {textField("floor", automatic)}
      </div>
      <div className="fields">
        <TextField
          label={fieldText.from()}
          placeholder="x,y"
          value={textOfPlaces(options.from)}
          onChange={(typed) => choose({ from: typed.trim() === "" ? undefined : placeOfText(typed.trim()) })}
        />
        <TextField
          label={fieldText.to()}
          placeholder="x,y x,y"
          value={textOfPlaces(options.to)}
          onChange={(typed) => choose({ to: placesOfText(typed) })}
        />
      </div>
      <div className="fields">
        {formField(
          "tileCosts",
          { level: "3=2,17=5", text: "S=3,W=5", picture: "blue=3" }[kind],
          costs.join(),
          tileCostsOfText,
        )}
        {select("unitSize", "1", UNIT_SIZES)}
      </div>
      {kind !== "level" && (
        <div className="fields">
          {select(
            "inputFormat",
            automatic,
            [...new Set([...FORMATS[kind], options.inputFormat ?? []].flat())],
            (format: InputFormat) => legendText[format](),
          )}
          {kind === "text"
            ? textField("encoding", "utf-8")
            : formField("crop", "10,20,300x200", options.crop ? textOfCrop(options.crop) : "", cropOfText)}
        </div>
      )}
      <Problem message={slips.tileCosts && wordFact(notice("bad-tile-costs", { typed: show(slips.tileCosts) }))} />
      <Problem message={slips.crop && wordFact(notice("bad-crop", { typed: show(slips.crop) }))} />
      {kind === "text" && (
        <>
          <Checkbox
            label={openDialogText.costs()}
            value={options.costs ?? false}
            onChange={(costs) => choose({ costs })}
          />
          <details
            open={(options.exercise ?? options.layout ?? options.tiles ?? options.base) !== undefined || undefined}
          >
            <summary>{openDialogText.contest()}</summary>
            <div className="fields">
              {select("exercise", openDialogText.none(), EXERCISE_NAMES)}
              {select("base", automatic, [0, 1])}
            </div>
            <div className="fields">
              {textField("layout", "{h} {w}\\n{grid}")}
              {textField("tiles", "#.AB")}
            </div>
          </details>
        </>
      )}
    </>
  );
}

const textOfPlaces = (places: ReadOptions["to"] = []): string =>
  [places]
    .flat()
    .map((place) => (typeof place === "string" ? place : textOfPoint(place)))
    .join("; ");

/** An object's name may have spaces, so spaces separate only points. */
function placesOfText(text: string): Place[] | undefined {
  const parts = text.split(/[;；]|(?<=[,，]\s*\d+)\s+/).map((part) => part.trim());
  const places = parts.filter((part) => part !== "").map(placeOfText);
  return places.length === 0 ? undefined : places;
}
