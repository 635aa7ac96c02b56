/**
 * A browser that blocks storage, or has no room left, throws when it is used. The data then lasts only until a reload.
 */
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
