const rotateLeft = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/**
 * xoshiro128** 1.1 (Blackman and Vigna). Every maze code depends on this exact sequence, so it must never change. It is
 * not cryptographically secure.
 */
export class Xoshiro {
  private readonly state: Int32Array;

  /** `state` is four 32-bit words, not all zero. */
  constructor(state: readonly number[]) {
    this.state = Int32Array.from(state);
  }

  /** A whole number from 0 to 2^32 - 1. */
  word(): number {
    const state = this.state;
    const a = state[0];
    const b = state[1];
    const c = state[2] ^ a;
    const d = state[3] ^ b;
    state[0] = a ^ d;
    state[1] = b ^ c;
    state[2] = c ^ (b << 9);
    state[3] = rotateLeft(d, 11);
    return Math.imul(rotateLeft(Math.imul(b, 5), 7), 9) >>> 0;
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return this.word() / 2 ** 32;
  }

  /** A whole number from 0 to `bound` - 1, for a bound of at most 2^31. */
  below(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  coin(): boolean {
    return this.word() >>> 31 === 1;
  }
}
