export interface Place {
  readonly x: number;
  readonly y: number;
}

export type Metric = (ax: number, ay: number, bx: number, by: number) => number;

const LARGEST_LEAF = 6;

/**
 * Finds the nearest of many places under any metric, in about logarithmic time. A ball splits in two when a question
 * first reaches into it, so a few questions cost little more than one pass over the places.
 */
export class BallTree {
  private readonly places: readonly Place[];
  private readonly metric: Metric;
  private readonly x: number;
  private readonly y: number;
  private readonly radius: number;
  private readonly isWide: boolean;
  private halves: readonly BallTree[] | null = null;

  /** There must be at least one place. */
  constructor(places: readonly Place[], metric: Metric) {
    let { x: left, y: top } = places[0];
    let right = left;
    let bottom = top;
    for (const { x, y } of places) {
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
    this.places = left === right && top === bottom ? [places[0]] : places;
    this.metric = metric;
    this.x = Math.floor((left + right) / 2);
    this.y = Math.floor((top + bottom) / 2);
    this.isWide = right - left >= bottom - top;
    this.radius = places.reduce((radius, { x, y }) => Math.max(radius, metric(this.x, this.y, x, y)), 0);
  }

  /** The distance to the nearest place, or `limit` if none is nearer than that. */
  nearest(x: number, y: number, limit: number = Infinity): number {
    let least = limit;
    if (this.places.length <= LARGEST_LEAF) {
      for (const place of this.places) least = Math.min(least, this.metric(x, y, place.x, place.y));
      return least;
    }
    if (this.metric(x, y, this.x, this.y) - this.radius >= least) return least;
    this.halves ??= [0, 1].map(
      (half) =>
        new BallTree(
          this.places.filter((place) => this.halfOf(place.x, place.y) === half),
          this.metric,
        ),
    );
    const near = this.halfOf(x, y);
    return this.halves[1 - near].nearest(x, y, this.halves[near].nearest(x, y, least));
  }

  private halfOf(x: number, y: number): number {
    return Number(this.isWide ? x > this.x : y > this.y);
  }
}
