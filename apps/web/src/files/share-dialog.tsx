import type { Maze } from "@bearings/core";
import { writeLink } from "@bearings/formats";
import { type Charset, hasTextForm } from "@bearings/render-ascii";
import type { Remote } from "comlink";
import { type ReactNode, type RefObject, useId, useRef, useState } from "react";
import { currentLink } from "../state/address.ts";
import type { Shown } from "../state/current.ts";
import { useSolving } from "../state/solving.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox, Segmented } from "../ui/fields.tsx";
import type { Jobs } from "../worker/jobs.ts";
import { inWorker } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import { useJob } from "../worker/use-job.ts";
import { Dialog } from "./dialog.tsx";

const CHARSETS = [
  { value: "utf8", label: "UTF-8" },
  { value: "ascii", label: "ASCII" },
] as const;

/** Laying out more text than this would hold up the page. */
const LARGEST_AS_TEXT = 250_000;
const COPIED_MILLISECONDS = 2000;

export default function ShareDialog({ maze }: Shown): ReactNode {
  const [address, setAddress] = useState<string | null>("");
  useJob(
    "The link could not be made",
    async ({ signal }) => {
      const link = await currentLink(signal);
      setAddress((link.code ?? link.maze) ? new URL(`#${writeLink(link)}`, location.href).href : null);
    },
    [maze],
  );
  const textProblem = !hasTextForm(maze.shape)
    ? `A ${maze.shape} maze has no text form. Save it as SVG, PDF, PNG or a Bearings file.`
    : maze.width * maze.height > LARGEST_AS_TEXT &&
      "This maze is too large to show as text. Save it as a text picture.";
  return (
    <Dialog title="Share this maze">
      {address === null ? (
        <p>This maze is too large for a link. Save it as a Bearings file, and share that.</p>
      ) : (
        <CopyRow name="link" label="Link" text={address} />
      )}
      {maze.code && <CopyRow name="code" label="Code, for the command line or paper" text={maze.code} />}
      {textProblem ? <p className="hint">{textProblem}</p> : <TextView maze={maze} />}
    </Dialog>
  );
}

function CopyRow({ name, label, text }: { name: string; label: string; text: string }): ReactNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  return (
    <div className="copy-row">
      <div className="field">
        <label htmlFor={id}>{label}</label>
        <input ref={field} id={id} type="text" readOnly value={text} onFocus={({ target }) => target.select()} />
      </div>
      <CopyButton name={name} field={field} />
    </div>
  );
}

function TextView({ maze }: { maze: Maze }): ReactNode {
  const [charset, setCharset] = useState<Charset>("utf8");
  const [isSolved, setSolved] = useState(false);
  const [text, setText] = useState("");
  const field = useRef<HTMLTextAreaElement>(null);
  const { diagonals } = useSolving(maze);
  const route = isSolved ? diagonals : undefined;
  useJob(
    "The text could not be drawn",
    async ({ signal }) => {
      const draw = async (jobs: Remote<Jobs>): Promise<string> =>
        (await jobs.write(sendable(maze), { format: "text", charset, route })).blob.text();
      setText(await inWorker(signal, draw));
    },
    [maze, charset, route],
  );
  return (
    <>
      <textarea ref={field} className="text-view" rows={20} aria-label="The maze as text" readOnly value={text} />
      <div className="dialog-actions">
        <Segmented label="Characters" value={charset} choices={CHARSETS} onChange={setCharset} />
        <Checkbox label="Solution" value={isSolved} onChange={setSolved} />
        <CopyButton name="text" field={field} />
      </div>
    </>
  );
}

/** Where the browser keeps the clipboard closed, as on a plain-HTTP host, it selects the text for the user to copy. */
function CopyButton({
  name,
  field,
}: {
  name: string;
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
}): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(field.current?.value ?? "");
      setOutcome("Copied");
    } catch {
      field.current?.select();
      setOutcome("Press Ctrl+C");
    }
    setTimeout(() => setOutcome(undefined), COPIED_MILLISECONDS);
  };
  return (
    <Button icon="copy" onClick={copy}>
      {outcome ?? `Copy ${name}`}
    </Button>
  );
}
