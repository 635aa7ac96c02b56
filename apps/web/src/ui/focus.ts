let hasPointed = false;

/** Whether the keyboard moved the focus last. After a click, the focus is only on what happened to be clicked. */
export const isTabbing = (): boolean => !hasPointed;

export const focusMaze = (): void => document.querySelector<HTMLElement>(".maze-view")?.focus({ preventScroll: true });

/** When the focused control is removed, moves the focus to the open dialog or else to the maze. */
export function watchFocus(root: HTMLElement): void {
  let focused: Element | undefined;
  const listen = <Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, hear, { capture: true });
  listen("pointerdown", () => {
    hasPointed = true;
    focused = document.activeElement ?? undefined;
  });
  listen("keydown", ({ key }) => {
    hasPointed &&= key !== "Tab";
  });
  listen("focusin", ({ target }) => {
    focused = target as Element;
  });
  new MutationObserver(() => {
    if (focused === undefined || focused.isConnected || document.activeElement !== document.body) return;
    const dialog = document.querySelector<HTMLElement>("dialog[open]");
    if (dialog === null) focusMaze();
    else dialog.focus();
  }).observe(root, { childList: true, subtree: true });
}
