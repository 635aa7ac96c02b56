/** Something that changes, and says when. A view that draws every frame anyway need not listen. */
export class Observable {
  /** Rises with every change. */
  version = 0;
  private readonly listeners = new Set<() => void>();

  /** Adds a listener, and returns a function that removes it. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  protected changed(): void {
    this.version++;
    for (const listener of this.listeners) listener();
  }
}

/** One value that can be replaced. */
export class Store<Value> extends Observable {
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
