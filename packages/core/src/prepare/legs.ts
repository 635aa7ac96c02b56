import { IntList } from "../collections/int-list.ts";

/** The same leg, walked the other way. */
export const reversed = (leg: number): number => leg ^ 1;

/**
 * What each edge of a hierarchy stands for. A leg is an edge with a direction of travel: either one of the network's
 * own, or a shortcut made of two shorter legs.
 */
export class Legs {
  /**
   * For a shortcut, its second leg. Its first leg is the reverse of the entry of the reversed shortcut. For a plain
   * leg, `~position`, where position is its end.
   */
  private readonly endings: IntList = new IntList();
  private readonly pending: IntList = new IntList();

  plain(from: number, to: number): number {
    return this.add(~to, ~from);
  }

  shortcut(first: number, second: number): number {
    return this.add(second, reversed(first));
  }

  /** Appends the positions of a leg to a route that ends where the leg begins. */
  unpack(leg: number, route: IntList): void {
    const { endings, pending } = this;
    pending.push(leg);
    while (pending.length > 0) {
      let part = pending.pop();
      while (endings.get(part) >= 0) {
        pending.push(endings.get(part));
        part = reversed(endings.get(reversed(part)));
      }
      route.push(~endings.get(part));
    }
  }

  private add(ending: number, reverseEnding: number): number {
    this.endings.push(ending);
    this.endings.push(reverseEnding);
    return this.endings.length - 2;
  }
}
