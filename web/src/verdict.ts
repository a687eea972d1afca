// What a check has found, and what the learner can do next.

import { button, make } from "./dom";
import { itemCalled, type Learn } from "./learn";
import type { Verdict } from "./messages";

const END =
  "That is the whole course. To run your program, press Run, and type (poker-value (deal 7)) at " +
  "the prompt. To keep it, choose File and then Save to disk.";

export function drawVerdict(
  { isRight, text, name, atFault, canBeStepped }: Verdict,
  learn: Learn,
  step: (name: string) => void,
): HTMLElement {
  const details = text && make("pre", name ? "" : "table", text);
  if (!name || !atFault) return make("div", "verdict", details);
  const is = isRight[name];
  const [next, earlier] = [is && learn.after(name), atFault !== name && itemCalled(atFault)];
  const heading = make("b", "", is ? "Right: " : "Not right yet: ");
  const isLast = is && !next && name.startsWith("lesson");
  return make(
    "div",
    is ? "verdict right" : "verdict wrong",
    make("p", "", heading, itemCalled(name)?.title ?? name),
    details,
    isLast ? make("p", "", END) : "",
    canBeStepped ? button("", () => step(atFault), "Step through it") : "",
    earlier ? button("", () => learn.show(earlier), `Back to ${earlier.title}`) : "",
    next ? button("", () => learn.show(next), `Next: ${next.title}`) : "",
  );
}
