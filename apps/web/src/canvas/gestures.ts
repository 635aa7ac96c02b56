import type { Point } from "@bearings/core";
import type { Camera } from "./camera.ts";

/** What one pointer does instead of panning. Points are in the drawing's coordinates. */
export interface Drag {
  move(to: Point): void;
  end(): void;
  /** Called when a second finger comes down, which means that this was the start of a pinch. */
  abandon(): void;
}

export interface PointerHandlers {
  /** Called on a press. If it returns no Drag, the pointer pans. */
  onPress?(at: Point): Drag | undefined;
  /** Called when a mouse hovers or a finger taps at a point, and with undefined when it leaves. */
  onPoint?(at: Point | undefined): void;
}

const WHEEL_PIXELS_TO_DOUBLE = 350;
/** A touchpad's pinch arrives as a wheel with Ctrl held, in much smaller steps. */
const PINCH_PIXELS_TO_DOUBLE = 70;
const PIXELS_PER_LINE = 30;

/** Pan, zoom and pinch on an element, until `signal` aborts. Two fingers and the middle or right button always pan. */
export function listenForGestures(
  element: HTMLElement,
  camera: Camera,
  handlers: () => PointerHandlers,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  let drag: Drag | undefined;

  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ): void => element.addEventListener(name, handle, { signal, passive: false });

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  on("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    const at = camera.toDrawing(pointOf(event));
    drag?.abandon();
    drag = pointers.size === 1 && event.button === 0 ? handlers().onPress?.(at) : undefined;
    handlers().onPoint?.(pointers.size === 1 ? at : undefined);
  });

  on("pointermove", (event) => {
    const point = pointOf(event);
    if (pointers.has(event.pointerId)) {
      const before = spreadOf(pointers);
      const after = spreadOf(pointers.set(event.pointerId, point));
      if (drag !== undefined) drag.move(camera.toDrawing(point));
      else camera.pan(after.middle.x - before.middle.x, after.middle.y - before.middle.y);
      if (before.gap > 0 && after.gap > 0) camera.zoom(after.gap / before.gap, after.middle);
    }
    if (event.pointerType !== "touch") handlers().onPoint?.(camera.toDrawing(point));
  });

  on("lostpointercapture", (event) => {
    pointers.delete(event.pointerId);
    drag?.end();
    drag = undefined;
  });

  on("pointerleave", (event) => {
    if (event.pointerType !== "touch") handlers().onPoint?.(undefined);
  });

  on("contextmenu", (event) => event.preventDefault());

  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    const doublings = -pixels / (event.ctrlKey ? PINCH_PIXELS_TO_DOUBLE : WHEEL_PIXELS_TO_DOUBLE);
    camera.zoom(2 ** doublings, pointOf(event));
  });
}

function spreadOf(pointers: Map<number, Point>): { middle: Point; gap: number } {
  const [a, b = a] = pointers.values();
  return { middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, gap: Math.hypot(a.x - b.x, a.y - b.y) };
}
