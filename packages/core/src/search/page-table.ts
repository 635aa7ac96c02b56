import { doubled } from "../collections/doubled.ts";

const PAGE_BITS = 3;
const CHAPTER_BITS = 7;
const PAGE = 1 << PAGE_BITS;
const CHAPTER = 1 << CHAPTER_BITS;

/**
 * A two-level page table, which gives array slots only to the nodes that need one. A node's high bits choose a chapter,
 * and the next bits choose a page in that chapter. Chapter 0 and page 0 stay blank and are used for all missing ones,
 * so a read needs no branch.
 */
export class PageTable {
  /** The number of slots in use, including the blank page. */
  length: number = PAGE;
  private readonly chapters: Int32Array;
  private pages: Int32Array = new Int32Array(4 * CHAPTER);
  private pagesEnd: number = CHAPTER;

  constructor(size: number) {
    this.chapters = new Int32Array((size >> (PAGE_BITS + CHAPTER_BITS)) + 1);
  }

  /** A node's slot. It lies in the blank page unless the node has been claimed. */
  slotOf(node: number): number {
    return this.pages[this.entryOf(node)] + (node & (PAGE - 1));
  }

  /** Returns a node's own slot, and allocates its page if needed. */
  claim(node: number): number {
    if (this.entryOf(node) < CHAPTER) {
      if (this.pagesEnd === this.pages.length) this.pages = doubled(this.pages);
      this.chapters[node >> (PAGE_BITS + CHAPTER_BITS)] = this.pagesEnd;
      this.pagesEnd += CHAPTER;
    }
    const entry = this.entryOf(node);
    if (this.pages[entry] === 0) {
      this.pages[entry] = this.length;
      this.length += PAGE;
    }
    return this.pages[entry] + (node & (PAGE - 1));
  }

  /** Visits, in order, every node that has a slot of its own. */
  visitAll(visit: (node: number) => void): void {
    for (const [chapter, first] of this.chapters.entries()) {
      for (let page = 0; first !== 0 && page < CHAPTER; page++) {
        const node = (chapter * CHAPTER + page) * PAGE;
        for (let offset = 0; offset < PAGE && this.pages[first + page] !== 0; offset++) visit(node + offset);
      }
    }
  }

  private entryOf(node: number): number {
    return this.chapters[node >> (PAGE_BITS + CHAPTER_BITS)] + ((node >> PAGE_BITS) & (CHAPTER - 1));
  }
}
