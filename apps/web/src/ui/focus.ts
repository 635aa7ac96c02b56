let hasPointed = false;

/** Whether the focus is where the keyboard put it. After a click it only happens to rest on what was clicked. */
export const isTabbing = (): boolean => !hasPointed;

export const focusMaze = (): void => document.querySelector<HTMLElement>(".maze-view")?.focus({ preventScroll: true });

/** Keeps the keyboard's place: when the control that has the focus goes, the open dialog or else the maze gets it. */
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
