import { FLOOR } from "../maze/board.ts";
import { keysOn } from "../maze/keys.ts";
import { boardOf, endsOf, type Maze } from "../maze/maze.ts";

/** Two hashes of 32 bits, each in the manner of FNV-1a, with a shift that carries high bits down. */
class Hash {
  private high = 0x811c9dc5 | 0;
  private low = 0x2545f491;

  add(word: number): void {
    const high = Math.imul(this.high ^ word, 0x85ebca6b);
    const low = Math.imul(this.low ^ word, 0xc2b2ae35);
    this.high = high ^ (high >>> 13);
    this.low = low ^ (low >>> 16);
  }

  addText(text: string): void {
    for (let index = 0; index < text.length; index++) this.add(text.charCodeAt(index));
  }

  toString(): string {
    return [this.high, this.low].map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
  }
}

const known = new WeakMap<Maze, { readonly revision: number; readonly fingerprint: string }>();

/**
 * Sixteen hexadecimal digits that identify a maze by its walls, costs, ends, keys and ways to move, wherever it came from.
 * Scores and saves store it, so a maze must keep its fingerprint in every later release.
 */
export function fingerprintOf(maze: Maze): string {
  const board = boardOf(maze);
  const cached = known.get(maze);
  if (cached?.revision === board.revision) return cached.fingerprint;

  const { kinds, exits, revision } = board;
  const hash = new Hash();
  hash.addText(factsOf(maze).sort().join(";"));
  for (let position = 0; position < kinds.length; position++) {
    const isFloor = kinds[position] === FLOOR;
    hash.add(isFloor ? exits[position] : 256 * kinds[position]);
    if (isFloor && board.costOf(position) !== 1) hash.addText(`cost ${board.costOf(position)}`);
  }
  const fingerprint = hash.toString();
  known.set(maze, { revision, fingerprint });
  return fingerprint;
}

export const isSameMaze = (one: Maze, other: Maze): boolean => fingerprintOf(one) === fingerprintOf(other);

/** All that is not stored by position, in no particular order. */
function factsOf(maze: Maze): string[] {
  const board = boardOf(maze);
  const { shape, tiling, grid, oneWays, links } = board;
  const { start, goals } = endsOf(maze);
  return [
    `${shape} ${tiling} ${grid.width}x${grid.height} ${maze.wrap ?? ""}`,
    `start ${start}`,
    ...goals.map((goal) => `goal ${goal}`),
    ...Array.from(oneWays?.rules ?? [], ([position, { enter, leave }]) => `one-way ${position} ${enter} ${leave}`),
    ...keysOn(board).map(({ letter, at, doors }) => `key ${letter} ${at} ${doors.toSorted((a, b) => a - b)}`),
    ...Array.from(links?.all ?? [], ({ from, to, cost, oneWay }) =>
      oneWay ? `jump ${from} ${to} ${cost}` : `link ${Math.min(from, to)} ${Math.max(from, to)} ${cost}`,
    ),
  ];
}
