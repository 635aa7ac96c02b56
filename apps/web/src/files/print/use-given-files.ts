import { printDialogText as text } from "@bearings/messages/print-dialog";
import { wordError } from "@bearings/messages/refusals";
import { useCallback, useEffect, useState } from "react";
import { inWorker } from "../../worker/pool.ts";
import { choose, type PrintChoices, printChoices } from "./choices.ts";

const FONT_FILE = /\.(ttf|otf|ttc)$/i;

/**
 * Takes the files that are picked, dropped or pasted while Print is open: a font sets the text, and any other file is a
 * mask. Returns the function that takes them, and why one could not be read, until the choices change.
 */
export function useGivenFiles(choices: PrintChoices): [(files: readonly File[]) => void, string | undefined] {
  const [failure, setFailure] = useState<{ readonly problem: string; readonly choices: PrintChoices }>();
  const take = useCallback(async (files: readonly File[]): Promise<void> => {
    const problems: string[] = [];
    for (const file of files) {
      await takeFile(file).catch((error) => problems.push(text.inFile({ file: file.name, problem: wordError(error) })));
    }
    setFailure(problems.length === 0 ? undefined : { problem: problems[0], choices: printChoices.value });
  }, []);

  useEffect(() => {
    const controller = new AbortController();
    // These listeners come before the page's own, which would open the file as a maze.
    const options = { signal: controller.signal, capture: true };
    const receive = (event: Event, data: DataTransfer | null): void => {
      if (!data?.files.length) return;
      event.stopPropagation();
      // Text that is copied from a word processor comes with a picture of itself.
      if (event.type === "paste" && data.getData("text/plain") !== "" && isField(event.target)) return;
      event.preventDefault();
      void take([...data.files]);
    };
    addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
    addEventListener("paste", (event) => receive(event, event.clipboardData), options);
    return () => controller.abort();
  }, [take]);

  return [take, failure?.choices === choices ? failure.problem : undefined];
}

const isField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, input[type=text]");

async function takeFile(file: File): Promise<void> {
  if (FONT_FILE.test(file.name)) return choose({ font: file });
  const mask = await inWorker(new AbortController().signal, (jobs) => jobs.readOutline(file));
  const others = printChoices.value.masks.filter(({ name }) => name !== file.name);
  // Only new puzzles take masks.
  choose({ kind: "fresh", masks: [...others, { name: file.name, mask }] });
}
