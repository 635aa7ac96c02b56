export interface DamageListener {
  at(position: number): void;
  everywhere(): void;
}

/** With more changes at once than this, it is faster to repaint everything. */
export const MOST_SINGLE_CHANGES = 10_000;

/** Passes changes from a model to the canvas that shows it, if there is one. */
export class Damage implements DamageListener {
  listener: DamageListener | null = null;

  readonly at = (position: number): void => this.listener?.at(position);

  everywhere(): void {
    this.listener?.everywhere();
  }
}
