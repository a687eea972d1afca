// Draws trees, cards and odds.

import { drawBoxes } from "./boxes";
import { make } from "./dom";
import type { Branch, Card, Chance, Figure } from "./messages";

const NAMES: Record<string, string> = {
  ...{ A: "ace", K: "king", Q: "queen", J: "jack" },
  ...{ "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" },
};

export function draw(figure: Figure): HTMLElement {
  switch (figure.type) {
    case "tree":
      return framed("A tree", make("ul", "tree", branch(figure.root)), figure.note);
    case "pairs": {
      const picture = drawBoxes(figure.boxes, figure.arrows);
      [picture.role, picture.ariaLabel] = ["img", `Boxes and pointers for ${figure.of}`];
      return framed("Boxes and pointers", picture, figure.note);
    }
    case "cards":
      return make("div", "cards", ...figure.cards.map(card));
    case "odds":
      return make("table", "odds", ...figure.rows.map(chance));
  }
}

function framed(label: string, picture: Element, note: string): HTMLElement {
  const frame = make("figure", "", picture, note && make("figcaption", "", note));
  frame.ariaLabel = label;
  return frame;
}

function branch({ label, result, children }: Branch): HTMLElement {
  const node = make("div", "node", label, result === null ? "" : make("b", "", result));
  return make("li", "", node, children.length ? make("ul", "", ...children.map(branch)) : "");
}

export function nameOfCard(rank: string, suit: string): string {
  return suit in NAMES ? `${NAMES[rank] ?? rank} of ${NAMES[suit]}` : "joker";
}

function card({ rank, suit, isRed, note }: Card): HTMLElement {
  const face = make("div", isRed ? "card red" : "card", make("span", "rank", rank));
  face.append(make("span", "suit", suit === "*" ? "★" : `${suit}\ufe0e`));
  if (note) face.append(make("span", "wild", note));
  [face.role, face.ariaLabel] = ["img", `${nameOfCard(rank, suit)} ${note}`.trim()];
  return face;
}

function chance({ label, chance, figure, oneIn }: Chance): HTMLElement {
  const bar = make("div", "bar");
  bar.style.width = `${100 * chance}%`;
  const cells = [make("td", "track", make("div", "", bar)), make("td", "", figure)];
  return make("tr", "", make("th", "", label), ...cells, make("td", "one-in", oneIn));
}
