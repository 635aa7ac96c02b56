import type { Point } from "@bearings/core";
import type { Brush } from "@bearings/core/internal/maze";
import { number } from "@bearings/core/internal/run";
import { type ReactNode, useMemo, useState } from "react";
import { Camera } from "../canvas/camera.ts";
import type { Drag } from "../canvas/gestures.ts";
import { EndMarkers } from "../canvas/marker.tsx";
import { MazeView } from "../canvas/maze-view.tsx";
import { usePalette } from "../canvas/palette.ts";
import { ZoomButtons } from "../canvas/zoom-buttons.tsx";
import type { Shown } from "../state/current.ts";
import { showEmptyMap } from "../state/playground.ts";
import { useSolving } from "../state/solving.ts";
import { useChanges, useStore } from "../state/store.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Segmented, Select } from "../ui/fields.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { titleOf } from "../ui/words.ts";
import { describeOutcome } from "../watch/explanation.tsx";
import { layers, type MeasuredHeat, searchScene, useHeat } from "../watch/layers.ts";
import { Legend } from "../watch/legend.tsx";
import { inWorker } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import { useJob } from "../worker/use-job.ts";
import { type Draft, draftOf } from "./draft.ts";

const TOOLS = (["wall", "erase", "terrain", "pan"] as const).map((tool) => ({
  value: tool,
  label: titleOf(tool),
  icon: tool,
}));
const COSTS = [2, 3, 5, 9].map((value) => ({ value, label: `Cost ${value}` }));

/** Draw on the maze, and the route follows. */
export default function Edit({ maze }: Shown): ReactNode {
  const draft = useMemo(() => draftOf(maze), [maze]);
  useChanges(draft);
  const { editor, outcome } = draft;
  const [tool, setTool] = useState<(typeof TOOLS)[number]["value"]>("wall");
  const [cost, setCost] = useState(5);
  const [camera] = useState(() => new Camera());
  const heat = useLiveSearch(draft);
  const shown = useStore(layers);
  const palette = usePalette();
  const scene = useMemo(() => searchScene(draft, shown, heat, palette), [draft, shown, heat, palette]);

  useKeys(({ key, ctrlKey, metaKey, shiftKey }) => {
    if (!(ctrlKey || metaKey) || !/^[yz]$/i.test(key)) return false;
    draft.retrace(key === "y" || shiftKey ? "redo" : "undo");
    return true;
  });

  const press = (at: Point): Drag | undefined => {
    const chosen: Brush | undefined = tool === "pan" ? undefined : { kind: tool, cost };
    const brush = editor.endAt(editor.board.grid.locate(at)) ?? chosen;
    return brush && draft.beginStroke(brush, at);
  };

  const describe = (position: number): string => {
    if (!editor.board.isFloor(position)) return "wall";
    const end = editor.endAt(position);
    return end ? `${end.kind}: drag to move` : `cost ${number(editor.board.costOf(position))}`;
  };

  return (
    <>
      <div className="toolbar">
        <Legend heat={heat} />
        <ZoomButtons camera={camera} />
      </div>
      <MazeView
        scene={scene}
        camera={camera}
        label="Map editor. Arrow keys move the cursor, Space applies the tool, and Shift with an arrow key drags."
        describe={describe}
        onPress={press}
      >
        <EndMarkers maze={draft.maze} />
      </MazeView>
      <div className="deck">
        <div className="tools">
          <Segmented label="Tool" value={tool} choices={TOOLS} onChange={setTool} />
          {tool === "terrain" && <Select label="Cost of entering" value={cost} choices={COSTS} onChange={setCost} />}
          <div className="row">
            <IconButton icon="undo" label="Undo" isIdle={!editor.canUndo} onClick={() => draft.retrace("undo")} />
            <IconButton icon="redo" label="Redo" isIdle={!editor.canRedo} onClick={() => draft.retrace("redo")} />
            <Button onClick={showEmptyMap}>Empty map</Button>
          </div>
        </div>
        <div className="explanation">
          <div className="step">
            <p aria-live="polite">{outcome ? describeOutcome(outcome) : "Solving…"}</p>
            {outcome && <span className="count">{number(outcome.visited)} visited</span>}
          </div>
          <p className="hint">
            Drag on the map to draw, and drag the start or the goal to move it.
            <span className="for-keyboard"> By keyboard: arrows move, Space draws, Shift with an arrow drags.</span>
          </p>
        </div>
      </div>
    </>
  );
}

/** Solves the draft again after every change, and gives its distances if that layer is on. */
function useLiveSearch(draft: Draft): MeasuredHeat | undefined {
  const { maze, revision } = draft;
  const { solver, diagonals } = useSolving(maze);
  useJob(
    "The search failed",
    async ({ signal }: AbortController) => {
      const { outcome, marks } = await inWorker(signal, (jobs) =>
        jobs.searchAtOnce(sendable(draft.maze), solver, diagonals),
      );
      draft.showSearch(outcome, marks);
    },
    [draft, revision, solver, diagonals],
  );
  return useHeat(maze, diagonals, revision);
}
