import type { SolverName } from "@bearings/core";
import { ALL_GENERATOR_NAMES, type AnyGeneratorName } from "@bearings/core/internal/generate";
import { checkPositionCount, type Size } from "@bearings/core/internal/maze";
import { SOLVER_NAMES } from "@bearings/core/internal/solve";
import { formatPercent } from "@bearings/messages";
import { generatorText, solverText } from "@bearings/messages/descriptions";
import { termOf } from "@bearings/messages/facts/terms";
import { fieldText } from "@bearings/messages/fields";
import { gameText } from "@bearings/messages/game";
import { menuText } from "@bearings/messages/menu";
import { randomSeed } from "../../options/generate-flags.ts";
import { size } from "../../options/parsers.ts";
import { MOST_POSITIONS_ON_A_KEY } from "../play/courses.ts";
import type { Item } from "./list-screen.tsx";

/** Something that a menu's item sets. */
export interface Setting<Value> {
  /** Throws a BearingsError if the typed text is not valid. */
  value(): Value;
  item(): Item;
}

/** A setting that cycles through several choices. */
function choiceSetting<Choice>(
  label: string,
  choices: readonly Choice[],
  first: Choice,
  word: (choice: Choice) => [name: string, about: string],
): Setting<Choice> {
  let index = choices.indexOf(first);
  const turn = (change: number): void => {
    index = (index + change + choices.length) % choices.length;
  };
  return {
    value: () => choices[index],
    item(): Item {
      const [value, text] = word(choices[index]);
      return { label, value, turn, notice: { text } };
    },
  };
}

export function generatorSetting(
  label: string,
  first: AnyGeneratorName = ALL_GENERATOR_NAMES[0],
): Setting<AnyGeneratorName> {
  return choiceSetting(label, ALL_GENERATOR_NAMES, first, (name) => [termOf(name), generatorText[name]()]);
}

export function solverSetting(label: string, first: SolverName = SOLVER_NAMES[0]): Setting<SolverName> {
  return choiceSetting(label, SOLVER_NAMES, first, (name) => [termOf(name), solverText[name]()]);
}

export function fogSetting(): Setting<boolean> {
  return choiceSetting(gameText.fog(), [false, true], false, (isOn) => [
    isOn ? menuText.on() : menuText.off(),
    menuText.fogAbout(),
  ]);
}

const WEAVE_SHARES = [0, 0.25, 0.5, 0.75, 1];

export function weaveSetting(): Setting<number> {
  return choiceSetting(fieldText.weave(), WEAVE_SHARES, 0, (share) => [
    share === 0 ? menuText.off() : formatPercent(share),
    menuText.weaveAbout(),
  ]);
}

/** A weave maze is counted in cells, each of which takes the room of several tiles. */
export function sizeSetting(label: string, weave: Setting<number>): Setting<Size> {
  const field = { text: "", takes: /[\dx]/i };
  const usual = (): string => (weave.value() > 0 ? "12x6" : "39x21");
  return {
    value(): Size {
      const { width, height } = size(field.text || usual(), menuText.size());
      checkPositionCount(width * height, menuText.sizeSubject({ width, height }), MOST_POSITIONS_ON_A_KEY);
      return { width, height };
    },
    item: () => ({ label, value: usual(), field, notice: { text: menuText.sizeAbout() } }),
  };
}

/** A seed setting. While nothing is typed, each call gives a new random seed. */
export function seedSetting(): Setting<string | number> {
  const field = { text: "" };
  return {
    value: () => field.text || randomSeed(),
    item: () => ({ label: fieldText.seed(), value: menuText.random(), field, notice: { text: menuText.seedAbout() } }),
  };
}
