import type { ReactNode } from "react";

/** Strokes on a 20x20 grid. */
const PATHS = {
  play: "M7 4.5v11l9-5.5z",
  pause: "M7 5v10M13 5v10",
  again: "M4 10a6 6 0 1 0 2-4.5L4 7.5M4 3.5v4h4",
  first: "M5 5v10M15 5l-6 5 6 5z",
  last: "M15 5v10M5 5l6 5-6 5z",
  left: "M12.5 5l-5 5 5 5",
  right: "M7.5 5l5 5-5 5",
  arrow: "M4 10h12M11 5l5 5-5 5",
  run: "M5 5l5 5-5 5M11 5l5 5-5 5",
  bin: "M4 6h12M8 6V3.5h4V6M5.5 6l.8 10.5h7.4L14.5 6",
  plus: "M10 5v10M5 10h10",
  minus: "M5 10h10",
  fit: "M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4",
  close: "M5.5 5.5l9 9M14.5 5.5l-9 9",
  undo: "M7 4L3.5 7.5 7 11M4 7.5h8a4 4 0 0 1 0 8H9",
  redo: "M13 4l3.5 3.5L13 11M16 7.5H8a4 4 0 0 0 0 8h3",
  open: "M3 15.5v-11h5l2 2h7v9z",
  save: "M10 3v9M6.5 9l3.5 3.5L13.5 9M4 14v2.5h12V14",
  link: "M8.5 11.5l3-3M9 6l1.3-1.3a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.3 1.3a3.5 3.5 0 0 1-5-5L6 9",
  print: "M6 7V3h8v4M6 14H3V7h14v7h-3M6 11.5h8V17H6z",
  copy: "M7.5 7.5h9v9h-9zM4 12.5V4h8.5",
  sun: "M10 7a3 3 0 1 0 0 6 3 3 0 0 0 0-6M10 2.5V4M10 16v1.5M2.5 10H4M16 10h1.5M4.7 4.7l1 1M14.3 14.3l1 1M4.7 15.3l1-1M14.3 5.7l1-1",
  moon: "M16.5 11.5a6.7 6.7 0 1 1-8-8 5.7 5.7 0 0 0 8 8z",
  language: "M2.5 5h8M6.5 3v2M9 5c-.7 3-3 5.7-6 7M4.3 7.3c1 1.9 2.6 3.4 4.7 4.3M10 17l3.7-8.5L17.5 17M11.2 14.3h5",
  dice: "M6 3.5h8A2.5 2.5 0 0 1 16.5 6v8a2.5 2.5 0 0 1-2.5 2.5H6A2.5 2.5 0 0 1 3.5 14V6A2.5 2.5 0 0 1 6 3.5M7 7h.1M10 10h.1M13 13h.1",
  hint: "M8 17h4M7.5 14c0-2.5-2.5-3-2.5-6a5 5 0 0 1 10 0c0 3-2.5 3.5-2.5 6z",
  wall: "M3 5h14v10H3zM3 10h14M10 5v5M6.5 10v5M13.5 10v5",
  door: "M5.5 17V3.5h9V17M3 17h14M12 10.5h.1",
  key: "M6.5 7a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9.5 10H17v3M14 10v2.5",
  stairs: "M3 16h4v-4h4V8h4V4h2",
  erase: "M8 16l-4.5-4.5 8-8 5 5L9 16h7.5M7.5 7.5l5 5",
  terrain: "M2.5 15.5L7.5 6l3 5.5L13 8.5l4.5 7z",
  pan: "M10 3v14M3 10h14M8 5l2-2 2 2M8 15l2 2 2-2M5 8l-2 2 2 2M15 8l2 2-2 2",
  blocks: "M4 4h4v8h4V8h4v8H4zM12 4h4",
  square: "M8 3.5h8.5v13M12 16.5H3.5v-13M8 8h4v4.5H3.5",
  hex: "M10 2.5l6.5 3.75v7.5L10 17.5l-6.5-3.75v-7.5z",
  triangle: "M10 3.5L17.5 16h-15z",
  circle: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M13 10a3 3 0 1 1-3-3",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
