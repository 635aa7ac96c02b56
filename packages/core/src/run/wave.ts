import { IntList } from "../collections/int-list.ts";

/**
 * What a playback knows of one search, or of one half of a bidirectional search: each position's last event, and the
 * frontier.
 */
export class Wave {
  /** For each position, 1 + the last played event about it, or 0. */
  readonly latest: Int32Array;
  /** The frontier, in no order. */
  readonly waiting: IntList = new IntList();
  /** For each position, 1 + its place in `waiting`, or 0. */
  private readonly places: Int32Array;

  constructor(size: number) {
    this.latest = new Int32Array(size);
    this.places = new Int32Array(size);
  }

  setWaiting(position: number, isWaiting: boolean): void {
    const { waiting, places } = this;
    const place = places[position];
    if (isWaiting === (place !== 0)) return;
    if (isWaiting) {
      waiting.push(position);
      places[position] = waiting.length;
    } else {
      places[waiting.last()] = place;
      places[position] = 0;
      waiting.take(place - 1);
    }
  }
}
