export { checkGifSize } from "./layout.ts";
export { type GifOptions, watchesToGif } from "./watches-to-gif.ts";
