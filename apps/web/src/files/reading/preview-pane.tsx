import type { Point } from "@bearings/core";
import type { ReadOptions } from "@bearings/formats";
import { legendText } from "@bearings/messages/legend";
import { openDialogText } from "@bearings/messages/open-dialog";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../../ui/button.tsx";
import { Checkbox, Segmented } from "../../ui/fields.tsx";
import type { Preview } from "../../worker/preview.ts";
import { type Correcting, LegendList, toggle } from "./legend-list.tsx";
import { PreviewView } from "./preview-view.tsx";
import type { Previewing } from "./use-preview.ts";

type Tool = "role" | "start" | "goal" | "floor" | "crop";

const MOST_ZOOM = 8;

interface Props extends Previewing, Omit<Correcting, "preview"> {
  readonly preview: Preview;
}

/** The live preview with its tools, and the legend beside it. */
export function PreviewPane({ preview, picture, ask, isBusy, options, setOptions }: Props): ReactNode {
  const { overlays, format, endSources, moves, doubt } = preview;
  const [showsWalls, setShowsWalls] = useState(false);
  const face = picture && overlays.picture && !showsWalls ? "picture" : "walls";
  const tools: readonly Tool[] =
    face === "picture"
      ? ["start", "goal", "floor", "crop"]
      : format === "drawing"
        ? ["start", "goal"]
        : ["role", "start", "goal"];
  const [chosenTool, setTool] = useState<Tool>();
  const tool = tools.find((each) => each === chosenTool) ?? tools[0];
  const [zoom, setZoom] = useState(1);
  const overlay = overlays[face];
  const correcting = { preview, options, setOptions };
  const change = (changes: ReadOptions): void => setOptions((last) => ({ ...last, ...changes }));

  const tap = async (point: Point): Promise<void> => {
    if (tool === "start" || tool === "goal") setTool(tool === "start" ? "goal" : "start");
    const probe = await ask?.((previewer) => previewer.probe(face, point));
    if (probe === undefined) return;
    if (tool === "start") change({ from: probe.place });
    else if (tool === "goal") change({ to: [probe.place] });
    else if (tool === "floor") change({ floor: probe.colour, wall: undefined });
    else if (probe.entry !== -1) toggle(correcting, preview.legend[probe.entry]);
  };
  const state = (): string => {
    if (isBusy) return openDialogText.searching();
    const hasEnds = endSources.start !== "unknown" && endSources.goal !== "unknown";
    const result =
      doubt || !hasEnds ? [] : [moves === undefined ? openDialogText.noRoute() : openDialogText.found({ moves })];
    return [...result, openDialogText.howToUse({ tool })].join(" ");
  };

  return (
    <div className="reading">
      <div className="reading-preview">
        {overlay && (
          <>
            <div className="preview-tools">
              <Segmented
                label={openDialogText.tools()}
                value={tool}
                choices={tools.map((value) => ({ value, label: openDialogText.tool({ tool: value }) }))}
                onChange={setTool}
              />
              <div className="preview-zoom">
                <IconButton
                  icon="minus"
                  label={openDialogText.zoomOut()}
                  isIdle={zoom === 1}
                  onClick={() => setZoom(zoom / 2)}
                />
                <IconButton
                  icon="plus"
                  label={openDialogText.zoomIn()}
                  isIdle={zoom === MOST_ZOOM}
                  onClick={() => setZoom(zoom * 2)}
                />
              </div>
            </div>
            <PreviewView
              {...{ preview, overlay, zoom }}
              picture={face === "picture" ? picture : undefined}
              crop={options.crop}
              onTap={(point) => void tap(point)}
              // The ends were positions in the grid of the old crop, so they are cleared.
              onCrop={tool === "crop" ? (crop) => change({ crop, from: undefined, to: undefined }) : undefined}
            />
            <p role="status">{state()}</p>
          </>
        )}
        {picture && (
          <div className="preview-tools">
            <Checkbox label={openDialogText.showWalls()} value={showsWalls} onChange={setShowsWalls} />
            {options.crop && (
              <Button onClick={() => change({ crop: undefined, from: undefined, to: undefined })}>
                {openDialogText.uncrop()}
              </Button>
            )}
          </div>
        )}
      </div>
      <section className="reading-legend" aria-label={openDialogText.legend()}>
        <h3>
          {legendText.heading({
            format: legendText[format](),
            size: `${preview.width} × ${preview.height}`,
            unit: format === "drawing" ? "pixels" : preview.shape,
          })}
        </h3>
        <LegendList {...correcting} />
      </section>
    </div>
  );
}
