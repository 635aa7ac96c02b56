export {
  type Booklet,
  type BookletContents,
  type BookletOptions,
  makeBooklet,
  type NewMazes,
} from "../booklet/make-booklet.ts";
export type { Notice } from "../booklet/notices.ts";
export { makeWorksheet, type WorksheetWords } from "../booklet/worksheet.ts";
export type { Page } from "../page/page.ts";
export { pageToSvg } from "../page/page-to-svg.ts";
export { mazeToPdf, type PdfOptions } from "./maze-to-pdf.ts";
export { writePdf } from "./write-pdf.ts";
