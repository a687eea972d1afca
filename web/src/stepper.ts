// The steps of one expression, shown one at a time, with those before it left above.

import { button, make } from "./dom";
import type { Step } from "./messages";

const KEPT_ABOVE = 2;

export class Stepper {
  private readonly steps: Step[] = [];
  private readonly lines = make("div", "steps");
  private readonly count = make("span", "count");
  private readonly slider = make("input");
  private readonly back = button("", () => this.show(this.at - 1), "← Back");
  private readonly forward = button("", () => this.show(this.at + 1), "Forward →");
  private at = 0;
  readonly element = make(
    "div",
    "stepper",
    make("div", "controls", this.back, this.forward, this.slider, this.count),
    this.lines,
  );

  constructor() {
    this.element.role = "group";
    this.element.ariaLabel = "Steps";
    this.lines.ariaLive = "polite";
    this.slider.type = "range";
    this.slider.ariaLabel = "Step";
    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
  }

  add(step: Step): void {
    this.steps.push(step);
    this.slider.max = `${this.steps.length - 1}`;
    this.show(this.at);
  }

  private show(wanted: number): void {
    this.at = Math.max(0, Math.min(wanted, this.steps.length - 1));
    this.slider.value = `${this.at}`;
    this.count.textContent = `${this.at + 1} of ${this.steps.length}`;
    // A disabled button would drop the keyboard's focus.
    this.back.ariaDisabled = `${this.at === 0}`;
    this.forward.ariaDisabled = `${this.at === this.steps.length - 1}`;
    const shown = this.steps.slice(Math.max(0, this.at - KEPT_ABOVE), this.at + 1);
    this.lines.replaceChildren(...shown.map(line));
  }
}

function line({ parts, reason, isFirst }: Step): HTMLElement {
  const [before, marked, after] = parts ?? ["", "", ""];
  const code = make("pre", "", before, marked && make("mark", "", marked), after);
  const sign = make("span", "sign", isFirst || !parts ? "" : "=");
  return make("div", "step", sign, make("div", "", code, make("div", "reason", reason)));
}
