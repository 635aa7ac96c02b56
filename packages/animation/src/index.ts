export { checkGifSize } from "./layout.ts";
export { pageToPixels } from "./page-to-pixels.ts";
export { type GifOptions, watchesToGif } from "./watches-to-gif.ts";
