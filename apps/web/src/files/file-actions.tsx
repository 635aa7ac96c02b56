import { pageText } from "@bearings/messages/page";
import { type ComponentType, lazy, type ReactNode, useEffect } from "react";
import { type Shown, shown } from "../state/current.ts";
import { useStore } from "../state/store.ts";
import { Button } from "../ui/button.tsx";
import type { IconName } from "../ui/icon.tsx";
import { OnDemand } from "../ui/on-demand.tsx";
import { type DialogName, openDialog } from "./dialogs.ts";
import { openFiles, openText } from "./open.ts";

const DIALOGS: Readonly<Record<DialogName, { icon: IconName; Dialog: ComponentType<Shown> }>> = {
  open: { icon: "open", Dialog: lazy(() => import("./reading/open-dialog.tsx")) },
  save: { icon: "save", Dialog: lazy(() => import("./save-dialog.tsx")) },
  print: { icon: "print", Dialog: lazy(() => import("./print/print-dialog.tsx")) },
  share: { icon: "link", Dialog: lazy(() => import("./share-dialog.tsx")) },
};

/** The header's buttons with their dialogs. Whatever is dropped or pasted on the page is opened too. */
export function FileActions(): ReactNode {
  const open = useStore(openDialog);
  const current = useStore(shown);
  useEffect(listenForFiles, []);
  const Dialog = open && DIALOGS[open.name].Dialog;
  return (
    <>
      {(Object.keys(DIALOGS) as DialogName[]).map((name) => (
        <Button key={name} icon={DIALOGS[name].icon} onClick={() => openDialog.set({ name })}>
          {pageText[name]()}
        </Button>
      ))}
      <OnDemand key={open?.name}>{Dialog && current && <Dialog {...current} />}</OnDemand>
    </>
  );
}

function listenForFiles(): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  const receive = (event: Event, data: DataTransfer | null): void => {
    const text = data?.getData("text/plain") ?? "";
    // A spreadsheet copies its cells as text and as a picture of them. A copied file has at most its name for text.
    const areCells = data?.files.length === 1 && data.files[0].type.startsWith("image/") && /\t|\n./.test(text);
    const files = areCells ? [] : [...(data?.files ?? [])];
    const isTyping = event.target instanceof Element && event.target.matches("textarea, input[type=text]");
    if (files.length === 0 && (isTyping || text.trim() === "")) return;
    event.preventDefault();
    if (files.length === 0) openText(text);
    else void openFiles(files);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
  return () => controller.abort();
}
