/**
 * A cache of formats by number of decimals. Making one costs far more than using it, and a frame shows many numbers.
 */
const formats = new Map<number | undefined, Intl.NumberFormat>();

/** English and Chinese write numbers alike, so one locale serves both. */
export function numberFormat(decimals?: number): Intl.NumberFormat {
  const format =
    formats.get(decimals) ??
    new Intl.NumberFormat("en-US", { minimumFractionDigits: decimals ?? 0, maximumFractionDigits: decimals ?? 2 });
  formats.set(decimals, format);
  return format;
}

/**
 * A number with thousands separators. It has exactly `decimals` decimals or, by default, as many as it needs up to two.
 */
export const formatNumber = (value: number, decimals?: number): string => numberFormat(decimals).format(value);

export const formatPercent = (share: number, decimals: number = 0): string => `${formatNumber(100 * share, decimals)}%`;
