export { type Charset, MARKS, STAIRS, type Style } from "./glyphs.ts";
export { pictureOfFloor } from "./one-floor.ts";
export { endsOverlay, type MarkStyle, type Overlay, positionsOverlay, searchOverlay, stack } from "./overlay.ts";
export type { Picture } from "./picture.ts";
export { withExitPointer } from "./pointer.ts";
export { hasTextForm, type Look, pictureOf, plainText, renderRows, renderText } from "./render.ts";
export type { Row, Span } from "./row-builder.ts";
export { follow, type Room, type Viewport } from "./viewport.ts";
