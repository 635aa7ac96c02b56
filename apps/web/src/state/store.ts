import { useSyncExternalStore } from "react";

/** Something that changes outside React, and says when. */
export class Changing {
  version = 0;
  private readonly listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  protected changed(): void {
    this.version++;
    for (const listener of this.listeners) listener();
  }
}

export class Store<Value> extends Changing {
  value: Value;

  constructor(value: Value) {
    super();
    this.value = value;
  }

  set(value: Value): void {
    this.value = value;
    this.changed();
  }
}

/** Renders the component again whenever `source` changes. */
export function useChanges(source: Changing): void {
  useSyncExternalStore(source.subscribe, () => source.version);
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, () => store.value);
}
