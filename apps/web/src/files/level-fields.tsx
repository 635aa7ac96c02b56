import type { LevelSurvey } from "@bearings/formats";
import { fieldText } from "@bearings/messages/fields";
import { openDialogText } from "@bearings/messages/open-dialog";
import { type ReactNode, useState } from "react";
import type { Source } from "../state/current.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox, type Choice, Select } from "../ui/fields.tsx";
import { pickFiles } from "../ui/pick-file.ts";
import { inWorker } from "../worker/pool.ts";
import { useJob } from "../worker/use-job.ts";
import type { Choosing } from "./reading-fields.tsx";

/** Any other id can be typed. */
const MOST_IDS = 24;

/** What the source offers if it is a level, once the worker has looked. */
export function useSurvey(source: Source | undefined, mapLevel: string | undefined): LevelSurvey | undefined {
  const [survey, setSurvey] = useState<LevelSurvey>();
  useJob(
    openDialogText.surveyFailed(),
    async ({ signal }) =>
      setSurvey(source && (await inWorker(signal, (jobs) => jobs.survey({ ...source, options: { mapLevel } })))),
    [source, mapLevel],
  );
  return survey;
}

interface Props extends Choosing {
  readonly survey: LevelSurvey;
  readonly onFiles: (files: File[]) => void;
}

/** A level's own properties, layers and ids, as choices of walls. */
export function LevelFields({ survey, options, choose, onFiles }: Props): ReactNode {
  const { levels, properties, layers, lacksFiles } = survey;
  const numbered = layers.filter(({ ids }) => ids.length > 0);
  const [only] = options.layer ?? [];
  const ids = numbered.find(({ name }) => name === only || numbered.length === 1)?.ids.slice(0, MOST_IDS) ?? [];
  const counted = (name: string | number, count: number): Choice<string> => ({
    value: String(name),
    label: openDialogText.counted({ name: String(name), count }),
  });
  const named = (unset: string, names: readonly string[]): Choice<string | undefined>[] => [
    { value: undefined, label: unset },
    ...names.map((name) => ({ value: name, label: name })),
  ];
  return (
    <div className="level-fields">
      {lacksFiles && <Button onClick={() => pickFiles(onFiles)}>{openDialogText.addFiles()}</Button>}
      {levels.length > 1 && (
        <Select
          label={fieldText.mapLevel()}
          value={options.mapLevel}
          choices={named(openDialogText.chooseLevel(), levels)}
          onChange={(mapLevel) => choose({ mapLevel })}
        />
      )}
      <Ticks
        label={fieldText.wallLayer()}
        choices={layers.map(({ name, count }) => counted(name, count))}
        ticked={options.wallLayer}
        onChange={(wallLayer) => choose({ wallLayer })}
      />
      <div className="fields">
        {properties.length > 0 && (
          <Select
            label={fieldText.wallProperty()}
            value={options.wallProperty}
            choices={[
              ...named(openDialogText.automatic(), []),
              ...properties.map(([name, count]) => counted(name, count)),
            ]}
            onChange={(wallProperty) => choose({ wallProperty })}
          />
        )}
        {layers.length > 1 && (
          <Select<string | undefined>
            label={fieldText.layer()}
            value={only}
            choices={named(
              openDialogText.everyLayer(),
              layers.map(({ name }) => name),
            )}
            onChange={(name) => choose({ layer: name === undefined ? undefined : [name] })}
          />
        )}
      </div>
      {ids.length > 0 && (
        <Ticks
          label={openDialogText.wallIds()}
          choices={[
            { value: "0", label: openDialogText.emptyPlace() },
            ...ids.filter(([id]) => id > 0).map(([id, count]) => counted(id, count)),
          ]}
          ticked={options.wall?.match(/\d+/g) ?? undefined}
          onChange={(wall) => choose({ wall: wall?.join() })}
        />
      )}
    </div>
  );
}

interface TicksProps {
  readonly label: string;
  readonly choices: readonly Choice<string>[];
  readonly ticked: readonly string[] | undefined;
  /** Undefined when none is left. */
  readonly onChange: (ticked: string[] | undefined) => void;
}

function Ticks({ label, choices, ticked = [], onChange }: TicksProps): ReactNode {
  const set = (value: string, isTicked: boolean): void => {
    const next = isTicked ? [...ticked, value] : ticked.filter((other) => other !== value);
    onChange(next.length === 0 ? undefined : next);
  };
  return (
    choices.length > 0 && (
      <fieldset className="ticks">
        <legend>{label}</legend>
        {choices.map(({ value, label }) => (
          <Checkbox key={value} label={label} value={ticked.includes(value)} onChange={(isOn) => set(value, isOn)} />
        ))}
      </fieldset>
    )
  );
}
