/** Union-find over the integers below `size`, with path halving and union by size. */
export class DisjointSets {
  /** For a member, its parent + 1. For a root, 1 - the size of its set. Zeroed memory is thus all singletons. */
  private readonly links: Int32Array;

  constructor(size: number) {
    this.links = new Int32Array(size);
  }

  /** Makes every item a set of its own again. */
  reset(): void {
    this.links.fill(0);
  }

  /** The representative (root) of the set that holds `item`. */
  find(item: number): number {
    const links = this.links;
    let member = item;
    while (links[member] > 0) {
      const parentLink = links[links[member] - 1];
      if (parentLink > 0) links[member] = parentLink;
      member = links[member] - 1;
    }
    return member;
  }

  /** How many items share a set with `item`, itself included. */
  sizeOf(item: number): number {
    return 1 - this.links[this.find(item)];
  }

  /** Merges the sets of `a` and `b`. False if they were one set already. */
  join(a: number, b: number): boolean {
    const links = this.links;
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return false;
    const larger = links[rootA] <= links[rootB] ? rootA : rootB;
    const smaller = rootA + rootB - larger;
    links[larger] += links[smaller] - 1;
    links[smaller] = larger + 1;
    return true;
  }
}
