import type { Point } from "@bearings/core";
import { boardOf, endsOf, NONE, pointOf } from "@bearings/core/internal/maze";
import { formatPoint } from "@bearings/messages/facts/terms";
import { centreOf, positionUnder } from "@bearings/render";
import { type CSSProperties, type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useChanges } from "../state/store.ts";
import type { Camera } from "./camera.ts";
import { type Drag, listenForGestures, type PointerHandlers } from "./gestures.ts";
import { ARROW_HEADINGS, positionBeyond } from "./keys.ts";
import { Marker } from "./marker.tsx";
import type { Scene } from "./scene.ts";
import { Surface } from "./surface.ts";

export const ZOOM_STEP = 1.5;

interface Props {
  readonly scene: Scene;
  /** Views that share a camera pan and zoom together. */
  readonly camera: Camera;
  /** What the view shows and which keys it takes, for a screen reader. */
  readonly label: string;
  /** If given, the view has a cursor, moved by pointing or by the arrow keys. This describes the position under it. */
  readonly describe?: (position: number) => ReactNode;
  /** What the place under the cursor is called. Default: x,y. */
  readonly nameOf?: (point: Point) => string;
  /** Also called for Space, and for Shift with an arrow key, at the cursor. */
  readonly onPress?: (at: Point) => Drag | undefined;
  /** The markers to show over the maze. */
  readonly children?: ReactNode;
}

/** A scene on a canvas, with pan, zoom and pinch. */
export function MazeView({
  scene,
  camera,
  label,
  describe,
  nameOf = formatPoint,
  onPress,
  children,
}: Props): ReactNode {
  const { maze } = scene;
  const { grid } = boardOf(maze);
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface>(null);
  const handlers = useRef<PointerHandlers>({});
  const [pointed, setCursor] = useState(NONE);
  const cursor = describe !== undefined && pointed < grid.size ? pointed : NONE;
  useChanges(camera);

  useLayoutEffect(() => {
    handlers.current = { onPress, onPoint: (at) => setCursor(at === undefined ? NONE : positionUnder(maze, at)) };
  });

  useLayoutEffect(() => {
    surface.current ??= new Surface(canvas.current as HTMLCanvasElement, camera, scene);
    surface.current.show(scene);
    return () => surface.current?.stop();
  }, [camera, scene]);

  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const controller = new AbortController();
    const repaint = (): void => surface.current?.schedule();
    const measure = (): void => camera.frame({ width: element.clientWidth, height: element.clientHeight }, grid.extent);
    const observer = new ResizeObserver(measure);
    const unsubscribe = camera.subscribe(repaint);
    measure();
    observer.observe(element);
    // Moving to a screen with another pixel density resizes the window, but not the element.
    addEventListener("resize", measure, { signal: controller.signal });
    listenForGestures(element, camera, () => handlers.current, controller.signal);
    return () => {
      controller.abort();
      observer.disconnect();
      unsubscribe();
    };
  }, [camera, grid]);

  const pressKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const heading = ARROW_HEADINGS[event.key];
    const here = cursor === NONE ? endsOf(maze).start : cursor;
    const dragTo = (position: number): void => {
      const drag = onPress?.(centreOf(maze, here));
      drag?.move(centreOf(maze, position));
      drag?.end();
    };
    if (event.key === "+" || event.key === "=") camera.zoom(ZOOM_STEP);
    else if (event.key === "-") camera.zoom(1 / ZOOM_STEP);
    else if (event.key === "0") camera.fit();
    else if (describe !== undefined && heading !== undefined) {
      const next = positionBeyond(maze, here, heading);
      if (event.shiftKey) dragTo(next);
      setCursor(next);
      camera.follow(centreOf(maze, next));
    } else if (describe !== undefined && onPress !== undefined && event.key === " ") dragTo(here);
    else return;
    event.preventDefault();
  };

  const { scale, x, y, view } = camera;
  return (
    <div
      ref={frame}
      className="maze-view"
      // While there is nothing to pan or draw, a finger on the maze scrolls the page.
      style={{ touchAction: camera.isFitted && onPress === undefined ? "pan-y" : "none" }}
      role="application"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys of its own
      tabIndex={0}
      onKeyDown={pressKey}
      onBlur={() => setCursor(NONE)}
    >
      <canvas ref={canvas} style={view} />
      <div className="clipped">
        <div className="markers" style={{ "--scale": `${scale}px`, translate: `${x}px ${y}px` } as CSSProperties}>
          {children}
          {cursor !== NONE && <Marker maze={maze} position={cursor} kind="cursor" />}
        </div>
      </div>
      <div role="status">
        {cursor !== NONE && (
          <Tip camera={camera} at={centreOf(maze, cursor)}>
            <b>{nameOf(pointOf(grid, cursor))}</b> {describe?.(cursor)}
          </Tip>
        )}
      </div>
    </div>
  );
}

/** A tooltip that slides along its anchor, and flips below it near the top, to stay in the view. In a low view it may hang out. */
function Tip({ camera, at, children }: { camera: Camera; at: Point; children: ReactNode }): ReactNode {
  const { x, y } = camera.toView(at);
  if (y < 0 || y > camera.view.height) return null;
  const gap = camera.scale / 2 + 10;
  const rise = y - gap < 48 ? `${gap}px` : `calc(-100% - ${gap}px)`;
  return (
    <span className="tip" style={{ left: x, top: y, translate: `${(-100 * x) / camera.view.width}% ${rise}` }}>
      {children}
    </span>
  );
}
