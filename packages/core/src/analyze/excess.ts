export interface Excess {
  readonly cost: number;
  /** The excess as a share of the cheapest route's cost. */
  readonly share: number;
}

/** Equal routes add the same costs up in different orders, so their sums can differ by this share. */
const ROUNDING = 1e-9;

/** How much more a route costs than a cheapest one: exactly 0 if it is one. */
export function excessOver(least: number, cost: number): Excess {
  if (least === 0 || cost - least < ROUNDING * least) return { cost: 0, share: 0 };
  return { cost: cost - least, share: cost / least - 1 };
}
