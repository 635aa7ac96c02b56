import type { GeneratorName, Maze, ShapeName } from "@bearings/core";
import { GENERATOR_NAMES } from "@bearings/core/internal/generate";
import { MAX_FLOORS, MAX_KEYS, SHAPE_NAMES } from "@bearings/core/internal/maze";
import { SET_DIFFICULTIES } from "@bearings/core/internal/puzzle";
import { fieldText } from "@bearings/messages/fields";
import { printDialogText as text } from "@bearings/messages/print-dialog";
import type { ReactNode } from "react";
import { randomSeed } from "../../state/settings.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Checkbox, Select, TextField } from "../../ui/fields.tsx";
import { pickFiles } from "../../ui/pick-file.ts";
import { choicesOf, countChoices, shareChoices, titleOf } from "../../ui/words.ts";
import { choose, type PrintChoices } from "./choices.ts";
import { canHaveFloors, isMasked, shapesOf } from "./request.ts";

interface Props {
  readonly choices: PrintChoices;
  /** On screen. */
  readonly maze: Maze;
  readonly onFiles: (files: readonly File[]) => void;
}

const MASK_USES = ["everyMaze", "someMazes", "oneMaze"] as const;

/** What the new mazes of a booklet are like. */
export function MazeChoices({ choices, maze, onFiles }: Props): ReactNode {
  const { kind, count, difficulty, seed, printsShown, fillPage } = choices;
  return (
    <>
      <div className="fields">
        <TextField label={fieldText.count()} isNumeric value={count} onChange={(next) => choose({ count: next })} />
        <Select
          label={fieldText.difficulty()}
          value={difficulty}
          choices={choicesOf(SET_DIFFICULTIES)}
          onChange={(next) => choose({ difficulty: next })}
        />
        <div className="with-button">
          <TextField
            label={fieldText.seed()}
            value={seed}
            onChange={(next) => choose({ seed: next.trim() || `${randomSeed()}` })}
          />
          <IconButton icon="dice" label={text.otherMazes()} onClick={() => choose({ seed: `${randomSeed()}` })} />
        </div>
      </div>
      {kind === "fresh" && (
        <>
          <KindChoices choices={choices} maze={maze} />
          <MaskChoices choices={choices} maze={maze} onFiles={onFiles} />
        </>
      )}
      <div className="in-a-row">
        {kind === "fresh" && (
          <Checkbox label={fieldText.fillPage()} value={fillPage} onChange={(next) => choose({ fillPage: next })} />
        )}
        <Checkbox label={text.printShown()} value={printsShown} onChange={(next) => choose({ printsShown: next })} />
      </div>
    </>
  );
}

function KindChoices({ choices, maze }: Omit<Props, "onFiles">): ReactNode {
  const { several, generator, severalGenerators, weave, floors, keys } = choices;
  const shapes = shapesOf(choices, maze);
  const orSeveral = { value: "several", label: text.several() } as const;
  return (
    <>
      <div className="fields">
        <Select<ShapeName | "several">
          label={fieldText.shape()}
          value={choices.shape === "several" ? "several" : shapes[0]}
          choices={[...choicesOf(SHAPE_NAMES), orSeveral]}
          onChange={(shape) => choose({ shape })}
        />
        <Select<GeneratorName | "several">
          label={fieldText.generator()}
          value={generator}
          choices={[...choicesOf(GENERATOR_NAMES), orSeveral]}
          onChange={(next) => choose({ generator: next })}
        />
        {shapes.includes("square") && (
          <Select
            label={fieldText.weave()}
            value={weave}
            choices={shareChoices(weave)}
            onChange={(next) => choose({ weave: next })}
          />
        )}
        {canHaveFloors(shapes) && (
          <Select
            label={fieldText.floors()}
            value={floors}
            choices={countChoices(1, MAX_FLOORS)}
            onChange={(next) => choose({ floors: next })}
          />
        )}
        <Select
          label={fieldText.keys()}
          value={keys}
          choices={countChoices(0, MAX_KEYS)}
          onChange={(next) => choose({ keys: next })}
        />
      </div>
      {choices.shape === "several" && (
        <Turns names={SHAPE_NAMES} chosen={several} onChange={(next) => choose({ several: next })} />
      )}
      {generator === "several" && (
        <Turns
          names={GENERATOR_NAMES}
          chosen={severalGenerators}
          onChange={(next) => choose({ severalGenerators: next })}
        />
      )}
    </>
  );
}

interface TurnsProps<Name> {
  readonly names: readonly Name[];
  readonly chosen: readonly Name[];
  readonly onChange: (chosen: Name[]) => void;
}

/** A box for each name that can take turns. The last one that is ticked cannot be cleared. */
function Turns<Name extends string>({ names, chosen, onChange }: TurnsProps<Name>): ReactNode {
  return (
    <div className="in-a-row">
      {names.map((name) => (
        <Checkbox
          key={name}
          label={titleOf(name)}
          value={chosen.includes(name)}
          isDisabled={chosen.length === 1 && chosen[0] === name}
          onChange={(isIn) => onChange(names.filter((each) => (each === name ? isIn : chosen.includes(each))))}
        />
      ))}
    </div>
  );
}

function MaskChoices({ choices: { masks, usesShownMask, maskUse }, maze, onFiles }: Props): ReactNode {
  const hasShownMask = isMasked(maze);
  return (
    <>
      <div className="in-a-row">
        <Button icon="plus" onClick={() => pickFiles(onFiles)}>
          {text.addMask()}
        </Button>
        {masks.map(({ name }) => (
          <span key={name} className="print-mask">
            <span>{name}</span>
            <IconButton
              icon="close"
              label={text.remove({ name })}
              onClick={() => choose({ masks: masks.filter((other) => other.name !== name) })}
            />
          </span>
        ))}
        {hasShownMask && (
          <Checkbox
            label={text.shownMask()}
            value={usesShownMask}
            onChange={(next) => choose({ usesShownMask: next })}
          />
        )}
      </div>
      {(masks.length > 0 || (hasShownMask && usesShownMask)) && (
        <Select
          label={text.maskUse()}
          value={maskUse}
          choices={MASK_USES.map((value) => ({ value, label: text[value]() }))}
          onChange={(next) => choose({ maskUse: next })}
        />
      )}
    </>
  );
}
