// The card table: tap cards into hands and a board, and see what Scheme says of them.

import { announce, button, find, make, onClick } from "./dom";
import { draw, nameOfCard } from "./figures";
import { language } from "./language";
import type { Shown } from "./messages";
import { type Question, questionsFor } from "./questions";

const RANKS = "a k q j 10 9 8 7 6 5 4 3 2".split(" ");
const SUITS: Record<string, string> = { s: "♠", h: "♥", d: "♦", c: "♣" };
const MOST_PLAYERS = 10;
const PAUSE_MS = 250;

interface Actions {
  /** With no questions, it only stops the last. */
  ask(questions: string): void;
  evaluate(code: string): void;
}

export class Table {
  private readonly dialog = find("table", HTMLDialogElement);
  private readonly game = find("game", HTMLSelectElement);
  private readonly wild = find("wild", HTMLSelectElement);
  private readonly estimate = find("estimate", HTMLInputElement);
  private readonly deck = new Map<string, HTMLButtonElement>();
  private hands: string[][] = [[]];
  private board: string[] = [];
  /** The next card goes here. */
  private target = this.hands[0] ?? this.board;
  private questions: Question[] = [];
  private answers: Shown[][] = [];
  private asked = "";
  private timer = 0;

  constructor(private readonly actions: Actions) {
    this.game.append(...language.games.map(({ name }) => new Option(name)));
    this.wild.append(...RANKS.toReversed().map((rank) => new Option(`every ${rank}`, rank)));
    const cards = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => suit + rank));
    for (const card of [...cards, "joker"]) {
      this.deck.set(
        card,
        cardButton(card, "", () => this.take(card)),
      );
    }
    find("deck", HTMLElement).append(...this.deck.values());
    find("deck", HTMLElement).addEventListener("keydown", (event) => this.move(event));
    find("deck", HTMLElement).addEventListener("focusin", ({ target }) => this.stopAt(target));
    this.stopAt(this.deck.get("sa"));
    for (const each of [this.game, this.wild, this.estimate]) each.onchange = () => this.changed();
    onClick("cards", () => {
      this.dialog.showModal();
      this.changed();
    });
    onClick("add-player", () => this.addPlayer());
    onClick("clear-table", () => {
      [this.target, this.board] = [[], []];
      this.hands = [this.target];
      this.changed();
    });
    onClick("stop-table", () => this.actions.ask(""));
  }

  /** Each answer comes after a note that repeats its question. */
  show(asked: string, pieces: Shown[]): void {
    if (asked !== this.asked) return;
    for (const piece of pieces) {
      if (piece.type === "note") this.answers.push([]);
      else this.answers.at(-1)?.push(piece);
    }
    this.showAnswers();
  }

  start(asked: string): void {
    if (asked === this.asked) this.answers = [];
  }

  follow(isBusy: boolean, fraction = 0): void {
    find("counting", HTMLElement).style.visibility = isBusy ? "visible" : "hidden";
    const bar = find("counted", HTMLProgressElement);
    if (fraction) bar.value = fraction;
    else bar.removeAttribute("value");
  }

  finish(asked: string, wasStopped: boolean): void {
    if (asked !== this.asked) return;
    this.showAnswers(wasStopped ? "Stopped." : this.reasonForNoAnswer());
    const lines = find("answers", HTMLElement).querySelectorAll(
      ":scope > :not(:has(div)), th, .track + td",
    );
    const texts = [...lines].map((line) => line.textContent).filter(Boolean);
    announce(texts.join(". "), find("table-news", HTMLElement));
  }

  private get rules() {
    return language.games.find(({ name }) => name === this.game.value);
  }

  private addPlayer(): void {
    if (this.hands.length >= MOST_PLAYERS) return;
    this.target = [];
    this.hands.push(this.target);
    this.changed();
  }

  private take(card: string): void {
    if (this.isUsed(card)) return;
    const { hands, rules } = this;
    this.target.push(card);
    if (this.target !== this.board && this.target.length === rules?.size) {
      const waiting = hands.find((hand) => hand.length < rules.size);
      this.target = waiting ?? (rules.hasBoard ? this.board : this.target);
    }
    this.changed();
  }

  private isUsed(card: string): boolean {
    return card !== "joker" && [...this.hands.flat(), ...this.board].includes(card);
  }

  /** The deck is one stop for Tab, and the arrow keys move within it. */
  private move(event: KeyboardEvent): void {
    const buttons = [...this.deck.values()];
    const across = buttons.filter((each) => each.offsetTop === buttons[0]?.offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    const next = step && buttons[buttons.findIndex((each) => each.tabIndex === 0) + step];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  private stopAt(card: unknown): void {
    for (const each of this.deck.values()) each.tabIndex = each === card ? 0 : -1;
  }

  private changed(): void {
    const rows = this.hands.map((hand, index) => this.row(`Player ${index + 1}`, hand));
    const hasBoard = this.rules?.hasBoard ?? true;
    if (!hasBoard) this.board.length = 0;
    if (!hasBoard && this.target === this.board) this.target = this.hands[0] ?? [];
    const seats = find("seats", HTMLElement);
    const hadFocus = seats.contains(document.activeElement);
    seats.replaceChildren(...rows, hasBoard ? this.row("Board", this.board) : "");
    if (hadFocus) seats.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    for (const [card, each] of this.deck) each.ariaDisabled = `${this.isUsed(card)}`;

    const { hands, board, game, wild, estimate } = this;
    const choices = { game: game.value, wild: wild.value, isEstimated: estimate.checked };
    const questions = questionsFor({
      hands: hands.filter((hand) => hand.length),
      board,
      ...choices,
    });
    const asked = questions.map(({ code }) => code).join("\n");
    if (asked && asked === this.asked && this.answers.length === questions.length) return;
    [this.questions, this.asked, this.answers] = [questions, asked, []];
    this.showAnswers(asked ? "" : "Tap some cards. To take one back, tap it in its hand.");
    find("table-news", HTMLElement).replaceChildren();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.actions.ask(asked), PAUSE_MS);
  }

  private row(name: string, cards: string[]): HTMLElement {
    const choose = () => {
      this.target = cards;
      this.changed();
    };
    const label = button("seat", choose, name);
    label.ariaPressed = `${cards === this.target}`;
    const held = cards.map((card, index) =>
      cardButton(card, "Take back the ", () => {
        cards.splice(index, 1);
        choose();
      }),
    );
    return make("div", "", label, ...held);
  }

  private reasonForNoAnswer(): string {
    const has = (label: string) =>
      this.questions.some((each, index) => each.label === label && isAnswer(this.answers[index]));
    const problem = this.answers[this.questions.findIndex(({ isVital }) => isVital)]?.[0];
    if (problem?.type !== "problem" || has("Chances") || has("As it stands")) return "";
    const advice = problem.hint?.includes("samples") ? "Tick Estimate." : "";
    return `No chances yet: ${problem.message}. ${advice}`;
  }

  private showAnswers(note = ""): void {
    const answered = this.questions.flatMap((question, index) => {
      const pieces = this.answers[index];
      return isAnswer(pieces) ? [{ ...question, pieces }] : [];
    });
    find("answers", HTMLElement).replaceChildren(
      ...answered.map(({ label, pieces }) =>
        make("div", "", make("b", "", label), ...pieces.map(shown)),
      ),
      note && make("p", "note", note),
    );
    const tryOut = (code: string) => {
      this.dialog.close();
      this.actions.evaluate(code);
    };
    find("asked", HTMLElement).hidden = !answered.length;
    find("codes", HTMLElement).replaceChildren(
      ...answered.map(({ code }) => button("", () => tryOut(code), make("code", "", code))),
    );
  }
}

function isAnswer(pieces: Shown[] | undefined): pieces is Shown[] {
  return Boolean(pieces?.length) && pieces?.[0]?.type !== "problem";
}

function shown(piece: Shown): Node | string {
  if (piece.type === "text") return ` ${piece.text.trim().replace(/^\(|\)$/g, "")}`;
  return piece.type === "cards" || piece.type === "odds" ? draw(piece) : "";
}

function cardButton(card: string, verb: string, action: () => void): HTMLButtonElement {
  const [suit, rank] = [SUITS[card.charAt(0)], card.slice(1).toUpperCase()];
  const face = button(/^[hd]/.test(card) ? "pick red" : "pick", action);
  face.textContent = suit ? `${rank}${suit}\ufe0e` : "Joker";
  face.ariaLabel = verb + nameOfCard(rank, suit ?? "");
  return face;
}
