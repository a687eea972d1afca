// The user's files. Each is stored by itself at every keystroke, so tabs never undo each other.

import { load, PREFIX, store, storedKeys } from "./storage";

export const MOST_LETTERS_IN_A_FILE = 1_000_000;
const LONGEST_NAME = 60;
const KEY = "file:";

function stored(name: string): string | undefined {
  const text = load(KEY + name)?.text;
  return typeof text === "string" ? text : undefined;
}

function storedNames(): string[] {
  return storedKeys().flatMap((key) => (key.startsWith(KEY) ? [key.slice(KEY.length)] : []));
}

/** As near as can be to the name that is wanted, while being a file's name on any system. */
export function tidyName(wanted: string): string {
  const plain = wanted.replace(/[/\\\p{C}]/gu, "-").replace(/^[.\s]+|[.\s]+$/g, "");
  const name = [...plain].slice(0, LONGEST_NAME).join("") || "untitled";
  return name.includes(".") ? name : `${name}.scm`;
}

export class Files {
  readonly texts = new Map<string, string>();
  /** What storage held for each, when this tab last looked. */
  private readonly seen = new Map<string, string | undefined>();

  constructor(private readonly onChange: () => void) {
    for (const name of storedNames()) this.refresh(name);
    addEventListener("storage", ({ key }) => {
      if (key !== null && !key.startsWith(PREFIX + KEY)) return;
      // If all of storage has been cleared, what is here is the only copy left.
      if (key === null) for (const [name, text] of this.texts) this.write(name, text);
      else this.refresh(key.slice((PREFIX + KEY).length));
      onChange();
    });
  }

  get names(): string[] {
    return [...this.texts.keys()].sort((a, b) => a.localeCompare(b));
  }

  get hasUnsaved(): boolean {
    return [...this.texts].some(([name, text]) => this.seen.get(name) !== text);
  }

  /** Those that a later release has stored, or that are damaged. They are left as they are. */
  get unreadable(): string[] {
    return storedNames().filter((name) => stored(name) === undefined);
  }

  isTaken(name: string): boolean {
    return this.texts.has(name) || storedNames().includes(name);
  }

  write(name: string, text: string): void {
    const theirs = stored(name);
    // Another tab has changed it unnoticed, so both versions are kept.
    const isNews = theirs !== undefined && theirs !== this.seen.get(name) && theirs !== text;
    if (isNews) this.add(name.replace(/(\.[^.]*)?$/, " from another tab$1"), theirs);
    this.texts.set(name, text);
    this.seen.set(name, store(KEY + name, { text }) ? text : theirs);
    if (isNews) this.onChange();
  }

  /** Never replaces a file. It gives the name that it used, or that already has this text. */
  add(wanted: string, text: string): string {
    for (let number = 1; ; number++) {
      const name = tidyName(wanted).replace(/(\.[^.]*)$/, number > 1 ? `-${number}$1` : "$1");
      if (!this.isTaken(name)) this.write(name, text);
      else if (!text || this.texts.get(name) !== text) continue;
      return name;
    }
  }

  rename(name: string, newName: string): void {
    this.write(newName, this.texts.get(name) ?? "");
    this.texts.delete(name);
    if (this.seen.get(newName) !== undefined) this.remove(name); // Or it is the only saved copy.
  }

  remove(name: string): void {
    this.texts.delete(name);
    this.seen.delete(name);
    store(KEY + name);
  }

  private refresh(name: string): void {
    if (this.texts.has(name) && this.texts.get(name) !== this.seen.get(name)) return;
    const text = stored(name);
    this.seen.set(name, text);
    if (text === undefined) this.texts.delete(name);
    else this.texts.set(name, text);
  }
}
