/** A copy of an array with twice the room. */
export function doubled<Items extends Int32Array | Float64Array>(items: Items): Items {
  const larger = new (items.constructor as new (length: number) => Items)(2 * items.length);
  larger.set(items);
  return larger;
}
