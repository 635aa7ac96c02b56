// PDF has an entry of its own, @bearings/print/pdf, so that nothing here loads pdf-lib.

export { STOCK_NAMES, type StockName } from "./cover/kdp.ts";
export type { Page } from "./page/page.ts";
export { pageToPixels } from "./page/page-to-pixels.ts";
export { LAST_FIRST_PAGE, lengthInPoints, PER_PAGE_CHOICES, type PerPage, paperSize } from "./page/paper.ts";
