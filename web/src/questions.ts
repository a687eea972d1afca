// Writes the Scheme that asks about the cards on the table. Scheme has all the rules.

export interface Deal {
  hands: string[][];
  board: string[];
  game: string;
  wild: string;
  isEstimated: boolean;
}

export interface Question {
  label: string;
  code: string;
  /** Whether its error is worth showing. Many questions simply do not apply to a deal. */
  isVital?: boolean;
}

const SAMPLES = 20_000;

const list = (words: string[]) => `(${words.join(" ")})`;
const option = (name: string, ...words: string[]) =>
  words.some(Boolean) ? ` '${list([name, ...words])}` : "";

export function questionsFor({ hands, board, game, wild, isEstimated }: Deal): Question[] {
  const options = option("board", ...board) + option("game", game) + option("wild", wild);
  const [only, ...others] = hands;
  if (!only || !hands.flat().length) return [];
  if (!others.length) {
    const size = game || board.length || only.length > 4 ? "" : " 5";
    return [
      { label: "The hand", code: `(poker-value '${list(only)}${options})`, isVital: true },
      { label: "Chances", code: `(show-odds (hand-odds '${list(only)}${size}${options}))` },
      { label: "Cards that improve it", code: `(show-hand (outs '${list(only)}${options}))` },
    ];
  }
  const all = (players: string[][]) => `'${list(players.map(list))}${options}`;
  const samples = option("samples", isEstimated ? `${SAMPLES}` : "");
  return [
    ...hands.map((hand, index) => ({
      label: `Player ${index + 1}`,
      code: `(poker-value '${list(hand)}${options})`,
    })),
    { label: "As it stands", code: `(showdown ${all(hands)})` },
    { label: "Chances", code: `(show-odds (equity ${all(hands)}${samples}))`, isVital: true },
    ...hands.map((hand, index) => ({
      label: `Player ${index + 1} is in front after any of these`,
      code: `(show-hand (winning-cards ${all([hand, ...hands.filter((each) => each !== hand)])}))`,
    })),
  ];
}
