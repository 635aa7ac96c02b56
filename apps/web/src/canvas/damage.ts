export interface DamageListener {
  at(position: number): void;
  everywhere(): void;
}

/** Past this many changes at once, it is quicker to say `everywhere`. */
export const MOST_SINGLE_CHANGES = 10_000;

/** Carries word of what has changed from a model to the canvas that shows it, if one does. */
export class Damage implements DamageListener {
  listener: DamageListener | null = null;

  readonly at = (position: number): void => this.listener?.at(position);

  everywhere(): void {
    this.listener?.everywhere();
  }
}
