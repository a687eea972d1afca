// Colours and indents Scheme, by the grammar's own tokens. It only follows the parentheses.

import { StreamLanguage, StringStream } from "@codemirror/language";
import { builtins, language } from "./language";

/** A list that has been opened. */
interface List {
  column: number;
  isData: boolean;
  head?: string;
  parts: number;
  /** The column of its second part, if that is on its first line. */
  second?: number;
  line: number;
}

interface State {
  lists: List[];
  /** Inside a string or a block comment, the tokens that will end those. */
  closers: string[];
  isQuoted: boolean;
  line: number;
}

const hasBody = new RegExp(`^(?:${language.hasBody})$`, "i");
const tokens = new Map(
  Object.entries(language.tokens).map(([name, source]) => [name, new RegExp(`^(?:${source})`)]),
);
const TEXTS = ["STRING", "CURLY", "COMMENT"];
const LOOKS_LIKE_A_NUMBER = /^[-+]?\.?\d[\d./]*(e[-+]?\d+)?$/;

function take(stream: StringStream, ...names: string[]): string | undefined {
  return names.find((name) => stream.match(tokens.get(name) ?? /^(?!)/));
}

function token(stream: StringStream, state: State): string | null {
  if (stream.sol()) state.line++;
  const inside = state.closers.at(-1);
  if (inside) {
    if (take(stream, `CLOSE_${inside}`)) state.closers.pop();
    else if (inside === "COMMENT" && take(stream, "OPEN_COMMENT")) state.closers.push(inside);
    else if (!take(stream, `${inside}_TEXT`)) stream.next();
    return inside === "COMMENT" ? "comment" : "string";
  }
  if (take(stream, "SPACE")) return null;
  if (take(stream, "LINE_COMMENT", "SKIP_DATUM", "LANGUAGE")) return "comment";
  if (take(stream, "CLOSE")) {
    state.lists.pop();
    return "paren";
  }
  const text = TEXTS.find((kind) => take(stream, `OPEN_${kind}`));
  if (text) state.closers.push(text);
  return text === "COMMENT" ? "comment" : datum(stream, state, text && "string");
}

function datum(stream: StringStream, state: State, style: string | undefined): string | null {
  const list = state.lists.at(-1);
  const isData = state.isQuoted || Boolean(list?.isData);
  const isHead = list?.parts === 0;
  if (list && !state.isQuoted && ++list.parts === 2 && list.line === state.line) {
    list.second = stream.column();
  }
  state.isQuoted = !style && Boolean(take(stream, "QUOTE"));
  if (style || state.isQuoted) return style ?? "atom";
  if (take(stream, "OPEN_VECTOR", "OPEN")) {
    const width = stream.current().length;
    const column = stream.column() + width - 1;
    state.lists.push({ column, isData: isData || width > 1, parts: 0, line: state.line });
    return "paren";
  }
  if (take(stream, "CHARACTER", "HASH_WORD")) return "number";
  if (!take(stream, "BARRED_SYMBOL", "WORD")) stream.next();
  const name = stream.current().toLowerCase();
  if (LOOKS_LIKE_A_NUMBER.test(name)) return "number";
  if (isData) return "atom";
  if (list && isHead) list.head = name;
  const entry = builtins.get(name);
  if (!entry || (entry.isExtra && !isHead)) return null;
  return entry.isKeyword ? "keyword" : "variableName.standard";
}

function startState(): State {
  return { lists: [], closers: [], isQuoted: false, line: 0 };
}

/** A body is indented by two, and an argument lines up under the first. */
function indent(state: State): number | null {
  const list = state.lists.at(-1);
  if (state.closers.length) return null;
  if (!list) return 0;
  if (list.head === undefined) return list.column + 1;
  return hasBody.test(list.head) ? list.column + 2 : (list.second ?? list.column + 2);
}

export const scheme = StreamLanguage.define<State>({
  token,
  startState,
  indent,
  copyState: (state) => ({
    ...state,
    lists: state.lists.map((list) => ({ ...list })),
    closers: [...state.closers],
  }),
  languageData: { commentTokens: { line: ";" }, wordChars: "-?!*<>=/+" },
});

/** How things stand at the end of some text. */
export function stateAfter(text: string): State {
  const state = startState();
  for (const line of text.split("\n")) {
    for (const stream = new StringStream(line, 8, 2); !stream.eol(); stream.start = stream.pos) {
      token(stream, state);
    }
  }
  return state;
}
