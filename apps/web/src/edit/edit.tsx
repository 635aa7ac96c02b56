import type { Point } from "@bearings/core";
import { type Brush, KEY_LETTERS, keysOn, type MazeEditor } from "@bearings/core/internal/maze";
import { editorText } from "@bearings/messages/editor";
import { learnText } from "@bearings/messages/learn";
import { type Drawing, doorBrush, keyBrush, signBrush, stairsBrush } from "@bearings/view-models/edit";
import { type ReactNode, useMemo, useState } from "react";
import { Camera } from "../canvas/camera.ts";
import type { Drag } from "../canvas/gestures.ts";
import { EndMarkers } from "../canvas/marker.tsx";
import { MazeView } from "../canvas/maze-view.tsx";
import { usePalette } from "../canvas/palette.ts";
import { ZoomButtons } from "../canvas/zoom-buttons.tsx";
import { drawings } from "../state/drawings.ts";
import { showEmptyMap } from "../state/playground.ts";
import { useSolving } from "../state/solving.ts";
import { useChanges, useStore } from "../state/store.ts";
import { Button } from "../ui/button.tsx";
import { Segmented, Select } from "../ui/fields.tsx";
import { describeOutcome } from "../watch/explanation.tsx";
import { layers, type MeasuredHeat, searchScene, useHeat } from "../watch/layers.ts";
import { Legend } from "../watch/legend.tsx";
import { inWorker } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import { useJob } from "../worker/use-job.ts";
import { type DrawingPicture, pictureOf } from "./drawing-picture.ts";
import { CostField, describeTile, UndoButtons, useUndoKeys } from "./editing.tsx";

const TOOLS = ["wall", "erase", "terrain", "key", "door", "stairs", "pan"] as const;
type Tool = (typeof TOOLS)[number];

/** A door needs a key, and stairs need floors. */
const suits = (tool: Tool, { board }: MazeEditor): boolean =>
  tool === "door" ? board.hasKeys : tool !== "stairs" || board.floors !== null;

function brushFor(tool: Tool, editor: MazeEditor, cost: number, key: number): Brush | undefined {
  if (tool === "key" || tool === "door") return (tool === "key" ? keyBrush : doorBrush)(editor, key);
  if (tool === "stairs") return stairsBrush(editor);
  return tool === "pan" ? undefined : { kind: tool, cost };
}

/** Draw on the maze, and the route follows. */
export default function Edit(): ReactNode {
  useChanges(drawings);
  const picture = pictureOf(drawings.current as Drawing);
  useChanges(picture);
  const { editor } = picture.drawing;
  const { outcome } = picture;
  const [chosenTool, setTool] = useState<Tool>("wall");
  const tool = suits(chosenTool, editor) ? chosenTool : chosenTool === "door" ? "key" : "wall";
  const [chosenKey, setKey] = useState(0);
  const keys =
    tool === "door" ? keysOn(editor.board).map(({ index }) => index) : [...KEY_LETTERS].map((_, index) => index);
  const key = keys.includes(chosenKey) ? chosenKey : keys[0];
  const [cost, setCost] = useState(5);
  const [camera] = useState(() => new Camera());
  const heat = useLiveSearch(picture);
  const shown = useStore(layers);
  const palette = usePalette();
  const scene = useMemo(() => searchScene(picture, shown, heat, palette), [picture, shown, heat, palette]);

  useUndoKeys();

  const press = (at: Point): Drag | undefined => {
    const grabbed = editor.endAt(editor.board.grid.locate(at)) ?? signBrush(editor, at, tool === "erase");
    const brush = grabbed ?? brushFor(tool, editor, cost, key);
    return brush && drawings.beginStroke(brush, at);
  };

  const describe = (position: number): string => describeTile(editor, position);

  return (
    <>
      <div className="toolbar">
        <Legend heat={heat} />
        <ZoomButtons camera={camera} />
      </div>
      <MazeView scene={scene} camera={camera} label={editorText.label()} describe={describe} onPress={press}>
        <EndMarkers maze={picture.maze} />
      </MazeView>
      <div className="deck">
        <div className="tools">
          <Segmented
            label={editorText.tool()}
            value={tool}
            choices={TOOLS.map((value) => ({
              value,
              label: editorText[value](),
              icon: value,
              isDisabled: !suits(value, editor),
            }))}
            onChange={setTool}
          />
          {tool === "terrain" && <CostField value={cost} onChange={setCost} />}
          {(tool === "key" || tool === "door") && (
            <Select
              label={editorText.letter()}
              value={key}
              choices={keys.map((value) => ({ value, label: editorText.keyNamed({ letter: KEY_LETTERS[value] }) }))}
              onChange={setKey}
            />
          )}
          <div className="row">
            <UndoButtons />
            <Button onClick={showEmptyMap}>{editorText.emptyMap()}</Button>
          </div>
        </div>
        <div className="explanation">
          <div className="step">
            <p aria-live="polite">{outcome ? describeOutcome(outcome) : editorText.solving()}</p>
            {outcome && <span className="count">{learnText.visitedCount({ count: outcome.visited })}</span>}
          </div>
          <p className="hint">
            {tool === "key" || tool === "door" || tool === "stairs" ? editorText[`${tool}Hint`]() : editorText.hint()}
            <span className="for-keyboard"> {editorText.keyboardHint()}</span>
          </p>
        </div>
      </div>
    </>
  );
}

/** Solves the drawing again after every change, and gives its distances if that layer is on. */
function useLiveSearch(picture: DrawingPicture): MeasuredHeat | undefined {
  const { maze } = picture;
  const { revision } = picture.drawing;
  const { solver, diagonals } = useSolving(maze);
  useJob(
    editorText.searchFailed(),
    async ({ signal }: AbortController) => {
      const { outcome, marks } = await inWorker(signal, (jobs) =>
        jobs.searchAtOnce(sendable(picture.maze), solver, diagonals),
      );
      picture.showSearch(outcome, marks);
    },
    [picture, revision, solver, diagonals],
  );
  return useHeat(maze, diagonals, revision);
}
