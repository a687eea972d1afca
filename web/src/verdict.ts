// What a check has found, and what the learner can do next.

import { button, make } from "./dom";
import { itemCalled, type Learn } from "./learn";
import type { Verdict } from "./messages";

export function drawVerdict(
  { isRight, text, call }: Verdict,
  learn: Learn,
  evaluate: (code: string) => void,
): HTMLElement {
  const [only, ...others] = Object.entries(isRight);
  const details = text && make("pre", others.length ? "table" : "", text);
  if (!only || others.length) return make("div", "verdict", details);
  const [name, is] = only;
  const next = is && learn.after(name);
  return make(
    "div",
    is ? "verdict right" : "verdict wrong",
    make(
      "p",
      "",
      make("b", "", is ? "Right: " : "Not right yet: "),
      itemCalled(name)?.title ?? name,
    ),
    details,
    call ? button("", () => evaluate(`(step-calls ${call})`), "Step through it") : "",
    next ? button("", () => learn.show(next), `Next: ${next.title}`) : "",
  );
}
