import { type Observable, Store } from "@bearings/view-models";
import { useSyncExternalStore } from "react";

export { Store };

/** Renders the component again whenever `source` changes. */
export function useChanges(source: Observable): void {
  useSyncExternalStore(source.subscribe, () => source.version);
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, () => store.value);
}
