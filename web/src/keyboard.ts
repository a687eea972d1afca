// The line where a running program's questions are answered. What is typed ahead waits its turn.

import { find, onClick } from "./dom";
import type { Prompt } from "./prompt";
import type { State } from "./python";

export class Keyboard {
  private readonly form = find("keyboard", HTMLFormElement);
  private readonly field = find("typed", HTMLInputElement);
  private ahead: string[] = [];
  private isWanted = false;
  private hasAsked = false;

  /** `give` gets a line with its line break, or "" for the end of the input. */
  constructor(
    private readonly give: (line: string) => void,
    private readonly prompt: Prompt,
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
    const hadFocus = form.contains(document.activeElement);
    const wasTyping = find("prompt", HTMLElement).contains(document.activeElement);
    [form.hidden, find("prompt", HTMLElement).hidden] = [!isAsking, isAsking];
    if (state === "reading" && !this.hasAsked) {
      this.hasAsked = true;
      if (wasTyping) this.field.value += this.prompt.cut();
      this.field.focus();
    } else if (hadFocus && !isAsking) this.prompt.focus();
    if (state === "ready" && this.ahead.length) {
      // No question came, so it goes back to where it was typed.
      const unread = this.ahead.splice(0).join("") + this.prompt.cut();
      this.prompt.set(unread.trimEnd());
    }
    this.isWanted = state === "reading";
    this.giveIfWanted();
  }

  typeAhead(line: string): void {
    this.ahead.push(`${line}\n`);
  }

  /** If a program was asking, what is typed next is for the one that takes its place. */
  restart(): void {
    if (!this.form.hidden) {
      this.ahead = [];
      this.field.focus();
    }
  }

  expectQuestions(): void {
    this.hasAsked = false;
  }

  private giveIfWanted(): void {
    const line = this.isWanted ? this.ahead.shift() : undefined;
    if (line !== undefined) this.give(line);
  }
}
