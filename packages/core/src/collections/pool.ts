/** The most spare objects that a pool keeps. Any others are left to the garbage collector. */
const MOST_KEPT = 8;

/** Spare objects that are costly to make, such as a search's memory. */
export class Pool<Item> {
  private readonly spare: Item[] = [];

  /** Takes the most recently returned item that `suits` accepts, or gives undefined. */
  take(suits?: (item: Item) => boolean): Item | undefined {
    const { spare } = this;
    const index = suits === undefined ? spare.length - 1 : spare.findLastIndex(suits);
    return index === spare.length - 1 ? spare.pop() : index < 0 ? undefined : spare.splice(index, 1)[0];
  }

  giveBack(item: Item): void {
    if (this.spare.push(item) > MOST_KEPT) this.spare.shift();
  }
}
