import { type Colour, distanceBetween, SAME_COLOUR } from "../raster/colour.ts";

/** A colour of a picture, with how many places have it, and what those were read as. */
export interface ColourTally {
  /** The most common of its shades. */
  colour: Colour;
  readonly isWall: boolean;
  count: number;
}

const MOST_TALLIES = 32;

/** Sorts the places of a maze by their colours. Walls and floor never share a tally. */
export class ColourCensus {
  readonly tallies: ColourTally[] = [];
  private readonly reach: number;
  private readonly known: Int8Array = new Int8Array(2 ** 16).fill(-1);
  private readonly shadeCounts: Float64Array = new Float64Array(2 ** 16);
  private readonly mostOfOneShade: number[] = [];

  /** Without `hasFlatColours`, as in a photograph, all walls are one colour and all floor another. */
  constructor(hasFlatColours: boolean) {
    this.reach = hasFlatColours ? SAME_COLOUR : Infinity;
  }

  /** Returns the index of the place's tally. */
  add(colour: Colour, isWall: boolean, count: number = 1): number {
    const key = (Number(isWall) << 15) | ((colour[0] >> 3) << 10) | ((colour[1] >> 3) << 5) | (colour[2] >> 3);
    if (this.known[key] === -1) this.known[key] = this.indexFor(colour, isWall);
    const index = this.known[key];
    this.tallies[index].count += count;
    this.shadeCounts[key] += count;
    if (this.shadeCounts[key] > (this.mostOfOneShade[index] ?? 0)) {
      this.mostOfOneShade[index] = this.shadeCounts[key];
      this.tallies[index].colour = colour;
    }
    return index;
  }

  private indexFor(colour: Colour, isWall: boolean): number {
    const { tallies } = this;
    const distances = tallies.map((tally) =>
      tally.isWall === isWall ? distanceBetween(tally.colour, colour) : Infinity,
    );
    const least = Math.min(...distances);
    if (least < (tallies.length < MOST_TALLIES ? this.reach : Infinity)) return distances.indexOf(least);
    return tallies.push({ colour, isWall, count: 0 }) - 1;
  }
}
