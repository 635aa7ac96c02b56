import { editorText } from "@bearings/messages/editor";
import { sandboxText as text } from "@bearings/messages/sandbox";
import type { Drawing } from "@bearings/view-models/edit";
import { OVERLAYS, obstacleToSandbox, SANDBOX_SIDE } from "@bearings/view-models/sandbox";
import { type ReactNode, useLayoutEffect, useMemo, useState } from "react";
import { Camera } from "../canvas/camera.ts";
import { EndMarkers } from "../canvas/marker.tsx";
import { MazeView } from "../canvas/maze-view.tsx";
import { usePalette } from "../canvas/palette.ts";
import { ZoomButtons } from "../canvas/zoom-buttons.tsx";
import { describeTile, useUndoKeys } from "../edit/editing.tsx";
import type { Shown } from "../state/current.ts";
import { drawings } from "../state/drawings.ts";
import { useChanges } from "../state/store.ts";
import { Segmented } from "../ui/fields.tsx";
import { CrowdBar, ToolBar } from "./bars.tsx";
import { Figures } from "./figures.tsx";
import { useCrowd, useFindings } from "./jobs.ts";
import { SceneButtons } from "./panel.tsx";
import { SandboxPicture } from "./picture.ts";
import { changeSandbox, tools, useSettings } from "./state.ts";

/** A game's map to draw on, with a route, an overlay and a crowd that follow every stroke. */
export default function Sandbox({ maze }: Shown): ReactNode {
  useChanges(drawings);
  const obstacle = obstacleToSandbox(maze);
  if (obstacle === undefined) return <Stage drawing={drawings.current as Drawing} />;
  return (
    <div className="nothing">
      <p>{text[obstacle]({ side: SANDBOX_SIDE })}</p>
      <SceneButtons />
    </div>
  );
}

function Stage({ drawing }: { readonly drawing: Drawing }): ReactNode {
  const { editor } = drawing;
  const { maze } = editor;
  const settings = useSettings(maze);
  const picture = useMemo(() => new SandboxPicture(drawing), [drawing]);
  const [camera] = useState(() => new Camera());
  const palette = usePalette();
  const scene = useMemo(() => picture.sceneIn(palette), [picture, palette]);
  const player = useCrowd(drawing, settings);
  useChanges(picture);
  useChanges(tools);
  useFindings(picture, settings);
  useUndoKeys();
  useLayoutEffect(() => picture.damage.everywhere(), [picture, drawing.revision]);

  const { doors } = drawing.rules;
  const describe = (tile: number): string =>
    doors.includes(tile) ? text.onDoor({ isOpen: editor.board.isFloor(tile) }) : describeTile(editor, tile);
  return (
    <>
      <div className="toolbar">
        <Segmented
          label={text.overlay()}
          value={settings.overlay}
          choices={OVERLAYS.map((value) => ({ value, label: text[value]() }))}
          onChange={(overlay) => changeSandbox({ overlay })}
        />
        <ZoomButtons camera={camera} />
      </div>
      <MazeView {...{ scene, camera, describe }} label={editorText.label()} onPress={(at) => tools.press(at)}>
        <Figures
          {...{ camera, palette, player, doors }}
          board={editor.board}
          linkFrom={tools.linkFrom}
          body={settings.body}
          lines={picture.findings?.lines ?? []}
        />
        {/* The ends lie over the units, so that they can be found and dragged in a gathering. */}
        <EndMarkers maze={maze} />
      </MazeView>
      <div className="deck">
        <ToolBar />
        <CrowdBar {...{ player, settings }} />
        <div className="explanation">
          <p className="findings" aria-live="polite">
            {describeFindings(picture)}
          </p>
          <p className="hint">{text[`${tools.tool}Hint`]()}</p>
        </div>
      </div>
    </>
  );
}

function describeFindings({ findings, overlay }: SandboxPicture): string {
  if (findings === undefined) return editorText.solving();
  const { status, route, lines, count } = findings;
  const cost = Number(findings.cost.toFixed(2));
  const bends = lines.reduce((sum, line) => sum + Math.max(line.length - 2, 0), 0);
  const found = lines.length > 0 ? text.line({ bends, cost }) : text.route({ moves: route.length - 1, cost });
  const first = status === "found" ? found : text.noRoute({ status });
  if (overlay === "none") return first;
  return text.both({ first, second: count === undefined ? text.nothingToCut() : text[`${overlay}Count`]({ count }) });
}
