// All that has been typed and shown. The oldest goes once there is too much.

import { button, find, make } from "./dom";
import { draw } from "./figures";
import { MOST_LETTERS, MOST_PIECES, type Place, type Problem, type Shown } from "./messages";
import { Stepper } from "./stepper";

const MOST_LINES = 2000;

export class Output {
  private readonly log = find("output", HTMLElement);
  private readonly trimmed = find("trimmed", HTMLElement);
  private readonly scroller = find("scroller", HTMLElement);
  private stepper: Stepper | undefined;

  /** `wayTo` gives an action that shows a place, if it is in one of the user's files. */
  constructor(private readonly wayTo: (place: Place) => (() => void) | undefined) {}

  /** In letters. */
  get width(): number {
    const letter = 0.61 * Number.parseFloat(getComputedStyle(this.log).fontSize);
    return Math.max(30, Math.floor(this.log.clientWidth / letter) - 6);
  }

  clear(): void {
    this.log.replaceChildren();
    this.trimmed.hidden = true;
  }

  begin(file: string): void {
    this.clear();
    this.log.append(make("p", "note", file));
  }

  entry(text: string): void {
    this.log.append(make("pre", "entry", text));
    this.show([]);
    this.scrollToEnd();
  }

  show(pieces: Shown[], isTrimmed = false): void {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    const wasAtEnd = scrollHeight - scrollTop - clientHeight < 80;
    if (isTrimmed) this.clear();
    for (const piece of pieces) this.add(piece);
    if (this.trim() || isTrimmed) this.trimmed.hidden = false;
    if (wasAtEnd) this.scrollToEnd();
  }

  private scrollToEnd(): void {
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  private add(piece: Shown): void {
    const last = this.log.lastElementChild;
    switch (piece.type) {
      case "text":
        if (last?.matches(".printed")) last.textContent += piece.text;
        else this.log.append(make("pre", "printed", piece.text));
        break;
      case "note":
        this.log.append(make("p", "note", piece.text));
        break;
      case "problem":
        this.log.append(this.problem(piece));
        break;
      case "step":
        if (piece.isFirst || !this.stepper?.element.isConnected) {
          this.stepper = new Stepper();
          this.log.append(this.stepper.element);
        }
        this.stepper.add(piece);
        break;
      default: {
        const figure = draw(piece);
        this.log.append(figure);
        if (piece.type === "tree")
          figure.scrollLeft = (figure.scrollWidth - figure.clientWidth) / 2;
      }
    }
  }

  private problem({ kind, message, place, lines, hint }: Problem): HTMLElement {
    const linked = (text: string, to: Place | null) => {
      const go = to && this.wayTo(to);
      return go ? button("place", go, text) : text;
    };
    const isInAFile = place && !place.file.startsWith("<");
    const where = isInAFile ? linked(`${place.file}, line ${place.line}`, place) : "";
    const heading = make("p", "", make("b", "", kind === "error" ? "Error: " : "Warning: "));
    heading.append(message, where && " — ", where);
    const details = make(
      "pre",
      "",
      ...lines.flatMap((line) => [linked(line.text, line.place), "\n"]),
    );
    return make("div", `problem ${kind}`, heading, details, hint ? make("p", "hint", hint) : "");
  }

  /** Says whether anything had to go. */
  private trim(): boolean {
    let [letters, lines, pieces, isTrimmed] = [MOST_LETTERS, MOST_LINES, MOST_PIECES, false];
    for (const element of [...this.log.children].reverse()) {
      if (letters <= 0 || lines <= 0 || pieces-- <= 0) {
        element.remove();
        isTrimmed = true;
      } else if (element.matches(".printed")) {
        const text = element.textContent ?? "";
        const kept = text.slice(-letters).split("\n").slice(-lines);
        const rest = kept.join("\n");
        if (rest.length < text.length) [element.textContent, isTrimmed] = [rest, true];
        [letters, lines] = [letters - rest.length, lines - kept.length];
      } else {
        lines -= element.querySelectorAll("li, tr, rect, .card").length / 2;
      }
    }
    return isTrimmed;
  }
}
