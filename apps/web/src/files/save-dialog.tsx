import { EXTENSIONS, type Notice, type OutputFormat } from "@bearings/formats";
import { saveText as text } from "@bearings/messages/export-dialogs";
import { pageText } from "@bearings/messages/page";
import { progressText } from "@bearings/messages/progress";
import { wordError, wordFact } from "@bearings/messages/refusals";
import { hasTextForm } from "@bearings/render-ascii";
import { type ReactNode, useState } from "react";
import type { Shown } from "../state/current.ts";
import { inform } from "../state/notices.ts";
import { useSolving } from "../state/solving.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox, Select } from "../ui/fields.tsx";
import { ProgressBar } from "../ui/status.tsx";
import { inWorker } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import { useJob } from "../worker/use-job.ts";
import type { WriteRequest } from "../worker/write.ts";
import { Dialog, Problem, type Task, useTask } from "./dialog.tsx";
import { download, fileNameOf } from "./download.ts";
import { Losses } from "./losses.tsx";
import { type PageChoices, PageFields } from "./page-fields.tsx";
import { useAnimation } from "./use-animation.ts";

type Format = WriteRequest["format"] | "gif";

/** The first is the default, since it alone opens again whatever the maze. */
const FORMATS: Readonly<Record<Format, { needsRows?: boolean; isPicture?: boolean }>> = {
  json: {},
  svg: { isPicture: true },
  pdf: { isPicture: true },
  png: { isPicture: true },
  gif: {},
  text: { needsRows: true, isPicture: true },
  matrix: { needsRows: true },
  csv: { needsRows: true },
  c: { needsRows: true },
  movingai: { needsRows: true },
};

/** A PNG made from the SVG is at least this long, so that it prints sharply. */
const LEAST_PNG_SIDE = 2000;

export default function SaveDialog({ maze, recipe, source }: Shown): ReactNode {
  const [format, setFormat] = useState<Format>("json");
  const [isSolved, setSolved] = useState(false);
  const [page, setPage] = useState<PageChoices>({ paper: "a4" });
  const { diagonals } = useSolving(maze);
  const { run, problem } = useTask(progressText.saving());
  const animation = useAnimation({ maze, recipe });
  const hasRows = hasTextForm(maze.shape);
  const { isPicture } = FORMATS[format];
  // Tiles and squares get the PNG that Bearings can open again. The other shapes have none, and get their drawing.
  const written = format === "png" && !hasRows ? "svg" : format;
  const route = isSolved && isPicture ? diagonals : undefined;

  const isDrawing = written === "svg" || written === "pdf";

  const [outlook, setOutlook] = useState<{ notices?: readonly Notice[]; refusal?: unknown }>({});
  useJob(
    text.checkFailed(),
    async ({ signal }) => {
      setOutlook({});
      if (written === "gif") return;
      await inWorker(signal, (jobs) => jobs.foresee(sendable(maze), { format: written, route, diagonals })).then(
        (notices) => setOutlook({ notices }),
        (refusal) => signal.aborted || setOutlook({ refusal }),
      );
    },
    [maze, written, route, diagonals],
  );
  const losses = [...(isDrawing ? [text.onlyPicture()] : []), ...(outlook.notices ?? []).map(wordFact)];

  const save: Task = async (signal, report) => {
    if (written === "gif") return animation.save(signal, report);
    const request = { ...page, format: written, route, diagonals, source };
    const { blob, notices } = await inWorker(signal, (jobs) => jobs.write(sendable(maze), request));
    const name = `${fileNameOf(maze)}${route ? "-solved" : ""}.${EXTENSIONS[format as OutputFormat] ?? format}`;
    download(written === format ? blob : await pngOf(blob), name);
    // A quick hand may have been ahead of the warning.
    if (outlook.notices !== undefined) return;
    for (const notice of notices) inform(pageText.failure({ what: name, cause: wordFact(notice) }));
  };

  const choices = (Object.keys(FORMATS) as Format[]).map((value) => ({
    value,
    label: text[value](),
    isDisabled: FORMATS[value].needsRows && !hasRows,
  }));
  return (
    <Dialog title={text.title()}>
      <Select label={text.format()} value={format} choices={choices} onChange={setFormat} />
      {format === "gif" && <p className="hint">{animation.about}</p>}
      <Losses sentences={losses} />
      {isDrawing && <PageFields value={page} onChange={setPage} isPdf={written === "pdf"} />}
      <Problem message={outlook.refusal === undefined ? problem : wordError(outlook.refusal)} />
      <ProgressBar />
      <div className="dialog-actions">
        {isPicture && <Checkbox label={text.drawSolution()} value={isSolved} onChange={setSolved} />}
        <Button icon="save" isPrimary isIdle={outlook.refusal !== undefined} onClick={() => run(save)}>
          {text.download()}
        </Button>
      </div>
    </Dialog>
  );
}

async function pngOf(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.max(LEAST_PNG_SIDE / Math.max(image.width, image.height), 1);
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}
