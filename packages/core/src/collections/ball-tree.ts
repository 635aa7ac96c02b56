/** A rectangle of tiles, with x,y at its top left. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The distance from a tile to the nearest tile of a place. */
export type Metric = (x: number, y: number, place: Place) => number;

const LARGEST_LEAF = 6;

/**
 * Finds the nearest of many places under any metric, in about logarithmic time. A ball splits in two when a query first
 * enters it, so a few queries cost little more than one pass over the places.
 */
export class BallTree {
  private readonly places: readonly Place[];
  private readonly metric: Metric;
  private readonly centre: Place;
  private readonly radius: number;
  private readonly isWide: boolean;
  private readonly isLeaf: boolean;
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
    const centre = { x: Math.floor((left + right) / 2), y: Math.floor((top + bottom) / 2), width: 1, height: 1 };
    this.places = places;
    this.metric = metric;
    this.centre = centre;
    this.isWide = right - left >= bottom - top;
    this.isLeaf = places.length <= LARGEST_LEAF || (left === right && top === bottom);
    this.radius = places.reduce((most, { x, y, width, height }) => {
      return Math.max(most, metric(x, y, centre) + width + height - 2);
    }, 0);
  }

  /** The distance to the nearest place, or `limit` if none is nearer than that. */
  nearest(x: number, y: number, limit: number = Infinity): number {
    let least = limit;
    if (this.isLeaf) {
      for (const place of this.places) least = Math.min(least, this.metric(x, y, place));
      return least;
    }
    if (this.metric(x, y, this.centre) - this.radius >= least) return least;
    this.halves ??= [0, 1].map((half) => {
      const places = this.places.filter((place) => this.halfOf(place.x, place.y) === half);
      return new BallTree(places, this.metric);
    });
    const near = this.halfOf(x, y);
    return this.halves[1 - near].nearest(x, y, this.halves[near].nearest(x, y, least));
  }

  private halfOf(x: number, y: number): number {
    return Number(this.isWide ? x > this.centre.x : y > this.centre.y);
  }
}
