import type { Maze } from "@bearings/core";
import { sandboxText as text } from "@bearings/messages/sandbox";
import type { SandboxSettings } from "@bearings/view-models/sandbox";
import { type ReactNode, useRef, useState } from "react";
import { Dialog } from "../files/dialog.tsx";
import { CopyButton } from "../files/share-dialog.tsx";
import { inWorker } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import { useJob } from "../worker/use-job.ts";

interface Props {
  readonly maze: Maze;
  readonly settings: SandboxSettings;
  readonly onClose: () => void;
}

export default function CodeDialog({ maze, settings, onClose }: Props): ReactNode {
  const [code, setCode] = useState("");
  const field = useRef<HTMLTextAreaElement>(null);
  useJob(
    text.failed(),
    async ({ signal }) => setCode(await inWorker(signal, (jobs) => jobs.sandboxCode(sendable(maze), settings))),
    [maze, settings],
  );
  return (
    <Dialog title={text.copyAsCode()} onClose={onClose}>
      <textarea ref={field} className="text-view" rows={24} aria-label={text.code()} readOnly value={code} />
      <div className="dialog-actions">
        <CopyButton label={text.copy()} field={field} />
      </div>
    </Dialog>
  );
}
