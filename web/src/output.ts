// All that has been typed and shown. The oldest goes once there is too much.

import { button, find, make } from "./dom";
import { draw } from "./figures";
import {
  MOST_LETTERS,
  MOST_PIECES,
  type Place,
  type Problem,
  type Shown,
  type Verdict,
} from "./messages";
import { Stepper } from "./stepper";

const MOST_LINES = 2000;
/** Lines that are padded into columns must not be wrapped. Two spaces after a stop are no column. */
const COLUMNS = /[^\s.?!] {2,}\S.*\n.*[^\s.?!] {2,}\S/;

/** Roughly how many lines of text would be as much trouble to draw. */
function linesIn(piece: Shown): number {
  switch (piece.type) {
    case "text":
      return piece.text.split("\n").length;
    case "step":
    case "note":
      return 1;
    default:
      return 5 + JSON.stringify(piece).length / 20;
  }
}

interface Actions {
  /** Gives an action that shows a place, if it is in one of the user's files. */
  wayTo(place: Place): (() => void) | undefined;
  /** Says whether it took the code. */
  evaluate(code: string): boolean;
  verdict(verdict: Verdict): HTMLElement;
}

export class Output {
  private readonly log = find("output", HTMLElement);
  private readonly trimmed = find("trimmed", HTMLElement);
  private readonly scroller = find("scroller", HTMLElement);
  private stepper: Stepper | undefined;
  private waiting: Shown[] = [];
  private timer = 0;
  private pause = 0;

  constructor(private readonly actions: Actions) {
    this.scroller.tabIndex = 0; // So the keyboard can scroll it.
  }

  /** In letters. */
  get width(): number {
    const letter = 0.61 * Number.parseFloat(getComputedStyle(this.log).fontSize);
    return Math.max(20, Math.floor(this.log.clientWidth / letter) - 6);
  }

  clear(): void {
    this.waiting = [];
    this.log.replaceChildren();
    this.trimmed.hidden = true;
  }

  begin(file: string): void {
    this.clear();
    this.log.append(make("p", "note", file));
  }

  entry(text: string): void {
    this.flush();
    this.log.append(make("pre", "entry", text));
    this.scrollToEnd();
  }

  /** Drawing waits, so that a program which shows much cannot keep the page from hearing Stop. */
  show(pieces: Shown[], isTrimmed = false): void {
    if (isTrimmed) this.dropAll();
    this.waiting.push(...pieces);
    this.timer ||= window.setTimeout(() => this.flush(), this.pause);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    const start = performance.now();
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    let room = MOST_LINES;
    const pieces = this.waiting.splice(0);
    const tooMany = pieces.findLastIndex((piece) => {
      const isOver = room <= 0;
      room -= linesIn(piece);
      return isOver;
    });
    if (tooMany >= 0) this.dropAll();
    for (const piece of pieces.slice(tooMany + 1)) this.add(piece);
    if (this.trim()) this.trimmed.hidden = false;
    if (pieces.length) this.follow(scrollHeight - scrollTop - clientHeight < 80);
    this.pause = 2 * (performance.now() - start);
  }

  /** A verdict or a hand is read from its top. Other output is followed, unless scrolled up. */
  private follow(wasAtEnd: boolean): void {
    const top = this.log.querySelector(".note:first-child + :is(.verdict, .cards)");
    const isStepping = top?.matches(".verdict") && this.log.querySelector(".stepper");
    if (top && !isStepping && !this.log.querySelector(".entry")) {
      top.scrollIntoView({ block: "nearest" });
    } else if (wasAtEnd || isStepping) this.scrollToEnd();
  }

  private dropAll(): void {
    this.clear();
    this.trimmed.hidden = false;
  }

  scrollToEnd(): void {
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  private add(piece: Shown): void {
    switch (piece.type) {
      case "text":
        this.print(piece.text);
        break;
      case "verdict":
        this.log.append(this.actions.verdict(piece));
        break;
      case "note":
        this.log.append(make("p", "note", piece.text));
        break;
      case "problem":
        this.log.append(this.problem(piece));
        break;
      case "step":
        if (piece.isFirst || !this.stepper?.element.isConnected) {
          this.stepper = new Stepper(this.actions.evaluate);
          this.log.append(this.stepper.element);
        }
        this.stepper.add(piece);
        break;
      default: {
        const figure = draw(piece);
        figure.dataset.lines = `${linesIn(piece)}`;
        this.log.append(figure);
        if (piece.type === "tree" && figure.scrollWidth > figure.clientWidth) {
          figure.querySelector(".tree")?.classList.replace("tree", "outline");
        }
      }
    }
  }

  /** The text is a node of its own, so that a screen reader hears only what is new. */
  private print(text: string): void {
    const last = this.log.lastElementChild;
    const printed = last?.matches(".printed") ? last : this.log.appendChild(make("pre", "printed"));
    const before = printed.lastChild?.textContent?.slice(-500) ?? "";
    printed.append(text);
    if (COLUMNS.test((before + text).slice(0, 5000))) printed.classList.add("table");
  }

  private problem({ kind, message, place, lines, hint }: Problem): HTMLElement {
    const linked = (text: string, to: Place | null) => {
      const go = to && this.actions.wayTo(to);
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
        lines -= element instanceof HTMLElement ? Number(element.dataset.lines ?? 1) : 1;
      }
    }
    return isTrimmed;
  }
}
