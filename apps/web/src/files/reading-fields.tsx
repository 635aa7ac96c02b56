import { show } from "@bearings/core/internal/errors";
import {
  EXERCISE_NAMES,
  INPUT_FORMATS,
  notice,
  type Place,
  placeOfText,
  type ReadOptions,
  textOfPoint,
  tileCostsOfText,
} from "@bearings/formats";
import { fieldText } from "@bearings/messages/fields";
import { openDialogText } from "@bearings/messages/open-dialog";
import { wordFact } from "@bearings/messages/refusals";
import { type ReactNode, useState } from "react";
import { Checkbox, Select, TextField } from "../ui/fields.tsx";
import { Problem } from "./dialog.tsx";

export interface Choosing {
  readonly options: ReadOptions;
  readonly choose: (choice: ReadOptions) => void;
}

interface Props extends Choosing {
  readonly isLevel: boolean;
  /** Told whether a field holds text that makes no sense. */
  readonly onSlip: (hasSlip: boolean) => void;
}

const UNIT_SIZES = [2, 3, 4, 5, 6, 7, 8];

/** A field for each option of reading, under the label by which advice names it. */
export function ReadingFields({ options, choose, isLevel, onSlip }: Props): ReactNode {
  const [badCosts, setBadCosts] = useState<string>();
  const chooseCosts = (typed: string): void => {
    const tileCosts = tileCostsOfText(typed);
    const isBad = tileCosts === undefined && typed.trim() !== "";
    setBadCosts(isBad ? typed : undefined);
    onSlip(isBad);
    choose({ tileCosts });
  };
  const textField = (option: "wall" | "encoding" | "layout" | "tiles", placeholder: string): ReactNode => (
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
  ): ReactNode => (
    <Select<string | number | undefined>
      label={fieldText[option]()}
      value={options[option]}
      choices={[{ value: undefined, label: unset }, ...values.map((value) => ({ value, label: String(value) }))]}
      onChange={(value) => choose({ [option]: value })}
    />
  );
  const costs = Object.entries(options.tileCosts ?? {}).map((entry) => entry.join("="));
  const automatic = openDialogText.automatic();
  return (
    <>
      <div className="fields">
        {textField("wall", automatic)}
        {!isLevel && select("inputFormat", automatic, INPUT_FORMATS)}
        {!isLevel && textField("encoding", "utf-8")}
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
        <TextField
          label={fieldText.tileCosts()}
          placeholder={isLevel ? "3=2,17=5" : "S=3,W=5"}
          value={badCosts ?? costs.join()}
          onChange={chooseCosts}
        />
        {select("unitSize", "1", UNIT_SIZES)}
      </div>
      <Problem message={badCosts && wordFact(notice("bad-tile-costs", { typed: show(badCosts) }))} />
      {!isLevel && (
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

/** An object's name may have spaces, so they part only points. */
function placesOfText(text: string): Place[] | undefined {
  const parts = text.split(/[;；]|(?<=[,，]\s*\d+)\s+/).map((part) => part.trim());
  const places = parts.filter((part) => part !== "").map(placeOfText);
  return places.length === 0 ? undefined : places;
}
