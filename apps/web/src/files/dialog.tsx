import { pageText } from "@bearings/messages/page";
import { wordError } from "@bearings/messages/refusals";
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from "react";
import { withProgressBar } from "../state/activity.ts";
import { isCancellation } from "../state/notices.ts";
import { IconButton } from "../ui/button.tsx";
import type { Progress } from "../worker/slices.ts";
import { closeDialog } from "./dialogs.ts";

interface Props {
  readonly title: string;
  /** For a dialog other than the header's. */
  readonly onClose?: () => void;
  readonly children: ReactNode;
}

export function Dialog({ title, onClose = closeDialog, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  // The event comes later, when this dialog may have been opened again, or replaced by another.
  const onClosed = (): void => {
    if (dialog.current?.isConnected && !dialog.current.open) onClose();
  };
  return (
    <dialog ref={dialog} aria-labelledby={id} closedby="any" onClose={onClosed}>
      <div className="dialog-body">
        <div className="dialog-title">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label={pageText.close()} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

export function Problem({ message }: { readonly message: string | undefined }): ReactNode {
  return (
    message && (
      <p className="problem" role="alert">
        {message[0].toUpperCase() + message.slice(1)}
      </p>
    )
  );
}

export type Task = (signal: AbortSignal, report: (progress: Progress) => void) => Promise<void>;

/** A dialog's one task. Success closes the dialog, failure leaves it open with a message, and closing it cancels. */
export function useTask(label: string): { run: (task: Task) => void; isRunning: boolean; problem: string | undefined } {
  const [problem, setProblem] = useState<string>();
  const [isRunning, setRunning] = useState(false);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  const run = (task: Task): void => {
    running.current?.abort();
    const controller = new AbortController();
    running.current = controller;
    setProblem(undefined);
    setRunning(true);
    withProgressBar(label, controller, (report) => task(controller.signal, report)).then(closeDialog, (error) => {
      if (running.current === controller) setRunning(false);
      if (!isCancellation(error)) setProblem(wordError(error));
    });
  };
  return { run, isRunning, problem };
}
