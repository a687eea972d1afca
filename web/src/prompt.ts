// The line where expressions are typed.

import { completionStatus } from "@codemirror/autocomplete";
import { insertNewlineAndIndent } from "@codemirror/commands";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { assistance } from "./assistance";
import { announce, find } from "./dom";
import { load, store } from "./storage";
import { stateAfter } from "./syntax";

const MOST_REMEMBERED = 200;

function remembered(): string[] {
  const entries = load("history")?.entries;
  return Array.isArray(entries) ? entries.map(String) : [];
}

export class Prompt {
  private readonly view: EditorView;
  private history = remembered();
  /** How far back in the history the text is from. */
  private back = 0;
  private draft = "";

  /** `submit` says whether it took the entry, and `typeAhead` whether a program has taken it. */
  constructor(
    private readonly submit: (text: string) => boolean,
    private readonly typeAhead: (line: string) => boolean,
  ) {
    const keys = keymap.of([
      { key: "Enter", run: () => this.enter(), shift: insertNewlineAndIndent },
      { key: "Mod-Enter", run: () => true },
      { key: "ArrowUp", run: () => this.recall(1) },
      { key: "ArrowDown", run: () => this.recall(-1) },
    ]);
    const extensions = [
      keys,
      assistance("Expression to evaluate", find("prompt-hint", HTMLElement)),
      placeholder("Type an expression"),
      EditorView.lineWrapping,
    ];
    this.view = new EditorView({ parent: find("prompt", HTMLElement), extensions });
  }

  focus(): void {
    this.view.focus();
  }

  /** Evaluates some text as if it had been typed, and says whether it could. */
  take(text: string): boolean {
    if (!this.submit(text)) return false;
    this.remember(text);
    return true;
  }

  remember(text: string): void {
    const stored = remembered();
    const before = stored.length ? stored : this.history;
    this.history = [...before.filter((each) => each !== text), text].slice(-MOST_REMEMBERED);
    store("history", { entries: this.history });
    this.back = 0;
  }

  private enter(): boolean {
    // A pasted example may start with the prompt's own ">".
    const text = this.view.state.doc.toString().replace(/^> +(?=\S)/, "");
    if (this.typeAhead(text)) {
      this.set("");
      return true;
    }
    const { lists, closers } = stateAfter(text);
    if (lists.length || closers.length) {
      insertNewlineAndIndent(this.view);
      const missing = closers.length
        ? "the end of a string or a comment"
        : `${lists.length} more )`;
      find("prompt-hint", HTMLElement).textContent = `Waiting for ${missing}`;
      announce(
        closers.length ? `Waiting for ${missing}` : `Parentheses left to close: ${lists.length}`,
      );
      return true;
    }
    if (text.trim() && this.take(text)) this.set("");
    return true;
  }

  private recall(further: number): boolean {
    const { doc, selection } = this.view.state;
    const isAtEdge = doc.lineAt(selection.main.head).number === (further > 0 ? 1 : doc.lines);
    const back = this.back + further;
    if (!isAtEdge || completionStatus(this.view.state) === "active") return false;
    if (back < 0 || back > this.history.length) return false;
    if (this.back === 0) this.draft = doc.toString();
    this.back = back;
    this.set(back ? (this.history.at(-back) ?? "") : this.draft);
    return true;
  }

  /** Gives what has been typed so far, and clears it. */
  cut(): string {
    const text = this.view.state.doc.toString();
    this.set("");
    return text;
  }

  set(text: string): void {
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, selection: { anchor: text.length } });
  }
}
