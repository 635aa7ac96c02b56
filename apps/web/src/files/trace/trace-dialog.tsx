import type { Point } from "@bearings/core";
import { type Place, placeOfText, textOfPoint } from "@bearings/formats";
import { progressText } from "@bearings/messages/progress";
import { wordError, wordFact } from "@bearings/messages/refusals";
import { traceText } from "@bearings/messages/trace-dialog";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../../ui/button.tsx";
import { Segmented, TextField } from "../../ui/fields.tsx";
import { inWorker } from "../../worker/pool.ts";
import { Dialog, Problem, useTask } from "../dialog.tsx";
import type { PictureToTrace } from "../dialogs.ts";
import { download } from "../download.ts";
import { openFile } from "../open.ts";
import { TracedPicture } from "./traced-picture.tsx";
import { type Ends, useTracing } from "./use-tracing.ts";
import "./trace.css";

const MOST_ZOOM = 8;

const pointIn = (place: Place | undefined): Point | undefined => (typeof place === "string" ? undefined : place);

/** A photograph or a drawing, on which two taps place the ends. */
export default function TraceDialog({ source, hasGrid }: PictureToTrace): ReactNode {
  const { file, options } = source;
  const [ends, setEnds] = useState<Ends>({ start: pointIn(options.from), goal: pointIn([options.to].flat()[0]) });
  const [next, setNext] = useState<keyof Ends>(ends.start && !ends.goal ? "goal" : "start");
  const [zoom, setZoom] = useState(1);
  const { opened, progress, route, isSearching, error } = useTracing(source, ends);
  const saving = useTask(progressText.saving());
  const { start, goal } = route ?? ends;
  const isFound = route !== undefined && route.path.length > 0;

  const place = (end: keyof Ends, point: Point): void => setEnds({ start, goal, [end]: point });
  const tap = (point: Point): void => {
    place(next, point);
    setNext(next === "start" ? "goal" : "start");
  };
  const field = (end: keyof Ends, at: Point | undefined): ReactNode => (
    <TextField
      label={traceText[`${end}Pixel`]()}
      placeholder="x,y"
      value={at ? textOfPoint(at) : ""}
      onChange={(typed) => {
        const point = pointIn(placeOfText(typed));
        if (point !== undefined) place(end, point);
      }}
    />
  );
  const save = (from: Point, to: Point): void =>
    saving.run(async (signal) => {
      const blob = await inWorker(signal, (jobs) => jobs.writeTraced(source, from, to));
      download(blob, `${file.name.replace(/\.\w+$/, "")}-solved.png`);
    });
  const state = (): string => {
    if (isSearching) return traceText.searching();
    if (route !== undefined) return isFound ? traceText.found({ next }) : traceText.noRoute({ next });
    return next === "start" ? traceText.tapStart() : traceText.tapGoal();
  };

  return (
    <Dialog title={traceText.title({ name: file.name })}>
      {opened === undefined && error === undefined && (
        <div className="trace-reading">
          <b>{progressText.reading()}</b>
          <progress aria-label={progressText.reading()} value={progress || undefined} />
        </div>
      )}
      {opened && (
        <>
          <div className="trace-tools">
            <Segmented
              label={traceText.next()}
              value={next}
              choices={(["start", "goal"] as const).map((value) => ({ value, label: traceText[value]() }))}
              onChange={setNext}
            />
            <IconButton
              icon="minus"
              label={traceText.zoomOut()}
              isIdle={zoom === 1}
              onClick={() => setZoom(zoom / 2)}
            />
            <IconButton
              icon="plus"
              label={traceText.zoomIn()}
              isIdle={zoom === MOST_ZOOM}
              onClick={() => setZoom(zoom * 2)}
            />
          </div>
          <TracedPicture {...opened} start={start} goal={goal} path={route?.path ?? []} zoom={zoom} onTap={tap} />
          <div className="trace-state" role="status">
            <p>{state()}</p>
            {route?.notices.map((notice) => (
              <p key={notice.reason} className="hint">
                {wordFact(notice)}
              </p>
            ))}
          </div>
          <details>
            <summary>{traceText.typed()}</summary>
            <div className="fields">
              {field("start", start)}
              {field("goal", goal)}
            </div>
          </details>
        </>
      )}
      <Problem message={error === undefined ? saving.problem : wordError(error)} />
      <div className="dialog-actions">
        {hasGrid && (
          <Button onClick={() => openFile({ ...source, options: { ...options, inputFormat: "png" } })}>
            {traceText.asGrid()}
          </Button>
        )}
        <Button
          icon="save"
          isPrimary
          isIdle={!isFound || saving.isRunning}
          onClick={() => route && save(route.start, route.goal)}
        >
          {saving.isRunning ? progressText.saving() : traceText.download()}
        </Button>
      </div>
    </Dialog>
  );
}
