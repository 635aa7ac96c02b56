import type { Box, Plane } from "../../raster/pixels.ts";

/** A period at which walls begin and end along one axis of a picture. */
export interface Rhythm {
  readonly pitch: number;
  /** Where one wall begins, in pixels. */
  readonly start: number;
  /** How much later walls end, from 0 up to a pitch. It is near either where they are whole tiles. */
  readonly thickness: number;
}

const LEAST_PITCH = 3.5;
/**
 * The weakest peak that counts, where 1 means that all edges are in phase. A route drawn down the corridors can halve
 * the strength.
 */
const LEAST_STRENGTH = 0.42;
const LEAST_FILLED = 0.3;
const STEPS_A_CYCLE = 16;
const MOST_RHYTHMS = 7;

/** The peaks in the Fourier transform of the edges in a box, widest first. Stray edges lower a peak but do not move it. */
export function rhythmsOf(ink: Plane, box: Box, axis: "x" | "y"): Rhythm[] {
  const { starts, ends } = edgesOf(ink, box, axis);
  const span = starts.length - 1;
  const peaks: (Rhythm & { strength: number })[] = [];
  let [before, last] = [0, { pitch: 0, start: 0, thickness: 0, strength: Infinity }];
  // A peak is two cycles wide, so the flat stretches between peaks are crossed in long steps.
  for (
    let cycles = 1.5;
    span / cycles >= LEAST_PITCH;
    cycles += last.strength < LEAST_STRENGTH / 3 ? 0.4 : 1 / STEPS_A_CYCLE
  ) {
    const pitch = span / cycles;
    const [start, end] = [phaseOf(starts, pitch), phaseOf(ends, pitch)];
    const strength = (start.strength + end.strength) / 2;
    if (last.strength > Math.max(before, LEAST_STRENGTH) && last.strength >= strength && last.pitch > 0)
      peaks.push(last);
    before = last.strength;
    const thickness = (end.at - start.at + pitch) % pitch;
    last = { pitch, start: start.at + (axis === "x" ? box.left : box.top), thickness, strength };
  }
  // A few edges match many periods by chance, but less well than their true period.
  const weakest = 0.5 * peaks.reduce((most, { strength }) => Math.max(most, strength), 0);
  const isEcho = (peak: (typeof peaks)[number]): boolean =>
    peaks.some((other) => other.strength > peak.strength && Math.abs(Math.log(other.pitch / peak.pitch)) < 0.25);
  // Sharp edges also match every fraction of their period, but leave most cycles of a small fraction empty.
  const isFilled = ({ pitch }: Rhythm): boolean => {
    const beats = new Set<number>();
    for (let at = 0; at <= span; at++) if (starts[at] + ends[at] > 0) beats.add(Math.floor(at / pitch));
    return beats.size >= (LEAST_FILLED * span) / pitch;
  };
  return peaks.filter((peak) => peak.strength > weakest && !isEcho(peak) && isFilled(peak)).slice(0, MOST_RHYTHMS);
}

/** How many lines go into a wall, and out of one, just before each pixel. */
function edgesOf(
  { width, data }: Plane,
  { left, top, right, bottom }: Box,
  axis: "x" | "y",
): { starts: Float64Array; ends: Float64Array } {
  const [span, step] = axis === "x" ? [right - left, 1] : [bottom - top, width];
  const [starts, ends] = [new Float64Array(span + 1), new Float64Array(span + 1)];
  for (let y = top; y < bottom; y++) {
    for (let x = left, pixel = y * width + x; x < right; x++, pixel++) {
      if (data[pixel] === 0) continue;
      // The outer faces of the outer wall are left out, since it may be heavier, or cut off.
      const at = axis === "x" ? x - left : y - top;
      if (at > 0 && data[pixel - step] === 0) starts[at]++;
      if (at < span - 1 && data[pixel + step] === 0) ends[at + 1]++;
    }
  }
  return { starts, ends };
}

function phaseOf(counts: Float64Array, pitch: number): { at: number; strength: number } {
  const [stepCos, stepSin] = [Math.cos((2 * Math.PI) / pitch), Math.sin((2 * Math.PI) / pitch)];
  let cos = 1;
  let sin = 0;
  let real = 0;
  let imaginary = 0;
  let total = 0;
  for (let at = 0; at < counts.length; at++) {
    real += counts[at] * cos;
    imaginary += counts[at] * sin;
    total += counts[at];
    const turned = cos * stepCos - sin * stepSin;
    sin = sin * stepCos + cos * stepSin;
    cos = turned;
  }
  return {
    at: (Math.atan2(imaginary, real) * pitch) / (2 * Math.PI),
    strength: Math.hypot(real, imaginary) / Math.max(total, 1),
  };
}
