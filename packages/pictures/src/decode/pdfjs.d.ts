// PDF.js ships no types for its decoders.
declare module "pdfjs-dist/image_decoders/pdf.image_decoders.mjs" {
  export class JpegImage {
    readonly width: number;
    readonly height: number;
    readonly numComponents: number;
    parse(data: Uint8Array): void;
    /** Grey, RGB or CMYK samples, row by row. With `isSourcePDF`, CMYK is left as the file stores it. */
    getData(options: { width: number; height: number; isSourcePDF: boolean }): Uint8ClampedArray;
  }
  export const VerbosityLevel: { readonly ERRORS: number };
  export function setVerbosityLevel(level: number): void;
}
