/** A browser that blocks storage, or has no room left, throws on its use. What was to be kept then lasts until a reload. */
export function withStorage<Result>(
  kind: "localStorage" | "sessionStorage",
  use: (storage: Storage) => Result,
): Result | undefined {
  try {
    return use(window[kind]);
  } catch {
    return undefined;
  }
}
