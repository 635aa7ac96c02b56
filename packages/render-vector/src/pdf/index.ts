export { mazeToPdf, type PdfOptions } from "./maze-to-pdf.ts";
