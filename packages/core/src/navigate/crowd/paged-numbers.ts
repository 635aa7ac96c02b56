import { doubled } from "../../collections/doubled.ts";

const PAGE_BITS = 4;
const CHAPTER_BITS = 6;
const PAGE = 1 << PAGE_BITS;
const CHAPTER = 1 << CHAPTER_BITS;

/**
 * A number for each position, Infinity until it is set. Like a computer's page table, it takes memory only where it is
 * written: a position's high bits choose a chapter, and the next ones a page in that chapter. Chapter 0 and page 0 stay
 * blank and stand in for all that are missing, so reading needs no test.
 */
export class PagedNumbers {
  private readonly chapterStarts: Int32Array;
  private pageStarts: Int32Array = new Int32Array(4 * CHAPTER);
  private values: Float64Array = new Float64Array(16 * PAGE).fill(Infinity, 0, PAGE);
  private chaptersEnd: number = CHAPTER;
  private pagesEnd: number = PAGE;

  constructor(size: number) {
    this.chapterStarts = new Int32Array((size >> (PAGE_BITS + CHAPTER_BITS)) + 1);
  }

  get(position: number): number {
    return this.values[this.pageStarts[this.entryOf(position)] + (position & (PAGE - 1))];
  }

  set(position: number, value: number): void {
    const start = this.pageStarts[this.entryOf(position)] || this.addPage(position);
    this.values[start + (position & (PAGE - 1))] = value;
  }

  /** Gives back the room that was kept for growing. */
  trim(): void {
    if (this.values.length > 1.25 * this.pagesEnd) this.values = this.values.slice(0, this.pagesEnd + 16 * PAGE);
  }

  private entryOf(position: number): number {
    const page = position >> PAGE_BITS;
    return this.chapterStarts[page >> CHAPTER_BITS] + (page & (CHAPTER - 1));
  }

  private addPage(position: number): number {
    if (this.entryOf(position) < CHAPTER) {
      if (this.chaptersEnd === this.pageStarts.length) this.pageStarts = doubled(this.pageStarts);
      this.chapterStarts[position >> (PAGE_BITS + CHAPTER_BITS)] = this.chaptersEnd;
      this.chaptersEnd += CHAPTER;
    }
    const start = this.pagesEnd;
    if (start === this.values.length) this.values = doubled(this.values);
    this.pagesEnd += PAGE;
    this.pageStarts[this.entryOf(position)] = start;
    for (let index = start; index < this.pagesEnd; index++) this.values[index] = Infinity;
    return start;
  }
}
