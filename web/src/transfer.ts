// The ways that files come in and go out: the disk, a zip of them all, and share links.

import { PROGRESS, savedIn, unzip, zipOf } from "./archive";
import { find, notice, onClick } from "./dom";
import { MOST_BYTES, tidyName } from "./files";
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
    onClick("rescue", () => this.saveAll());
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
    const { names: right, courseFile } = this.progress;
    download("simply-poker-work.zip", zipOf(this.workspace.texts, { right, courseFile }));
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
    const [texts, news] = [[] as [string, string][], [] as string[]];
    let saved: ReturnType<typeof savedIn>;
    for (const file of chosen) {
      for (const [name, bytes] of await filesIn(file).catch(() => refuse(file, news))) {
        const text = await decoded(bytes);
        if (text.includes("\0")) news.push(`${name} is not text, so it was not opened.`);
        else if (name !== PROGRESS) texts.push([name, text.replace(/\r\n?/g, "\n")]);
        else {
          saved = savedIn(text);
          if (!saved) news.push(`This version of the page cannot read the ticks in ${file.name}.`);
        }
      }
    }
    const names = this.keep(texts);
    if (saved) {
      const { progress } = this;
      progress.courseFile = names.get(saved.courseFile ?? "my-poker.scm") ?? progress.courseFile;
      progress.restore(saved.right);
      news.push(`Your work is back. Files: ${texts.length}. Ticks: ${saved.right.length}.`);
    }
    notice("open", news.join(" "));
  }

  /** Gives the name that each file has here. */
  private keep(texts: [string, string][]): Map<string, string> {
    const { workspace } = this;
    const kept = new Map<string, string>();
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
      kept.set(name, workspace.name);
    }
    workspace.editor.focus();
    return kept;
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

async function filesIn(file: File): Promise<[string, Uint8Array][]> {
  if (file.size > MOST_BYTES) throw new Error("too much");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return /\.zip$/i.test(file.name) ? unzip(bytes) : [[tidyName(file.name), bytes]];
}

function refuse(file: File, news: string[]): never[] {
  news.push(`${file.name} is damaged, or holds over 500 files or 10,000,000 bytes.`);
  return [];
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
