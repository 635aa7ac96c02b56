import { MAKING_SENTENCES, MAP_SENTENCES, UNIT_SENTENCES } from "@bearings/core/internal/errors";
import { catalogue } from "../catalogue.ts";

/** By reason. `name`, `subject` and `words` are the library's English for what was refused, which a translation does without. */
export const coreRefusals = catalogue("coreRefusals", {
  ...MAP_SENTENCES,
  ...MAKING_SENTENCES,
  ...UNIT_SENTENCES,
  // The library's sentence names its functions, which an app's user does not know.
  "takes-no-keys":
    "this map has keys and doors, which crowds, distances, regions, planners and straight routes do not support",
});
