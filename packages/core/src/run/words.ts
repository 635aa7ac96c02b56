/** By number of decimals. Making one costs far more than using it, and a frame shows many numbers. */
const FORMATS = /* @__PURE__ */ new Map<number | undefined, Intl.NumberFormat>();

/** A number with its thousands parted, and exactly `decimals` decimals or else as many as it needs, up to two. */
export function number(value: number, decimals?: number): string {
  const format =
    FORMATS.get(decimals) ??
    new Intl.NumberFormat("en-US", { minimumFractionDigits: decimals ?? 0, maximumFractionDigits: decimals ?? 2 });
  FORMATS.set(decimals, format);
  return format.format(value);
}

export const count = (value: number, noun: string): string => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

export const percent = (share: number, decimals: number = 0): string => `${number(100 * share, decimals)}%`;
