import type { Maze } from "@bearings/core";
import { MAX_LINK_LENGTH, type Notice, writeLink } from "@bearings/formats";
import { shareText } from "@bearings/messages/export-dialogs";
import { termOf } from "@bearings/messages/facts/terms";
import { wordFact } from "@bearings/messages/refusals";
import { type Charset, hasTextForm } from "@bearings/render-ascii";
import { type ReactNode, type RefObject, useId, useRef, useState } from "react";
import { currentLink } from "../state/address.ts";
import { type Shown, view, watched } from "../state/current.ts";
import { useSolving } from "../state/solving.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox, Segmented } from "../ui/fields.tsx";
import { inWorker } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import { useJob } from "../worker/use-job.ts";
import { Dialog } from "./dialog.tsx";
import { Losses } from "./losses.tsx";

const CHARSETS = [
  { value: "utf8", label: "UTF-8" },
  { value: "ascii", label: "ASCII" },
] as const;

/** Laying out more text than this would hold up the page. */
const LARGEST_AS_TEXT = 250_000;
const COPIED_MILLISECONDS = 2000;

/** Where Learn or Race stands. Someone who has paused it part of the way probably means to share that step. */
function currentMoment(): { step: number; isPaused: boolean } {
  const { time = 0, isPlaying, isAtEnd } = watched.value ?? {};
  return { step: Math.floor(time), isPaused: time >= 1 && !isPlaying && !isAtEnd };
}

export default function ShareDialog({ maze, saved }: Shown): ReactNode {
  const [address, setAddress] = useState<string | null>("");
  const [moment] = useState(currentMoment);
  const [holdsStep, setHoldsStep] = useState(moment.isPaused);
  const [losesStep, setLosesStep] = useState(false);
  useJob(
    shareText.linkFailed(),
    async ({ signal }) => {
      const link = await currentLink(signal, holdsStep ? moment.step : undefined);
      setLosesStep(holdsStep && link.step === undefined);
      // The address only names the draft that is open. Another reader needs the code itself.
      const hasCode = link.mode === "code" && saved === undefined;
      const program = hasCode ? await (await import("../code/drafts.ts")).sharedForm(view.value.program) : undefined;
      const text = writeLink({ ...link, program });
      const isWhole = (link.code ?? link.maze) && (program || !hasCode) && text.length <= MAX_LINK_LENGTH;
      setAddress(isWhole ? new URL(`#${text}`, location.href).href : null);
    },
    [maze, holdsStep],
  );
  const textProblem = !hasTextForm(maze.shape)
    ? shareText.noTextForm({ shape: termOf(maze.shape) })
    : maze.width * maze.height > LARGEST_AS_TEXT && shareText.tooLargeForText();
  return (
    <Dialog title={shareText.title()}>
      {address === null ? (
        <p>{shareText.tooLargeForLink()}</p>
      ) : (
        <CopyRow action={shareText.copyLink()} label={shareText.link()} text={address} />
      )}
      {address !== null && moment.step > 0 && (
        <Checkbox label={shareText.atStep(moment)} value={holdsStep} onChange={setHoldsStep} />
      )}
      {losesStep && <p className="hint">{shareText.tooLargeForMaking()}</p>}
      {maze.code && <CopyRow action={shareText.copyCode()} label={shareText.code()} text={maze.code} />}
      {textProblem ? <p className="hint">{textProblem}</p> : <TextView maze={maze} />}
    </Dialog>
  );
}

function CopyRow({ action, label, text }: { action: string; label: string; text: string }): ReactNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  return (
    <div className="copy-row">
      <div className="field">
        <label htmlFor={id}>{label}</label>
        <input ref={field} id={id} type="text" readOnly value={text} onFocus={({ target }) => target.select()} />
      </div>
      <CopyButton label={action} field={field} />
    </div>
  );
}

function TextView({ maze }: { maze: Maze }): ReactNode {
  const [charset, setCharset] = useState<Charset>("utf8");
  const [isSolved, setSolved] = useState(false);
  const [{ text, notices }, setDrawn] = useState<{ text: string; notices: readonly Notice[] }>({
    text: "",
    notices: [],
  });
  const field = useRef<HTMLTextAreaElement>(null);
  const { diagonals } = useSolving(maze);
  const route = isSolved ? diagonals : undefined;
  useJob(
    shareText.textFailed(),
    async ({ signal }) => {
      const request = { format: "text", charset, route, diagonals } as const;
      const written = await inWorker(signal, (jobs) => jobs.write(sendable(maze), request));
      const drawn = { text: await written.blob.text(), notices: written.notices };
      if (!signal.aborted) setDrawn(drawn);
    },
    [maze, charset, route, diagonals],
  );
  return (
    <>
      <textarea ref={field} className="text-view" rows={20} aria-label={shareText.asText()} readOnly value={text} />
      <Losses sentences={notices.map(wordFact)} />
      <div className="dialog-actions">
        <Segmented label={shareText.characters()} value={charset} choices={CHARSETS} onChange={setCharset} />
        <Checkbox label={shareText.solution()} value={isSolved} onChange={setSolved} />
        <CopyButton label={shareText.copyText()} field={field} />
      </div>
    </>
  );
}

/** Where the browser keeps the clipboard closed, as on a plain-HTTP host, it selects the text for the user to copy. */
export function CopyButton({
  label,
  field,
}: {
  label: string;
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
}): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(field.current?.value ?? "");
      setOutcome(shareText.copied());
    } catch {
      field.current?.select();
      setOutcome(shareText.pressKeys());
    }
    setTimeout(() => setOutcome(undefined), COPIED_MILLISECONDS);
  };
  return (
    <Button icon="copy" onClick={copy}>
      {outcome ?? label}
    </Button>
  );
}
