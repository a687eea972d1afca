// The editor. Each file keeps its own cursor and its own history of changes.

import { indentSelection } from "@codemirror/commands";
import { getIndentation } from "@codemirror/language";
import {
  type Diagnostic,
  forEachDiagnostic,
  lintKeymap,
  nextDiagnostic,
  setDiagnostics,
} from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { assistance } from "./assistance";
import { announce, find } from "./dom";
import type { Place, Problem } from "./messages";

export class Editor {
  private readonly view = new EditorView({ parent: find("editor", HTMLElement) });
  private readonly states = new Map<string, EditorState>();
  private name = "";
  private toldSlip: string | undefined;

  constructor(private readonly onChange: (text: string) => void) {}

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** A file that a program has changed starts a new history. */
  show(name: string, text: string): void {
    const isSameFile = name === this.name;
    if (isSameFile && text === this.text) return;
    const kept = this.states.set(this.name, this.view.state).get(name);
    const cursor = Math.min(kept?.selection.main.head ?? 0, text.length);
    this.name = name;
    this.view.setState(kept?.doc.toString() === text ? kept : this.newState(text, cursor));
    if (!isSameFile) this.view.scrollDOM.scrollTo(0, 0);
    this.view.dispatch({ scrollIntoView: true });
  }

  /** The file that is showing has a new name, or none since it is gone. */
  rename(name = ""): void {
    this.states.delete(this.name);
    this.name = name;
  }

  focus(): void {
    this.view.focus();
  }

  /** Adds definitions at the end. Any others of those names become comments, so nothing is lost. */
  define(code: string): void {
    const [old, forms] = [formsIn(this.text), formsIn(code).map((form) => form.trim())];
    const last = (name?: string) => old.findLast((form) => nameIn(form) === name)?.trim();
    const wanted = forms.filter((form) => last(nameIn(form)) !== form);
    const names = wanted.map(nameIn);
    const aside = (form: string) => form.replace(/^(?=.)/gm, "; ");
    const kept = old.map((form) => (names.includes(nameIn(form)) ? aside(form) : form)).join("");
    const insert = `${[kept.trimEnd(), ...wanted].join("\n\n")}\n\n`;
    const changes = { from: 0, to: this.text.length, insert };
    this.view.dispatch({ changes, selection: { anchor: insert.length }, scrollIntoView: true });
    announce("It is at the end of your program.");
  }

  goTo(place: Place): void {
    const { from, to } = rangeOf(place, this.view.state.doc);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.focus();
  }

  underline(findings: Problem[]): void {
    const diagnostics = findings.flatMap(({ place, kind, message, hint }): Diagnostic[] => {
      const text = hint ? `${message}. ${hint}` : message;
      return place
        ? [{ ...rangeOf(place, this.view.state.doc), severity: kind, message: text }]
        : [];
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
    const slip = findings.at(0);
    if (slip && slip.message !== this.toldSlip) {
      announce(`Line ${slip.place?.line} is underlined: ${slip.message}. F8 goes there.`);
    }
    this.toldSlip = slip?.message;
  }

  private newState(doc: string, cursor: number): EditorState {
    const extensions = [
      // Ctrl-Enter is for Run, which listens to the whole page.
      keymap.of([
        { key: "Mod-Enter", run: () => true },
        { key: "F8", run: goToSlip },
      ]),
      keymap.of([...searchKeymap, ...lintKeymap]),
      assistance("Program", find("editor-hint", HTMLElement)),
      // With nothing to complete, Tab indents. CodeMirror lets it leave just after Escape.
      keymap.of([{ key: "Tab", run: indent }]),
      EditorView.lineWrapping,
      lineNumbers(),
      highlightActiveLineGutter(),
      search(),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) this.onChange(this.text);
      }),
    ];
    return EditorState.create({ doc, extensions, selection: { anchor: cursor } });
  }
}

/** A form starts at the margin, even after one that lacks a parenthesis. */
function formsIn(text: string): string[] {
  return text.split(/^(?=\()/m);
}

function nameIn(form: string): string | undefined {
  return /^\(define[\s(]+([^\s()]+)/i.exec(form)?.[1]?.toLowerCase();
}

function goToSlip(view: EditorView): boolean {
  nextDiagnostic(view);
  forEachDiagnostic(view.state, ({ message }, from) => {
    if (from === view.state.selection.main.from) announce(message);
  });
  return true;
}

function indent(view: EditorView): boolean {
  const { state } = view;
  const line = state.doc.lineAt(state.selection.main.head);
  if (line.text.trim()) indentSelection(view);
  else {
    const insert = " ".repeat(getIndentation(state, line.from) ?? 0); // That skips an empty line.
    const selection = { anchor: line.from + insert.length };
    view.dispatch({ changes: { from: line.from, to: line.to, insert }, selection });
  }
  return true;
}

/** Python counts whole letters, where JavaScript counts some as two. */
function rangeOf(place: Place, doc: Text): { from: number; to: number } {
  const line = doc.line(Math.max(1, Math.min(place.line, doc.lines)));
  const at = (column: number) => line.from + [...line.text].slice(0, column).join("").length;
  return { from: at(place.column - 1), to: at(place.column - 1 + place.width) };
}
