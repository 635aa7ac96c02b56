import type { Point } from "@bearings/core";
import { badArgument } from "@bearings/core/internal/errors";
import { INPUT_FORMATS, type ReadOptions } from "@bearings/formats";
import { wordError } from "@bearings/messages/refusals";
import { type ReactNode, useId, useState } from "react";
import type { Shown } from "../state/current.ts";
import { useStore } from "../state/store.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox, Select, TextField } from "../ui/fields.tsx";
import { pickFile } from "../ui/pick-file.ts";
import { Dialog, Problem } from "./dialog.tsx";
import { openDialog } from "./dialogs.ts";
import { openFile, openText } from "./open.ts";

const READERS = [{ value: undefined, label: "Automatic" }, ...INPUT_FORMATS.map((value) => ({ value, label: value }))];

const textOfPoints = (points: ReadOptions["to"] = []): string =>
  [points]
    .flat()
    .map((place) => (typeof place === "string" ? place : `${place.x},${place.y}`))
    .join(" ");

function pointsOfText(name: string, text: string): Point[] | undefined {
  const points = text.replace(/\s*,\s*/g, ",").match(/[^\s;]+/g);
  return points?.map((point) => {
    const [, x, y] = /^(\d+),(\d+)$/.exec(point) ?? [];
    if (x === undefined) throw badArgument(name, "column,row counted from 0, as in 1,1", point);
    return { x: Number(x), y: Number(y) };
  });
}

export default function OpenDialog({ source: shownSource }: Shown): ReactNode {
  const failure = useStore(openDialog)?.failure;
  const source = failure?.source ?? shownSource;
  const [options, setOptions] = useState(source?.options ?? {});
  const [text, setText] = useState("");
  const id = useId();
  const choose = (choice: ReadOptions): void => setOptions({ ...options, ...choice });
  const [slip, setSlip] = useState<string>();
  const chooseEnds = (choice: () => ReadOptions): void => {
    try {
      choose(choice());
      setSlip(undefined);
    } catch (error) {
      setSlip(wordError(error));
    }
  };
  // Choices that were made for one file must not misread the next in silence.
  const forAnother = options === source?.options ? {} : options;

  return (
    <Dialog title={failure ? `${failure.source.file.name} could not be read` : "Open a maze or a recording"}>
      <Problem message={failure?.message} />
      <div className="drop-zone">
        <Button
          icon="open"
          isPrimary={!failure}
          onClick={() => pickFile((file) => openFile({ file, options: forAnother }))}
        >
          Choose a file…
        </Button>
        <p className="hint">
          Text pictures, matrices, micromouse and Moving AI maps, PNG images, and Bearings' own files. You can also drop
          or paste one anywhere on the page.
        </p>
      </div>
      {!failure && (
        <div className="field">
          <label htmlFor={id}>Or type a code, a link or a maze</label>
          <textarea
            id={id}
            className="typed"
            spellCheck={false}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </div>
      )}
      <details open={source !== undefined}>
        <summary>How to read it</summary>
        <div className="fields">
          <Select
            label="Reader (--input-format)"
            value={options.inputFormat}
            choices={READERS}
            onChange={(inputFormat) => choose({ inputFormat })}
          />
          <TextField
            label="Walls (--wall)"
            placeholder="Automatic"
            value={options.wall ?? ""}
            onChange={(wall) => choose({ wall: wall || undefined })}
          />
        </div>
        <div className="fields">
          <TextField
            label="Start (--from)"
            placeholder="x,y"
            value={textOfPoints(options.from)}
            onChange={(typed) => chooseEnds(() => ({ from: pointsOfText("the start", typed)?.[0] }))}
          />
          <TextField
            label="Goals (--to)"
            placeholder="x,y x,y"
            value={textOfPoints(options.to)}
            onChange={(typed) => chooseEnds(() => ({ to: pointsOfText("a goal", typed) }))}
          />
        </div>
        <Checkbox
          label="The numbers are costs, and 0 is a wall (--costs)"
          value={options.costs ?? false}
          onChange={(costs) => choose({ costs })}
        />
      </details>
      <Problem message={slip} />
      <div className="dialog-actions">
        {source && (
          <Button
            isPrimary={failure !== undefined}
            isIdle={slip !== undefined}
            onClick={() => openFile({ file: source.file, options })}
          >
            Read {source.file.name} again
          </Button>
        )}
        {!failure && (
          <Button isIdle={text.trim() === ""} onClick={() => openText(text, forAnother)}>
            Open the text
          </Button>
        )}
      </div>
    </Dialog>
  );
}
