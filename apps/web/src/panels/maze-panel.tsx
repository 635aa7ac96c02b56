import type { ShapeName } from "@bearings/core";
import { ALL_GENERATOR_NAMES, ENDS_RULES, takesFloors } from "@bearings/core/internal/generate";
import { MAX_FLOORS, MAX_KEYS, SHAPE_NAMES } from "@bearings/core/internal/maze";
import { DIFFICULTY_LEVELS } from "@bearings/core/internal/puzzle";
import { generatorText } from "@bearings/messages/descriptions";
import { fieldText } from "@bearings/messages/fields";
import { panelText } from "@bearings/messages/panels";
import type { ReactNode } from "react";
import { settings, view } from "../state/current.ts";
import { changeSettings } from "../state/playground.ts";
import { randomSeed, type Settings, suits } from "../state/settings.ts";
import { useStore } from "../state/store.ts";
import { Button } from "../ui/button.tsx";
import { Segmented, Select, TextField } from "../ui/fields.tsx";
import { choicesOf, countChoices, shareChoices, wholeNumber } from "../ui/words.ts";
import { fitted, MaskField } from "./mask-field.tsx";

/** Every option of `generate`. Any change makes a new maze. */
export function MazePanel(): ReactNode {
  const current = useStore(settings);
  const { shape, generator, seed, braid, weave = 0, floors = 1, keys = 0, ends, difficulty } = current;
  const changeShape = (next: ShapeName): void => changeSettings(({ mask }, signal) => fitted(next, mask, signal));
  return (
    <section className="panel">
      <div className="panel-title">
        <h2>{panelText.maze()}</h2>
        <Button icon="dice" isPrimary onClick={() => changeSettings({ seed: randomSeed() })}>
          {panelText.newMaze()}
        </Button>
      </div>
      <div className="shapes">
        <Segmented
          label={fieldText.shape()}
          value={shape}
          choices={choicesOf(SHAPE_NAMES).map((choice) => ({ ...choice, icon: choice.value }))}
          onChange={changeShape}
        />
      </div>
      <Select
        label={fieldText.generator()}
        value={generator}
        choices={choicesOf(ALL_GENERATOR_NAMES).map((choice) => ({
          ...choice,
          isDisabled: !suits(choice.value, current),
        }))}
        onChange={(next) => changeSettings({ generator: next }, view.value.mode === "learn" ? { stage: "carve" } : {})}
        hint={panelText.sentence({ text: generatorText[generator]() })}
      />
      <div className="fields">
        <SizeFields {...current} />
        <TextField
          label={fieldText.seed()}
          value={String(seed)}
          onChange={(text) => changeSettings({ seed: text.trim() || randomSeed() })}
        />
      </div>
      <div className="fields">
        <Select
          label={fieldText.braid()}
          value={braid}
          choices={shareChoices(braid)}
          onChange={(next) => changeSettings({ braid: next })}
        />
        <Select
          label={fieldText.ends()}
          value={ends}
          choices={choicesOf(ENDS_RULES)}
          onChange={(next) => changeSettings({ ends: next })}
        />
      </div>
      <div className="fields">
        <Select
          label={fieldText.floors()}
          value={floors}
          choices={countChoices(1, takesFloors(shape) ? MAX_FLOORS : 1)}
          onChange={(next) => changeSettings({ floors: next })}
        />
        <Select
          label={fieldText.keys()}
          value={keys}
          choices={countChoices(0, MAX_KEYS)}
          onChange={(next) => changeSettings({ keys: next })}
        />
      </div>
      {shape === "square" && (
        <Select
          label={fieldText.weave()}
          value={weave}
          choices={shareChoices(weave)}
          onChange={(next) => changeSettings({ weave: next })}
        />
      )}
      <div className="fields">
        <Select
          label={fieldText.difficulty()}
          value={difficulty}
          choices={[{ value: undefined, label: panelText.anyDifficulty() }, ...choicesOf(DIFFICULTY_LEVELS)]}
          onChange={(next) => changeSettings({ difficulty: next })}
        />
        <MaskField />
      </div>
    </section>
  );
}

function SizeFields({ shape, width, height }: Settings): ReactNode {
  const field = (label: string, value: number, change: (side: number) => Partial<Settings>): ReactNode => (
    <TextField
      label={label}
      value={String(value)}
      isNumeric
      onChange={(text) => changeSettings(async () => change(wholeNumber(label, text)))}
    />
  );
  if (shape === "circle") return field(fieldText.rings(), height, (rings) => ({ width: rings, height: rings }));
  return (
    <>
      {field(fieldText.width(), width, (side) => ({ width: side }))}
      {field(fieldText.height(), height, (side) => ({ height: side }))}
    </>
  );
}
