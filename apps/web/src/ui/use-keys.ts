import { useEffectEvent, useLayoutEffect } from "react";
import { isTabbing } from "./focus.ts";

/** Whether a key press is meant for the control that has the focus, or for an open dialog. */
function isForControl({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog, textarea, input[type=text]") !== null) return true;
  if (ctrlKey || metaKey) return false;
  if (key === " " && !isTabbing()) return false;
  // A drop-down keeps the keys that move in it, and the letters and digits that find an entry.
  if (target.closest("select") !== null) return !/^\p{P}$/u.test(key);
  if (key === " " || key === "Enter") return target.matches("button, input:not([type=range]), summary, a");
  return key.startsWith("Arrow") && target.matches("input[type=radio], input[type=range]");
}

/** Shortcuts for the whole page. `handle` returns whether it used the key. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!event.defaultPrevented && !event.altKey && !isForControl(event) && handle(event)) event.preventDefault();
  });
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
