import type { Point } from "@bearings/core";
import type { Crop, LegendEntry, Role } from "@bearings/formats";
import { openDialogText } from "@bearings/messages/open-dialog";
import type { Pixels } from "@bearings/pictures";
import { type CSSProperties, type PointerEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Overlay, Preview } from "../../worker/preview.ts";

interface Props {
  readonly preview: Preview;
  readonly overlay: Overlay;
  /** The picture to show. Without it, the walls are shown as they were read. */
  readonly picture: Pixels | undefined;
  readonly crop: Crop | undefined;
  /** The zoom factor. At 1 the whole preview fits. */
  readonly zoom: number;
  readonly onTap: (point: Point) => void;
  /** If this is given, a drag crops instead of scrolling. */
  readonly onCrop?: (crop: Crop) => void;
}

/** These colours are drawn on white paper, which no theme changes. */
const ROLE_COLOURS: Readonly<Record<Role, string>> = {
  ...{ wall: "#27324a", floor: "#ffffff", start: "#9fe3c5", goal: "#b5d3ff" },
  ...{ cost: "#d9c7a0", unknown: "#ffc83d" },
};

const ID_COLOURS = ["#ffffff", "#f6dcb4", "#cfe8c4", "#d9d2f2", "#f5cdd6", "#c5e5ee", "#e8e6a9", "#d8d8d8"];

/** A level's tiles differ in colour until they are walls, so that a person can see what to tap. */
export function colourOf({ kind, name, role }: LegendEntry): string {
  const isPlainId = kind === "id" && (role === "floor" || role === "unknown");
  return isPlainId ? ID_COLOURS[(Number(name) || 0) % ID_COLOURS.length] : ROLE_COLOURS[role];
}

/** Each tile shows its symbol or its id, up to this many tiles a side. */
const MOST_LABELLED = 48;

const channelsOf = (hex: string): number[] => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

function pixelsOfSpots({ spots, legend }: Preview, width: number): ImageData {
  const wall = channelsOf(ROLE_COLOURS.wall);
  const grounds = legend.map((entry) => channelsOf(entry.role === "wall" ? ROLE_COLOURS.floor : colourOf(entry)));
  const data = new Uint8ClampedArray(4 * (spots?.walls.length ?? width)).fill(255);
  spots?.walls.forEach((share, spot) => {
    for (let channel = 0; channel < 3; channel++) {
      const ground = grounds[spots.entries[spot]]?.[channel] ?? 255;
      data[4 * spot + channel] = ground + ((wall[channel] - ground) * share) / 255;
    }
  });
  return new ImageData(data, width);
}

/** A picture or the walls that were read, with the ends and the route over it. */
export function PreviewView({ preview, overlay, picture, crop, zoom, onTap, onCrop }: Props): ReactNode {
  const { width, height, start, goals, route, corridor } = overlay;
  const canvas = useRef<HTMLCanvasElement>(null);
  const spots = picture === undefined ? preview : undefined;
  useLayoutEffect(() => {
    const image = spots
      ? pixelsOfSpots(spots, width)
      : picture && new ImageData(new Uint8ClampedArray(picture.data.buffer as ArrayBuffer), picture.width);
    if (canvas.current === null || image === undefined) return;
    Object.assign(canvas.current, { width: image.width, height: image.height })
      .getContext("2d")
      ?.putImageData(image, 0, 0);
  }, [picture, spots, width]);

  // What was in the middle of the frame stays there when the zoom changes.
  const frame = useRef<HTMLDivElement>(null);
  const middle = useRef({ x: 0.5, y: 0.5 });
  const keepMiddle = (element: Element): void => {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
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

  const pointOf = ({
    currentTarget,
    clientX,
    clientY,
  }: Pick<PointerEvent, "currentTarget" | "clientX" | "clientY">): Point => {
    const box = currentTarget.getBoundingClientRect();
    const along = (share: number, size: number): number => Math.min(Math.max(share * size, 0), size - 0.01);
    return { x: along((clientX - box.left) / box.width, width), y: along((clientY - box.top) / box.height, height) };
  };
  const [drag, setDrag] = useState<{ from: Point; to: Point }>();
  const cropping = onCrop && {
    onPointerDown(event: PointerEvent): void {
      event.currentTarget.setPointerCapture(event.pointerId);
      setDrag({ from: pointOf(event), to: pointOf(event) });
    },
    onPointerMove: (event: PointerEvent): void => drag && setDrag({ ...drag, to: pointOf(event) }),
    onPointerCancel: (): void => setDrag(undefined),
    onPointerUp(event: PointerEvent): void {
      const part = drag && cropBetween(drag.from, pointOf(event));
      setDrag(undefined);
      if (part && Math.min(part.width / width, part.height / height) > 0.02 / zoom) onCrop(part);
    },
  };
  const part = drag ? cropBetween(drag.from, drag.to) : picture && crop;
  const pin = (name: "start" | "goal", { x, y }: Point, key?: number): ReactNode => (
    <span
      key={key}
      className={`pin ${name}`}
      style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
    />
  );

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div className="preview-frame" ref={frame} tabIndex={0} onScroll={({ currentTarget }) => keepMiddle(currentTarget)}>
      <div
        className={onCrop ? "preview cropping" : "preview"}
        role="img"
        aria-label={picture ? openDialogText.picture() : openDialogText.walls()}
        style={{ "--zoom": zoom, "--ratio": width / height, "--columns": width } as CSSProperties}
        {...(cropping ?? { onClick: (event) => onTap(pointOf(event)) })}
      >
        <canvas ref={canvas} className={width < 400 || picture === undefined ? "sharp" : undefined} />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {spots && Math.max(width, height) <= MOST_LABELLED && (
            // Browsers place text badly when its font is smaller than a pixel.
            <g transform="scale(0.01)">
              <Labels preview={spots} width={width} />
            </g>
          )}
          {route.length > 0 && (
            <polyline
              points={route.map(({ x, y }) => `${x},${y}`).join(" ")}
              strokeWidth={Math.max(Math.min(0.25 * corridor, width / 100), width / 500)}
            />
          )}
          {part && (
            <path
              className="cut-off"
              d={`M0 0H${width}V${height}H0zM${part.x} ${part.y}h${part.width}v${part.height}h${-part.width}z`}
            />
          )}
        </svg>
        {goals.map((goal, index) => pin("goal", goal, index))}
        {start && pin("start", start)}
      </div>
    </div>
  );
}

function cropBetween(a: Point, b: Point): Crop {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)].map(Math.floor);
  return { x, y, width: Math.ceil(Math.max(a.x, b.x)) - x, height: Math.ceil(Math.max(a.y, b.y)) - y };
}

function Labels({
  preview: { spots, legend },
  width,
}: {
  readonly preview: Preview;
  readonly width: number;
}): ReactNode {
  return Array.from(spots?.entries ?? [], (entry, spot) => {
    const { kind, name } = legend[entry] ?? {};
    const [x, y] = [(spot % width) + 0.5, Math.floor(spot / width) + 0.5];
    return (
      (kind === "symbol" || kind === "id") &&
      name.length <= 4 && (
        <text
          key={`${x},${y}`}
          x={100 * x}
          y={100 * y}
          fontSize={name.length > 2 ? 36 : 50}
          className={spots?.walls[spot] ? "on-wall" : undefined}
        >
          {name}
        </text>
      )
    );
  });
}
