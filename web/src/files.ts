// The user's files. Each is stored by itself at every keystroke.

import { load, store, storedKeys } from "./storage";

export const MOST_BYTES = 10_000_000;
const LONGEST_NAME = 60;
const KEY = "file:";
/** The 13 of ex5.13 is no ending. */
const ENDING = /(\.[a-z][a-z\d]{0,5})?$/i;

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
  const stem = [...plain.replace(ENDING, "")].slice(0, LONGEST_NAME).join("") || "untitled";
  return stem + (ENDING.exec(plain)?.[0] ?? "");
}

export function isTranscript(name: string, text: string): boolean {
  return /\.txt$/i.test(name) && /^> /m.test(text);
}

export class Files {
  readonly texts = new Map<string, string>();
  private readonly unsaved = new Set<string>();
  private readonly newNames = new Map<string, string>();

  constructor() {
    for (const name of storedNames()) {
      const text = stored(name);
      if (text !== undefined) this.texts.set(name, text);
    }
    // If all of storage has been cleared, what is here is the only copy left.
    addEventListener("storage", ({ key }) => {
      if (key === null) for (const [name, text] of this.texts) this.write(name, text);
    });
  }

  get names(): string[] {
    return [...this.texts.keys()].sort((a, b) => a.localeCompare(b));
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** Those that a later release has stored, or that are damaged. They are left as they are. */
  get unreadable(): string[] {
    return storedNames().filter((name) => stored(name) === undefined);
  }

  /** Follows a file that has been renamed since the page was opened. */
  latestName(name: string): string {
    return this.texts.has(name) ? name : (this.newNames.get(name) ?? name);
  }

  isTaken(name: string): boolean {
    return this.texts.has(name) || storedNames().includes(name);
  }

  write(name: string, text: string): void {
    this.texts.set(name, text);
    if (store(KEY + name, { text })) this.unsaved.delete(name);
    else this.unsaved.add(name);
  }

  /** Never replaces a file. It gives the name that it used, or that already has this text. */
  add(wanted: string, text: string): string {
    for (let number = 1; ; number++) {
      const name = wanted.replace(ENDING, number > 1 ? `-${number}$1` : "$1");
      if (!this.isTaken(name)) this.write(name, text);
      else if (!text || this.texts.get(name) !== text) continue;
      return name;
    }
  }

  rename(name: string, newName: string): void {
    this.write(newName, this.texts.get(name) ?? "");
    this.texts.delete(name);
    this.unsaved.delete(name);
    for (const [old, later] of this.newNames) if (later === name) this.newNames.set(old, newName);
    this.newNames.set(name, newName);
    // If the new name could not be stored, the old one is the only saved copy.
    if (!this.unsaved.has(newName)) this.remove(name);
  }

  remove(name: string): void {
    this.texts.delete(name);
    this.unsaved.delete(name);
    store(KEY + name);
  }
}
