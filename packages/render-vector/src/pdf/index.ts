export { type Booklet, type BookletContents, type BookletOptions, makeBooklet } from "../booklet/make-booklet.ts";
export { mazeToPdf, type PdfOptions } from "./maze-to-pdf.ts";
