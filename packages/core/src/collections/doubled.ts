/** A copy of an array with twice the length, but at most `most`. */
export function doubled<Items extends Uint8Array | Int32Array | Float64Array>(
  items: Items,
  most: number = Infinity,
): Items {
  const larger = new (items.constructor as new (length: number) => Items)(Math.min(2 * items.length, most));
  larger.set(items);
  return larger;
}
