import type { Maze, ShapeName } from "@bearings/core";
import { SHAPE_NAMES } from "@bearings/core/internal/maze";
import { SET_DIFFICULTIES } from "@bearings/core/internal/puzzle";
import { fieldText } from "@bearings/messages/fields";
import { printDialogText as text } from "@bearings/messages/print-dialog";
import { wordError } from "@bearings/messages/refusals";
import { type ReactNode, useState } from "react";
import { randomSeed } from "../../state/settings.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Checkbox, Select, TextField } from "../../ui/fields.tsx";
import { pickFile } from "../../ui/pick-file.ts";
import { choicesOf, shareChoices, titleOf } from "../../ui/words.ts";
import { inWorker } from "../../worker/pool.ts";
import { Problem } from "../dialog.tsx";
import { choose, type PrintChoices, printChoices } from "./choices.ts";
import { isMasked, shapesOf } from "./request.ts";

interface Props {
  readonly choices: PrintChoices;
  /** On screen. */
  readonly maze: Maze;
}

/** What the new mazes of a booklet are like. */
export function MazeChoices({ choices, maze }: Props): ReactNode {
  const { kind, count, difficulty, seed, printsShown } = choices;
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
            onChange={(next) => choose({ seed: next || `${randomSeed()}` })}
          />
          <IconButton icon="dice" label={text.otherMazes()} onClick={() => choose({ seed: `${randomSeed()}` })} />
        </div>
      </div>
      {kind === "fresh" && (
        <>
          <ShapeChoices choices={choices} maze={maze} />
          <MaskChoices choices={choices} maze={maze} />
        </>
      )}
      <Checkbox label={text.printShown()} value={printsShown} onChange={(next) => choose({ printsShown: next })} />
    </>
  );
}

function ShapeChoices({ choices, maze }: Props): ReactNode {
  const { several, weave } = choices;
  const shapes = shapesOf(choices, maze);
  const isMixed = choices.shape === "several";
  return (
    <>
      <div className="fields">
        <Select<ShapeName | "several">
          label={fieldText.shape()}
          value={isMixed ? "several" : shapes[0]}
          choices={[...choicesOf(SHAPE_NAMES), { value: "several", label: text.several() }]}
          onChange={(shape) => choose({ shape })}
        />
        {shapes.includes("square") && (
          <Select
            label={fieldText.weave()}
            value={weave}
            choices={shareChoices(weave)}
            onChange={(next) => choose({ weave: next })}
          />
        )}
      </div>
      {isMixed && (
        <div className="in-a-row">
          {SHAPE_NAMES.map((name) => (
            <Checkbox
              key={name}
              label={titleOf(name)}
              value={several.includes(name)}
              isDisabled={several.length === 1 && several[0] === name}
              onChange={(isIn) =>
                choose({ several: SHAPE_NAMES.filter((each) => (each === name ? isIn : several.includes(each))) })
              }
            />
          ))}
        </div>
      )}
    </>
  );
}

function MaskChoices({ choices: { masks, usesShownMask, hasUnmaskedTurn }, maze }: Props): ReactNode {
  const [problem, setProblem] = useState<string>();
  const add = (file: File): void => {
    setProblem(undefined);
    inWorker(new AbortController().signal, (jobs) => jobs.readOutline(file)).then(
      (mask) =>
        choose({
          masks: [...printChoices.value.masks.filter(({ name }) => name !== file.name), { name: file.name, mask }],
        }),
      (error) => setProblem(text.inFile({ file: file.name, problem: wordError(error) })),
    );
  };
  const hasShownMask = isMasked(maze);
  return (
    <>
      <div className="in-a-row">
        <Button icon="plus" onClick={() => pickFile(add)}>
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
        {(masks.length > 0 || (hasShownMask && usesShownMask)) && (
          <Checkbox
            label={text.unmaskedTurn()}
            value={hasUnmaskedTurn}
            onChange={(next) => choose({ hasUnmaskedTurn: next })}
          />
        )}
      </div>
      <Problem message={problem} />
    </>
  );
}
