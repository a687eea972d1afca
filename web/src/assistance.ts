// What the editor and the prompt share: colours, keys, completion, and help on a name.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  completionStatus,
  insertCompletionText,
  moveCompletionSelection,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { make } from "./dom";
import { builtins, type Entry, ownNames, usageOf } from "./language";
import { scheme, stateAfter } from "./syntax";

const NAME = /[^\s()[\]"'`,;]+/;
const LOOK_BACK = 5000;
const TAB_LEAVES_MS = 5000;

const colours = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.standard(tags.variableName), class: "builtin" },
  { tag: [tags.atom, tags.string], class: "datum" },
  { tag: tags.number, class: "number" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.paren, class: "paren" },
]);

export function helpFor(entry: Entry): HTMLElement {
  const parts = [make("code", "", entry.usage), make("p", "", entry.summary)];
  return make("div", "help", ...parts, make("pre", "", entry.example));
}

function completions(context: CompletionContext) {
  const word = context.matchBefore(NAME);
  const isText = /comment|string|atom|number/.test(
    syntaxTree(context.state).resolveInner(context.pos, -1).name,
  );
  if (!context.explicit && (!word || word.text.length < 2 || isText)) return null;
  const options = new Map<string, Completion>();
  for (const entry of builtins.values()) {
    const boost = entry.isExtra ? -50 : 0;
    options.set(entry.name, { label: entry.name, boost, info: () => helpFor(entry) });
  }
  for (const name of [...ownNames.file.keys(), ...ownNames.session.keys()]) {
    options.set(name, { label: name, boost: 20 });
  }
  const before = formBefore(context.state, word?.from ?? context.pos);
  for (const name of localNamesIn(before))
    options.set(name, options.get(name) ?? { label: name, boost: 30 });
  const after = context.state.sliceDoc(context.pos, context.pos + 100);
  const rest = new RegExp(`^${NAME.source}`).exec(after)?.[0] ?? "";
  const typed = word?.text.toLowerCase() ?? "";
  const fitting = [...options.values()].filter((option) => option.label.startsWith(typed));
  // What follows the cursor is the end of this name, or else another word, which is kept.
  const apply = (view: EditorView, { label }: Completion, from: number) => {
    const isOneName = label.slice(typed.length).endsWith(rest);
    const [text, to] = isOneName ? [label, context.pos + rest.length] : [`${label} `, context.pos];
    view.dispatch(insertCompletionText(view.state, text, from, to));
  };
  return { from: word?.from ?? context.pos, options: fitting.map((each) => ({ ...each, apply })) };
}

/** The text of the top-level form that a position is in, up to there. */
function formBefore(state: EditorState, position: number): string {
  const before = state.sliceDoc(Math.max(0, position - LOOK_BACK), position);
  return before.slice(before.lastIndexOf("\n(") + 1);
}

function localNamesIn(form: string): string[] {
  const headers = form.matchAll(/\((?:define|lambda)\s*\(([^()]*)\)/gi);
  const bindings = /\(let/i.test(form) ? form.matchAll(/(?:\(\(|^\s+\()([^\s()]+)\s/gm) : [];
  return [...headers, ...bindings].flatMap(
    ([, names = ""]) => names.toLowerCase().match(/[^\s.]+/g) ?? [],
  );
}

const helpOnHover = hoverTooltip(
  (view, position) => {
    const word = view.state.wordAt(position);
    const name = word ? view.state.sliceDoc(word.from, word.to).toLowerCase() : "";
    const entry = ownNames.file.has(name) ? undefined : builtins.get(name);
    const isCode = /keyword|standard/.test(syntaxTree(view.state).resolveInner(position, 1).name);
    if (!word || !entry || !isCode) return null;
    return { pos: word.from, end: word.to, create: () => ({ dom: helpFor(entry) }) };
  },
  { hideOnChange: true },
);

/** How to call the innermost known procedure or form that the cursor is in. */
function usageAt(state: EditorState): string {
  const { lists } = stateAfter(formBefore(state, state.selection.main.head));
  return lists.map((list) => usageOf(list.head ?? "")).findLast(Boolean) ?? "";
}

export function assistance(label: string, hint: HTMLElement): Extension {
  return [
    scheme,
    syntaxHighlighting(colours),
    bracketMatching({ brackets: "()[]" }),
    history(),
    EditorState.tabSize.of(8),
    // Enter must always do what it says, so only Tab or an arrow key picks a name.
    autocompletion({
      override: [completions],
      icons: false,
      selectOnOpen: false,
      interactionDelay: 0,
      activateOnTypingDelay: 0,
    }),
    helpOnHover,
    // Escape and then Tab must leave, even when Escape has had something to close.
    Prec.highest(keymap.of([{ key: "Escape", run: letTabLeave }])),
    keymap.of([{ key: "Tab", run: completeWithTab }, ...defaultKeymap, ...historyKeymap]),
    EditorView.contentAttributes.of({ "aria-label": label }),
    EditorView.updateListener.of((update) => {
      if (update.selectionSet || update.docChanged) hint.textContent = usageAt(update.state);
    }),
  ];
}

function letTabLeave(view: EditorView): boolean {
  view.setTabFocusMode(TAB_LEAVES_MS);
  return false;
}

function completeWithTab(view: EditorView): boolean {
  if (selectedCompletionIndex(view.state) === null) moveCompletionSelection(true)(view);
  const cursor = view.state.selection.main.head;
  const isInAName = NAME.test(view.state.sliceDoc(cursor - 1, cursor));
  return acceptCompletion(view) || (isInAName && completionStatus(view.state) === "pending");
}
