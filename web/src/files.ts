// The user's files. Each is stored by itself at every keystroke, so tabs never undo each other.

import { load, PREFIX, store, storedKeys } from "./storage";

export const MOST_LETTERS_IN_A_FILE = 1_000_000;
const LONGEST_NAME = 60;
const KEY = "file:";
const RENAMED = "renamed";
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
export function tidyName(wanted: string, usualEnding = ".scm"): string {
  const plain = wanted.replace(/[/\\\p{C}]/gu, "-").replace(/^[.\s]+|[.\s]+$/g, "");
  const stem = [...plain.replace(ENDING, "")].slice(0, LONGEST_NAME).join("") || "untitled";
  return stem + (endingOf(plain) || usualEnding);
}

export function endingOf(name: string): string {
  return ENDING.exec(name)?.[0] ?? "";
}

export class Files {
  readonly texts = new Map<string, string>();
  /** What storage held for each, when this tab last looked. */
  private readonly seen = new Map<string, string | undefined>();
  private readonly newNames = new Map<string, string>();

  constructor(private readonly onChange: () => void) {
    for (const name of storedNames()) this.refresh(name);
    addEventListener("storage", ({ key, newValue }) => {
      if (key === PREFIX + RENAMED) this.followRenaming(newValue);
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

  /** Follows a file that has been renamed since the page was opened. */
  latestName(name: string): string {
    return this.texts.has(name) ? name : (this.newNames.get(name) ?? name);
  }

  isTaken(name: string): boolean {
    return this.texts.has(name) || storedNames().includes(name);
  }

  write(name: string, text: string): void {
    const theirs = stored(name);
    // Another tab has changed it unnoticed, so both versions are kept.
    const isNews = theirs !== undefined && theirs !== this.seen.get(name) && theirs !== text;
    if (isNews) this.add(name.replace(ENDING, " from another tab$1"), theirs);
    this.texts.set(name, text);
    this.seen.set(name, store(KEY + name, { text }) ? text : theirs);
    if (isNews) this.onChange();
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
    this.refresh(name);
    this.write(newName, this.texts.get(name) ?? "");
    this.texts.delete(name);
    this.noteRenaming(name, newName);
    store(RENAMED, { name, newName, at: Date.now() });
    // If the new name could not be stored, the old one is the only saved copy.
    if (this.seen.get(newName) !== undefined) this.remove(name);
  }

  remove(name: string): void {
    this.texts.delete(name);
    this.seen.delete(name);
    store(KEY + name);
  }

  private noteRenaming(name: string, newName: string): void {
    for (const [old, later] of this.newNames) if (later === name) this.newNames.set(old, newName);
    this.newNames.set(name, newName);
  }

  /** The other tab may not have heard the last of what was typed in this one. */
  private followRenaming(json: string | null): void {
    const { name, newName } = JSON.parse(json ?? "{}");
    const text = this.texts.get(name);
    if (text === undefined) return;
    this.noteRenaming(name, newName);
    this.refresh(newName);
    if (this.texts.get(newName) !== text) this.write(newName, text);
  }

  private refresh(name: string): void {
    if (this.texts.has(name) && this.texts.get(name) !== this.seen.get(name)) return;
    const text = stored(name);
    this.seen.set(name, text);
    if (text === undefined) this.texts.delete(name);
    else this.texts.set(name, text);
  }
}
