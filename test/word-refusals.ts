import { afterAll, expect } from "vitest";
import { BearingsError } from "../packages/core/src/errors/bearings-error.ts";

// Whatever refusal a test causes must have the values that its sentence needs, in every language.

const seen = new Map();

Object.defineProperty(BearingsError.prototype, "values", {
  configurable: true,
  set(values) {
    Object.defineProperty(this, "values", { value: values, enumerable: true, writable: true });
    if (this.reason !== this.code) seen.set(`${this.reason} ${Object.keys(values)}`, this);
  },
});

afterAll(async () => {
  if (seen.size === 0) return;
  const { LANGUAGES, setLanguage } = await import("../packages/messages/src/index.ts");
  const { wordFact } = await import("../packages/messages/src/refusals.ts");
  for (const language of LANGUAGES) {
    await setLanguage(language);
    for (const refusal of seen.values()) expect(() => wordFact(refusal), refusal.reason).not.toThrow();
  }
  await setLanguage("en");
});
