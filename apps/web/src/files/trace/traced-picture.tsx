import type { Point } from "@bearings/core";
import type { OpenedDrawing } from "@bearings/formats";
import { traceText } from "@bearings/messages/trace-dialog";
import { type CSSProperties, type MouseEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import type { Ends } from "./use-tracing.ts";

interface Props extends OpenedDrawing, Ends {
  readonly path: readonly Point[];
  /** 1 fits the whole picture in. */
  readonly zoom: number;
  readonly onTap: (pixel: Point) => void;
}

export function TracedPicture({ drawing, preview, start, goal, path, zoom, onTap }: Props): ReactNode {
  const { width, height } = drawing;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const colours = new Uint8ClampedArray(preview.data.buffer as ArrayBuffer);
    canvas.current?.getContext("2d")?.putImageData(new ImageData(colours, preview.width), 0, 0);
  }, [preview]);

  // What was in the middle of the frame stays there when the zoom changes.
  const frame = useRef<HTMLDivElement>(null);
  const middle = useRef({ x: 0.5, y: 0.5 });
  const keepMiddle = ({
    scrollLeft,
    scrollTop,
    scrollWidth,
    scrollHeight,
    clientWidth,
    clientHeight,
  }: Element): void => {
    middle.current = {
      x: (scrollLeft + clientWidth / 2) / scrollWidth,
      y: (scrollTop + clientHeight / 2) / scrollHeight,
    };
  };
  useLayoutEffect(() => {
    const { current: element } = frame;
    const { x, y } = zoom === 1 ? { x: 0.5, y: 0.5 } : middle.current;
    element?.scrollTo(
      x * element.scrollWidth - element.clientWidth / 2,
      y * element.scrollHeight - element.clientHeight / 2,
    );
  }, [zoom]);

  const tap = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const box = currentTarget.getBoundingClientRect();
    const along = (share: number, size: number): number => Math.min(Math.max(Math.floor(share * size), 0), size - 1);
    onTap({ x: along((clientX - box.left) / box.width, width), y: along((clientY - box.top) / box.height, height) });
  };
  const points = path.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(" ");
  const lineWidth = Math.min(0.3 * drawing.corridor * drawing.factor, Math.max(width, height) / 120);
  const pin = (name: "start" | "goal", at: Point | undefined): ReactNode =>
    at && (
      <span
        className={`pin ${name}`}
        style={{ left: `${(100 * (at.x + 0.5)) / width}%`, top: `${(100 * (at.y + 0.5)) / height}%` }}
      />
    );

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div className="traced-frame" ref={frame} tabIndex={0} onScroll={({ currentTarget }) => keepMiddle(currentTarget)}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the ends can be typed below it */}
      <div
        className="traced"
        role="img"
        aria-label={traceText.picture()}
        style={{ "--zoom": zoom, "--ratio": width / height } as CSSProperties}
        onClick={tap}
      >
        <canvas ref={canvas} width={preview.width} height={preview.height} />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {path.length > 0 && <polyline points={points} strokeWidth={lineWidth} />}
        </svg>
        {pin("start", start)}
        {pin("goal", goal)}
      </div>
    </div>
  );
}
