import { wordError } from "@bearings/messages/refusals";
import { useEffect, useRef, useState } from "react";
import type { Shown } from "../../state/current.ts";
import { isCancellation } from "../../state/notices.ts";
import { useSolving } from "../../state/solving.ts";
import { inWorker, listener } from "../../worker/pool.ts";
import type { Printed } from "../../worker/print.ts";
import { type PrintChoices, printChoices } from "./choices.ts";
import { contentsFor, optionsFor } from "./request.ts";

export interface BookletState {
  /** The last one that was made. While `percent` is set, it is for earlier choices. */
  readonly printed?: Printed;
  readonly percent?: number;
  readonly problem?: string;
}

/** Makes the booklet again whenever a choice changes. `whenReady` acts on the booklet for the current choices. */
export function useBooklet(
  choices: PrintChoices,
  shown: Shown,
): [BookletState, (act: (printed: Printed) => void) => void] {
  const { diagonals } = useSolving(shown.maze);
  const [state, setState] = useState<BookletState>({ percent: 0 });
  const ready = useRef<{ choices: PrintChoices; printed: Printed }>(undefined);
  const waiting = useRef<{ choices: PrintChoices; act: (printed: Printed) => void }>(undefined);
  const { maze, recipe } = shown;

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const progress = (percent: number): void => setState(({ printed }) => ({ printed, percent }));
    const make = async (): Promise<void> => {
      const [contents, options] = [contentsFor(choices, { maze, recipe }), optionsFor(choices, diagonals)];
      const hear = listener<{ done?: number }>(signal, ({ done = 0 }) => progress(done));
      const printed = await inWorker(signal, (jobs) => jobs.printBooklet(contents, options, hear));
      signal.throwIfAborted();
      ready.current = { choices, printed };
      setState({ printed });
      // A download is cancelled if the choices have changed since it was asked for.
      if (waiting.current?.choices !== choices) return;
      waiting.current.act(printed);
      waiting.current = undefined;
    };
    progress(0);
    make().catch((error) => {
      if (isCancellation(error)) return;
      setState({ problem: wordError(error) });
    });
    return () => {
      controller.abort();
      ready.current = undefined;
    };
  }, [choices, maze, recipe, diagonals]);

  const whenReady = (act: (printed: Printed) => void): void => {
    // The press that leaves a field also changes the choices, and the effect above may not have run for them yet.
    const latest = printChoices.value;
    if (ready.current?.choices === latest) act(ready.current.printed);
    else waiting.current = { choices: latest, act };
  };
  return [state, whenReady];
}
