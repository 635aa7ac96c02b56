import type { Item } from "./list-screen.tsx";

/** One of several choices, which a menu's item turns through. */
export class Setting<Choice extends string> {
  value: Choice;
  private readonly label: string;
  private readonly choices: readonly Choice[];
  private readonly describe: (choice: Choice) => string;

  constructor(
    label: string,
    choices: readonly Choice[],
    describe: (choice: Choice) => string,
    value: Choice = choices[0],
  ) {
    this.label = label;
    this.choices = choices;
    this.describe = describe;
    this.value = value;
  }

  item(): Item {
    const { label, choices, value } = this;
    const turn = (change: number): void => {
      this.value = choices[(choices.indexOf(value) + change + choices.length) % choices.length];
    };
    return { label, value, turn, notice: { text: this.describe(value) } };
  }
}
