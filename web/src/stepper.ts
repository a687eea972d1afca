// The steps of one expression, shown one at a time, with those before it left above.

import { announce, button, make } from "./dom";
import type { Step } from "./messages";

const KEPT_ABOVE = 2;

export class Stepper {
  private readonly steps: Step[] = [];
  private readonly lines = make("div", "steps");
  private readonly count = make("span", "count");
  private readonly slider = make("input");
  private readonly back = button("", () => this.show(this.at - 1), "← Back");
  private readonly forward = button("", () => this.show(this.at + 1), "Forward →");
  private readonly byCall = make("input");
  private at = 0;
  readonly element = make(
    "div",
    "stepper",
    this.lines,
    // The newest step is at the foot of its box, so it is in sight whenever the buttons are.
    make(
      "div",
      "controls",
      this.back,
      this.forward,
      this.slider,
      this.count,
      make("label", "", this.byCall, " Call by call"),
    ),
  );

  /** `evaluate` says whether it took the code. */
  constructor(evaluate: (code: string) => boolean) {
    this.byCall.type = "checkbox";
    this.byCall.addEventListener("click", (event) => {
      const code = this.steps[0]?.parts?.join("");
      if (code && evaluate(`(${this.byCall.checked ? "step-calls" : "step"} ${code})`))
        this.element.remove();
      else event.preventDefault();
    });
    this.element.role = "group";
    this.element.ariaLabel = "Steps";
    this.element.ariaLive = "off"; // Only the newest step is announced.
    this.lines.tabIndex = 0;
    this.slider.type = "range";
    this.slider.ariaLabel = "Step";
    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
  }

  add(step: Step): void {
    if (!this.steps.length) this.byCall.checked = step.isCallByCall;
    // The other view runs the expression again, so it must be one that has no effects.
    if (!step.canBeRepeated) this.byCall.parentElement?.remove();
    this.steps.push(step);
    this.slider.max = `${this.steps.length - 1}`;
    this.showCount();
    if (this.steps.length === 1) this.show(0);
  }

  private showCount(): void {
    this.count.textContent = `${this.at + 1} of ${this.steps.length}`;
    // A disabled button would drop the keyboard's focus.
    this.back.ariaDisabled = `${this.at === 0}`;
    this.forward.ariaDisabled = `${this.at === this.steps.length - 1}`;
    this.slider.value = `${this.at}`;
  }

  private show(wanted: number): void {
    this.at = Math.max(0, Math.min(wanted, this.steps.length - 1));
    this.showCount();
    const shown = this.steps.slice(Math.max(0, this.at - KEPT_ABOVE), this.at + 1);
    this.lines.replaceChildren(...shown.map(line));
    this.bringMarkIntoSight();
    const step = shown.at(-1);
    announce(`Step ${this.at + 1}: ${step?.parts?.join("") ?? ""} ${step?.reason ?? ""}`);
  }

  /** Only the box of steps is scrolled, so the buttons stay where they are. */
  private bringMarkIntoSight(): void {
    const { lines } = this;
    lines.scrollTo(0, lines.scrollHeight);
    const mark = lines.lastElementChild?.querySelector("mark")?.getBoundingClientRect();
    const box = lines.getBoundingClientRect();
    const top = Math.max(box.top, lines.closest("#scroller")?.getBoundingClientRect().top ?? 0);
    if (mark)
      lines.scrollBy(Math.max(0, mark.left + 40 - box.right), Math.min(0, mark.top - 4 - top));
  }
}

function line({ parts, reason, isFirst }: Step): HTMLElement {
  const [before, marked, after] = parts ?? ["", "", ""];
  const code = make("pre", "", before, marked && make("mark", "", marked), after);
  const sign = make("span", "sign", isFirst || !parts ? "" : "=");
  return make("div", "step", sign, make("div", "", code, make("div", "reason", reason)));
}
