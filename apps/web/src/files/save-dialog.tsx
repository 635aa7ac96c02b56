import { EXTENSIONS, type OutputFormat } from "@bearings/formats";
import { wordFact } from "@bearings/messages/refusals";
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
import type { WriteRequest } from "../worker/write.ts";
import { Dialog, Problem, useTask } from "./dialog.tsx";
import { download, fileNameOf } from "./download.ts";
import { type PageChoices, PageFields } from "./page-fields.tsx";

type Format = WriteRequest["format"];

const FORMATS: Readonly<Record<Format, { label: string; needsRows?: boolean; isPicture?: boolean }>> = {
  svg: { label: "SVG drawing", isPicture: true },
  pdf: { label: "PDF page", isPicture: true },
  png: { label: "PNG image", isPicture: true },
  json: { label: "Bearings file, which keeps everything" },
  text: { label: "Text picture", needsRows: true, isPicture: true },
  matrix: { label: "JSON matrix of 0 and 1", needsRows: true },
  csv: { label: "CSV", needsRows: true },
  c: { label: "Array for a C program", needsRows: true },
  movingai: { label: "Moving AI map", needsRows: true },
};

/** A PNG made from the SVG is at least this long, so that it prints sharply. */
const LEAST_PNG_SIDE = 2000;

export default function SaveDialog({ maze, source }: Shown): ReactNode {
  const [format, setFormat] = useState<Format>("svg");
  const [isSolved, setSolved] = useState(false);
  const [page, setPage] = useState<PageChoices>({ paper: "a4" });
  const { diagonals } = useSolving(maze);
  const { run, problem } = useTask("Saving");
  const hasRows = hasTextForm(maze.shape);
  const { isPicture } = FORMATS[format];
  // Tiles and squares get the PNG that Bearings can open again. The other shapes have none, and get their drawing.
  const written = format === "png" && !hasRows ? "svg" : format;
  const route = isSolved && isPicture ? diagonals : undefined;

  const save = async (signal: AbortSignal): Promise<void> => {
    const request = { ...page, format: written, route, source };
    const { blob, notices } = await inWorker(signal, (jobs) => jobs.write(sendable(maze), request));
    const name = `${fileNameOf(maze)}${route ? "-solved" : ""}.${EXTENSIONS[format as OutputFormat] ?? format}`;
    download(written === format ? blob : await pngOf(blob), name);
    for (const notice of notices) inform(`${name}: ${wordFact(notice)}`);
  };

  const choices = Object.entries(FORMATS).map(([value, { label, needsRows }]) => ({
    value: value as Format,
    label,
    isDisabled: needsRows && !hasRows,
  }));
  return (
    <Dialog title="Save this maze">
      <Select label="Format" value={format} choices={choices} onChange={setFormat} />
      {(written === "svg" || written === "pdf") && (
        <PageFields value={page} onChange={setPage} isPdf={written === "pdf"} />
      )}
      <Problem message={problem} />
      <ProgressBar />
      <div className="dialog-actions">
        {isPicture && <Checkbox label="Draw the solution" value={isSolved} onChange={setSolved} />}
        <Button icon="save" isPrimary onClick={() => run(save)}>
          Download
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
