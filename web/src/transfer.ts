// The ways that files come in and go out: the disk, a zip of them all, and share links.

import { unzip, zipOf } from "./archive";
import { find, notice, onClick } from "./dom";
import { MOST_LETTERS_IN_A_FILE, tidyName } from "./files";
import { fileIn, isLink, linkTo } from "./links";
import type { Progress } from "./progress";
import { WELCOME, type Workspace } from "./workspace";

export class Transfer {
  private hasWarned = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly progress: Progress,
  ) {
    const chooser = find("chooser", HTMLInputElement);
    onClick("open", () => chooser.click());
    onClick("save", () => download(workspace.name, new Blob([workspace.editor.text])));
    onClick("save-all", () => this.saveAll());
    onClick("share", () => this.share());
    chooser.addEventListener("change", async () => {
      await this.open([...(chooser.files ?? [])]);
      chooser.value = "";
    });
    addEventListener("hashchange", () => this.openLink());
    find("editor", HTMLElement).addEventListener("keydown", () => this.warnOfSafari());
    this.openLink();
  }

  private saveAll(): void {
    download("simply-poker-work.zip", zipOf(this.workspace.texts, this.progress.names));
  }

  /** Safari deletes what a site has stored after a week away, unless it agrees to keep it. */
  private async warnOfSafari(): Promise<void> {
    if (this.hasWarned || !navigator.vendor.startsWith("Apple")) return;
    this.hasWarned = true;
    if (await navigator.storage?.persist?.()) return;
    const warning = "This browser may delete your files if you stay away for a week.";
    notice("lasting", warning, ["Save them all", () => this.saveAll()]);
  }

  private async open(chosen: File[]): Promise<void> {
    const [texts, problems] = [[] as [string, string][], [] as string[]];
    const take = async (name: string, bytes: Uint8Array | undefined) => {
      if (!bytes || bytes.length > MOST_LETTERS_IN_A_FILE) {
        problems.push(`${name} was not opened: a file may have at most 1,000,000 bytes.`);
        return;
      }
      const text = await decoded(bytes);
      if (text.includes("\0")) problems.push(`${name} is not text, so it was not opened.`);
      else texts.push([name, text.replace(/\r\n?/g, "\n")]);
    };
    for (const file of chosen) {
      const bytes = async () => new Uint8Array(await file.arrayBuffer());
      if (!/\.zip$/i.test(file.name)) {
        const isTooBig = file.size > MOST_LETTERS_IN_A_FILE;
        await take(tidyName(file.name), isTooBig ? undefined : await bytes());
        continue;
      }
      try {
        const { files, right } = unzip(await bytes());
        for (const each of files) await take(...each);
        if (right) this.progress.note(Object.fromEntries(right.map((name) => [name, true])));
        else problems.push(`This version of the page cannot read the ticks in ${file.name}.`);
      } catch {
        problems.push(`${file.name} is damaged, or holds over 500 files or 10,000,000 bytes.`);
      }
    }
    this.keep(texts);
    notice("open", problems.join(" "));
  }

  private keep(texts: [string, string][]): void {
    const { workspace } = this;
    const before = new Map(workspace.files.texts);
    const isInTheWay = ([name, text]: [string, string]) =>
      ![undefined, text, WELCOME].includes(before.get(name));
    const names = texts.filter(isInTheWay).map(([name]) => name);
    const question = `Replace your ${names.join(", ")} with what you are opening? Cancel keeps both.`;
    const mayReplace = !names.length || confirm(question);
    for (const [name, text] of texts) {
      const isReplaced = mayReplace && before.delete(name);
      if (isReplaced) workspace.files.write(name, text);
      workspace.open(isReplaced ? name : workspace.files.add(name, text));
    }
    workspace.editor.focus();
  }

  private async openLink(): Promise<void> {
    const { workspace } = this;
    const fragment = location.hash;
    if (!isLink(fragment)) return;
    try {
      const { name, text } = await fileIn(fragment);
      workspace.add(name, text);
      history.replaceState(null, "", location.pathname + location.search);
      notice("link", `The link's program is now your file ${workspace.name}. It has not been run.`);
    } catch {
      notice("link", "This link cannot be read. Perhaps it was cut short when it was copied.");
    }
  }

  private async share(): Promise<void> {
    const field = find("link", HTMLInputElement);
    field.value = await linkTo({ name: this.workspace.name, text: this.workspace.editor.text });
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

/** This follows a byte-order mark, and otherwise reads UTF-8, just as the command does. */
function decoded(bytes: Uint8Array): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsText(new Blob([bytes.slice()]), "utf-8");
  });
}

function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // Safari reads it only later.
}
