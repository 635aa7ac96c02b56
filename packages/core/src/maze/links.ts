import type { Board } from "./board.ts";

/** A way between two positions that need not touch: stairs, a portal, a passage under a crossing. */
export interface BoardLink {
  readonly from: number;
  readonly to: number;
  /** The total cost of taking the link. */
  readonly cost: number;
  readonly oneWay: boolean;
}

const NO_LINKS: readonly BoardLink[] = [];

/** The end of a link that is not `end`. */
export const otherEnd = ({ from, to }: BoardLink, end: number): number => from + to - end;

/** A board's links. A link works only while both of its ends are floor, which the move graph checks. */
export class Links {
  readonly all: Set<BoardLink> = new Set();
  /** Rises whenever a link is added or removed. */
  revision = 0;
  oneWayCount = 0;
  /** How many cost other than 1. */
  costlyCount = 0;
  /** 1 at each end of a link, so that a search need not look into the table at every position. */
  readonly isEnd: Uint8Array;
  private readonly byEnd: Map<number, BoardLink[]> = new Map();
  private readonly board: Board;

  constructor(board: Board) {
    this.board = board;
    this.isEnd = new Uint8Array(board.grid.size);
  }

  /** The links with an end at a position, whichever way they lead. */
  at(position: number): readonly BoardLink[] {
    return this.isEnd[position] === 0 ? NO_LINKS : (this.byEnd.get(position) ?? NO_LINKS);
  }

  add(link: BoardLink): void {
    this.all.add(link);
    this.oneWayCount += Number(link.oneWay);
    this.costlyCount += Number(link.cost !== 1);
    this.change(link, (links) => {
      links.push(link);
      return links;
    });
    this.board.noteJoin(link.from, link.to, true);
  }

  remove(link: BoardLink): void {
    if (!this.all.delete(link)) return;
    this.oneWayCount -= Number(link.oneWay);
    this.costlyCount -= Number(link.cost !== 1);
    this.change(link, (links) => links.filter((other) => other !== link));
    this.board.noteJoin(link.from, link.to, false);
  }

  private change({ from, to }: BoardLink, edit: (links: BoardLink[]) => BoardLink[]): void {
    this.revision++;
    for (const end of [from, to]) {
      const links = edit(this.byEnd.get(end) ?? []);
      if (links.length > 0) this.byEnd.set(end, links);
      else this.byEnd.delete(end);
      this.isEnd[end] = Number(links.length > 0);
    }
  }
}

export function linksOf(board: Board): Links {
  board.links ??= new Links(board);
  return board.links;
}
