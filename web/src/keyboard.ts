// The line where a running program's questions are answered. What is typed ahead waits its turn.

import { find, onClick } from "./dom";
import type { State } from "./python";

export class Keyboard {
  private readonly form = find("keyboard", HTMLFormElement);
  private readonly field = find("typed", HTMLInputElement);
  private ahead: string[] = [];
  private isWanted = false;

  /** `give` gets a line with its line break, or "" for the end of the input. */
  constructor(
    private readonly give: (line: string) => void,
    private readonly giveFocusBack: () => void,
  ) {
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.ahead.push(`${this.field.value}\n`);
      this.field.value = "";
      this.giveIfWanted();
    });
    onClick("end-input", () => {
      this.ahead.push("");
      this.giveIfWanted();
    });
  }

  /** It stays up between one question and the next. */
  follow(state: State): void {
    const { form } = this;
    const isAsking = state === "reading" || (state === "running" && !form.hidden);
    const [hadFocus, isNew] = [form.contains(document.activeElement), isAsking && form.hidden];
    [form.hidden, find("prompt", HTMLElement).hidden] = [!isAsking, isAsking];
    if (isNew) this.field.focus();
    else if (hadFocus && !isAsking) this.giveFocusBack();
    if (!isAsking) this.forget();
    this.isWanted = state === "reading";
    this.giveIfWanted();
  }

  forget(): void {
    this.ahead = [];
  }

  private giveIfWanted(): void {
    const line = this.isWanted ? this.ahead.shift() : undefined;
    if (line !== undefined) this.give(line);
  }
}
