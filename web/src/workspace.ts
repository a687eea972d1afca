// The file that is being edited, and the row of tabs.

import { button, find, notice, onClick } from "./dom";
import { Editor } from "./editor";
import { Files, isTranscript, tidyName } from "./files";
import { isExample } from "./language";
import type { FileChange, Place } from "./messages";
import { load, store } from "./storage";

export const WELCOME = `;; Press Run, then change the cards.
;; h4 is the four of hearts.
;; New to this? Press Learn, at the top.

(define hand '(h4 s4 c6 s6 c4))

(show-hand hand)
(poker-value hand)

;; Watch an answer being worked out.

(define (ranks cards)
  (every butfirst cards))

(step (ranks '(h4 s6)))
`;

export class Workspace {
  readonly files = new Files();
  readonly editor = new Editor((text) => {
    this.files.write(this.name, text);
    this.changed();
  });
  name = "";
  onRename = () => {};

  constructor(private readonly onChange: () => void) {
    onClick("new", () => this.add("untitled.scm", ""));
    onClick("rename", () => this.rename());
    onClick("delete", () => this.remove());
    const menu = find("file-menu", HTMLElement);
    menu.addEventListener("click", () => menu.hidePopover());
    menu.addEventListener("beforetoggle", () => {
      const { bottom, left } = find("file", HTMLElement).getBoundingClientRect();
      menu.style.inset = `${bottom + 4}px auto auto ${left}px`;
    });
    addEventListener("beforeunload", (event) => {
      if (this.files.hasUnsaved) event.preventDefault();
    });
    this.open(String(load("current")?.name));
    if (this.files.unreadable.length) {
      const names = this.files.unreadable.join(", ");
      notice("unreadable", `This version of the page cannot read ${names}, and has left it alone.`);
    }
  }

  get texts(): Map<string, string> {
    return this.files.texts;
  }

  /** Whether the file that is showing is one for the learner's answers. */
  get isOwn(): boolean {
    const { name, editor } = this;
    return name !== "welcome.scm" && !isTranscript(name, editor.text) && !isExample(editor.text);
  }

  add(name: string, text: string): void {
    this.open(this.files.add(tidyName(name), text.replace(/\r\n?/g, "\n")));
    this.editor.focus();
  }

  open(wanted: string): void {
    const { files } = this;
    const name = files.texts.has(wanted) ? wanted : files.names[0];
    if (name !== this.name) for (const kind of ["open", "link", "rename", "place"]) notice(kind);
    this.name = name ?? files.add("welcome.scm", WELCOME);
    this.editor.show(this.name, files.texts.get(this.name) ?? "");
    store("current", { name: this.name });
    this.showTabs();
  }

  /** The file may have been edited or renamed since. */
  goTo(place: Place): void {
    const name = this.files.latestName(place.file);
    const lines = this.files.texts.get(name)?.split("\n") ?? [];
    const distance = (line: number) => Math.abs(line - place.line);
    const [line] = lines
      .flatMap((text, index) => (text.startsWith(place.text) ? [index + 1] : []))
      .sort((a, b) => distance(a) - distance(b));
    if (line) {
      this.open(name);
      this.editor.goTo({ ...place, line });
    }
    notice("place", line ? "" : `That line of ${place.file} has changed since. Press Run again.`);
  }

  /** What the learner has typed since the program began is never replaced. */
  take({ name, text, was }: FileChange): string {
    const { files } = this;
    const isAsItWas = (files.texts.get(name) ?? null) === was;
    let kept = name;
    if (text === null) {
      if (isAsItWas) files.remove(name);
    } else if (isAsItWas && (was !== null || !files.isTaken(name))) files.write(name, text);
    else kept = files.add(name, text);
    this.open(this.name);
    return text === null ? `The program deleted ${name}.` : `The program wrote your file ${kept}.`;
  }

  private showTabs(): void {
    const { names } = this.files;
    const tabs = find("tabs", HTMLElement);
    const hadFocus = tabs.contains(document.activeElement);
    const choose = (name: string) => name !== this.name && this.open(name);
    tabs.replaceChildren(...names.map((each) => button("", () => choose(each), each)));
    const current = tabs.children[names.indexOf(this.name)];
    if (current instanceof HTMLElement) {
      current.setAttribute("aria-current", "true");
      const spare = Math.max(0, tabs.clientWidth - current.offsetWidth);
      tabs.scrollLeft = current.offsetLeft - tabs.offsetLeft - spare / 2;
      if (hadFocus) current.focus();
    }
    this.changed();
  }

  private changed(): void {
    const warning =
      "This browser's storage is full or blocked, so your changes are not being kept. " +
      "Use File, Save to disk.";
    notice("storage", this.files.hasUnsaved ? warning : undefined);
    find("rescue", HTMLButtonElement).hidden = !this.files.hasUnsaved;
    this.onChange();
  }

  private rename(): void {
    const old = this.name;
    const wanted = prompt(`A new name for ${old}:`, old);
    const name = wanted?.trim() ? tidyName(wanted) : old;
    if (name === old) return;
    notice("rename", this.files.isTaken(name) ? `There is already a file called ${name}.` : "");
    if (this.files.isTaken(name)) return;
    this.files.rename(old, name);
    this.editor.rename(name);
    this.open(name);
    this.onRename();
  }

  private remove(): void {
    if (this.editor.text.trim() && !confirm(`Delete ${this.name} for good?`)) return;
    this.files.remove(this.name);
    this.editor.rename();
    this.open("");
  }
}
