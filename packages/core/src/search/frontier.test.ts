import fc from "fast-check";
import { expect, it } from "vitest";
import { Frontier } from "./frontier.ts";
import { Labels } from "./labels.ts";

it("always gives the least priority, then the least tie-break, then the newest, at any scale", () => {
  const actions = fc.array(fc.option(fc.nat(600), { freq: 3 }), { maxLength: 1500, size: "max" });
  const frontier = new Frontier(new Labels(1500, false));
  fc.assert(
    fc.property(actions, fc.constantFrom(1e-200, Math.SQRT2, 1e295), (actions, scale) => {
      const waiting = new Map();
      frontier.clear();
      for (const [item, priority] of actions.entries()) {
        if (priority !== null) {
          frontier.push(item, priority * scale, item % 5);
          waiting.set(item, priority);
        } else if (waiting.size > 0) {
          const popped = frontier.pop();
          const [[best]] = [...waiting].sort(([a, p], [b, q]) => p - q || (a % 5) - (b % 5) || b - a);
          expect(popped).toBe(best);
          waiting.delete(popped);
        }
      }
      for (const _ of waiting) frontier.pop();
      expect(frontier.pop()).toBe(-1);
    }),
    { numRuns: 20 },
  );
});

it("breaks ties between priorities that differ only by rounding", () => {
  const frontier = new Frontier(new Labels(1500, false));
  frontier.push(1, 0.3, 7);
  frontier.push(2, 0.1 + 0.2, 5);
  frontier.push(3, 0.3, 6);
  expect([frontier.pop(), frontier.pop(), frontier.pop()]).toEqual([2, 3, 1]);
});
