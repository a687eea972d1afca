// The file that is being edited, the row of tabs, and all the ways that a file comes and goes.

import { button, find, notice, onClick } from "./dom";
import { Editor } from "./editor";
import { Files, MOST_LETTERS_IN_A_FILE, tidyName } from "./files";
import { fileIn, isLink, linkTo } from "./links";
import { load, store } from "./storage";

const WELCOME = `;; Press Run, then change the cards.
;; h4 is the four of hearts.

(define hand '(h4 s4 c6 s6 c4))

(show-hand hand)
(poker-value hand)

;; Watch an answer being worked out.

(define (ranks cards)
  (every butfirst cards))

(step (ranks '(h4 s6)))
`;

export class Workspace {
  readonly files = new Files(() => this.open(this.name));
  readonly editor = new Editor((text) => {
    this.files.write(this.name, text);
    this.changed();
  });
  name = "";

  constructor(private readonly onChange: () => void) {
    onClick("new", () => this.add("untitled.scm", ""));
    onClick("open", () => find("chooser", HTMLInputElement).click());
    onClick("save", () => this.save());
    onClick("rename", () => this.rename());
    onClick("delete", () => this.remove());
    onClick("share", () => this.share());
    find("chooser", HTMLInputElement).addEventListener("change", () => this.openChosen());
    addEventListener("hashchange", () => this.openLink());
    addEventListener("beforeunload", (event) => {
      if (this.files.hasUnsaved) event.preventDefault();
    });
    this.open(String(load("current")?.name));
    this.openLink();
    if (this.files.unreadable.length) {
      const names = this.files.unreadable.join(", ");
      notice("unreadable", `This version of the page cannot read ${names}, and has left it alone.`);
    }
  }

  add(name: string, text: string): void {
    this.open(this.files.add(name, text.replace(/\r\n?/g, "\n")));
    this.editor.focus();
  }

  open(wanted: string): void {
    const { files } = this;
    const name = files.texts.has(wanted) ? wanted : files.names[0];
    this.name = name ?? files.add("welcome.scm", WELCOME);
    this.editor.show(this.name, files.texts.get(this.name) ?? "");
    store("current", { name: this.name });
    const tabs = find("tabs", HTMLElement);
    const hadFocus = tabs.contains(document.activeElement);
    tabs.replaceChildren(...files.names.map((each) => button("", () => this.open(each), each)));
    const current = tabs.children[files.names.indexOf(this.name)];
    if (current instanceof HTMLElement) {
      current.setAttribute("aria-current", "true");
      tabs.scrollLeft = current.offsetLeft - tabs.offsetLeft - tabs.clientWidth / 3;
      if (hadFocus) current.focus();
    }
    this.changed();
  }

  private changed(): void {
    const warning =
      "This browser's storage is full or blocked, so your changes are not being kept. " +
      "Use File, Save to disk.";
    notice("storage", this.files.hasUnsaved ? warning : undefined);
    this.onChange();
  }

  private async openChosen(): Promise<void> {
    const chooser = find("chooser", HTMLInputElement);
    for (const file of [...(chooser.files ?? [])]) {
      if (file.size > MOST_LETTERS_IN_A_FILE) {
        notice("open", `${file.name} was not opened: a file may have at most 1,000,000 bytes.`);
        continue;
      }
      try {
        this.add(
          file.name,
          new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()),
        );
      } catch {
        notice("open", `${file.name} is not UTF-8 text. Save it as UTF-8, and try again.`);
      }
    }
    chooser.value = "";
  }

  private async openLink(): Promise<void> {
    const fragment = location.hash;
    if (!isLink(fragment)) return;
    try {
      const { name, text } = await fileIn(fragment);
      this.add(name, text);
      history.replaceState(null, "", location.pathname + location.search);
      notice("link", `The link's program is now your file ${this.name}. It has not been run.`);
    } catch {
      notice("link", "This link cannot be read. Perhaps it was cut short when it was copied.");
    }
  }

  private save(): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.editor.text]));
    link.download = this.name;
    link.click();
    URL.revokeObjectURL(link.href);
  }

  private rename(): void {
    const wanted = prompt(`A new name for ${this.name}:`, this.name);
    const name = wanted?.trim() ? tidyName(wanted) : this.name;
    if (name === this.name) return;
    notice("rename", this.files.isTaken(name) ? `There is already a file called ${name}.` : "");
    if (this.files.isTaken(name)) return;
    this.files.rename(this.name, name);
    this.editor.rename(name);
    this.open(name);
  }

  private remove(): void {
    if (this.editor.text.trim() && !confirm(`Delete ${this.name} for good?`)) return;
    this.files.remove(this.name);
    this.editor.rename();
    this.open("");
  }

  private async share(): Promise<void> {
    const field = find("link", HTMLInputElement);
    field.value = await linkTo({ name: this.name, text: this.editor.text });
    find("copy", HTMLButtonElement).textContent = "Copy";
    find("copy", HTMLButtonElement).onclick = async () => {
      field.select();
      await navigator.clipboard?.writeText(field.value);
      find("copy", HTMLButtonElement).textContent = navigator.clipboard ? "Copied" : "Press Ctrl-C";
    };
    find("share-dialog", HTMLDialogElement).showModal();
    field.select();
  }
}
