import { FORMATS, type FormatTraits, type Notice } from "@bearings/formats";
import { saveText as text } from "@bearings/messages/export-dialogs";
import { pageText } from "@bearings/messages/page";
import { progressText } from "@bearings/messages/progress";
import { wordError, wordFact } from "@bearings/messages/refusals";
import { hasTextForm } from "@bearings/render-ascii";
import { writeRules } from "@bearings/view-models/edit";
import { type ReactNode, useState } from "react";
import { rules, type Shown } from "../state/current.ts";
import { inform } from "../state/notices.ts";
import { useSolving } from "../state/solving.ts";
import { useStore } from "../state/store.ts";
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
import { type PageChoices, PageFields, WallWidthField } from "./page-fields.tsx";
import { useAnimation } from "./use-animation.ts";

type Format = WriteRequest["format"] | "gif";

/** The first is the default, since it alone opens again whatever the maze. */
const OFFERED = ["json", "svg", "pdf", "png", "gif", "text", "matrix", "csv", "c", "movingai"] as const;

const traitsOf = (format: Format): FormatTraits =>
  format === "gif" ? { extension: "gif", shapes: "all", holds: [], takes: ["wallWidth"] } : FORMATS[format];

export default function SaveDialog({ maze, recipe, source }: Shown): ReactNode {
  const [format, setFormat] = useState<Format>("json");
  const [isSolved, setSolved] = useState(false);
  const [page, setPage] = useState<PageChoices>({ paper: "a4" });
  const [chosenWidth, setWallWidth] = useState<number>();
  const { diagonals } = useSolving(maze);
  const { sandbox } = writeRules(maze, useStore(rules));
  const { run, problem } = useTask(progressText.saving());
  const animation = useAnimation({ maze, recipe }, chosenWidth);
  const { extension, holds, takes = [] } = traitsOf(format);
  const route = isSolved && holds.includes("route") ? diagonals : undefined;
  const hasLines = takes.includes("wallWidth") && maze.shape !== "blocks";
  const wallWidth = hasLines ? chosenWidth : undefined;

  const [outlook, setOutlook] = useState<{ notices?: readonly Notice[]; refusal?: unknown }>({});
  useJob(
    text.checkFailed(),
    async ({ signal }) => {
      setOutlook({});
      if (format === "gif") return;
      await inWorker(signal, (jobs) => jobs.foresee(sendable(maze), { format, route, diagonals })).then(
        (notices) => setOutlook({ notices }),
        (refusal) => signal.aborted || setOutlook({ refusal }),
      );
    },
    [maze, format, route, diagonals],
  );
  const losses = [
    ...(format === "pdf" ? [text.onlyPicture()] : []),
    ...(outlook.notices ?? []).map(wordFact),
    ...(sandbox !== undefined && format !== "json" && format !== "gif" ? [text.losesSandbox()] : []),
  ];

  const save: Task = async (signal, report) => {
    if (format === "gif") return animation.save(signal, report);
    const request = { ...page, format, route, diagonals, sandbox, source, wallWidth };
    const { blob, notices } = await inWorker(signal, (jobs) => jobs.write(sendable(maze), request));
    const name = `${fileNameOf(maze)}${route ? "-solved" : ""}.${extension}`;
    download(blob, name);
    // A quick hand may have been ahead of the warning.
    if (outlook.notices !== undefined) return;
    for (const notice of notices) inform(pageText.failure({ what: name, cause: wordFact(notice) }));
  };

  const choices = OFFERED.map((value) => ({
    value,
    label: text[value](),
    isDisabled: traitsOf(value).shapes !== "all" && !hasTextForm(maze.shape),
  }));
  return (
    <Dialog title={text.title()}>
      <Select label={text.format()} value={format} choices={choices} onChange={setFormat} />
      {format === "gif" && <p className="hint">{animation.about}</p>}
      <Losses sentences={losses} />
      {hasLines && <WallWidthField value={chosenWidth} onChange={setWallWidth} />}
      {takes.includes("title") && <PageFields value={page} onChange={setPage} isPdf={format === "pdf"} />}
      <Problem message={outlook.refusal === undefined ? problem : wordError(outlook.refusal)} />
      <ProgressBar />
      <div className="dialog-actions">
        {holds.includes("route") && <Checkbox label={text.drawSolution()} value={isSolved} onChange={setSolved} />}
        <Button icon="save" isPrimary isIdle={outlook.refusal !== undefined} onClick={() => run(save)}>
          {text.download()}
        </Button>
      </div>
    </Dialog>
  );
}
