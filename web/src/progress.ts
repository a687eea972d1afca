// Which lessons and exercises were right when they were last checked, and the course's file.

import { load, store, storedKeys } from "./storage";

const KEY = "right:";
/** Release 1.1 stored these ticks under other names. */
const RENAMED: Record<string, string> = { poker: "poker five-cards" };

export class Progress {
  private readonly right = new Set<string>();
  courseFile = String(load("learning")?.courseFile ?? "my-poker.scm");
  onChange = () => {};

  constructor() {
    const keys = storedKeys().filter((key) => key.startsWith(KEY) && load(key));
    this.restore(keys.map((key) => key.slice(KEY.length)));
  }

  get names(): string[] {
    return [...this.right].sort();
  }

  has(name: string): boolean {
    return this.right.has(name);
  }

  restore(names: string[]): void {
    for (const name of names) {
      const now = RENAMED[name] ?? name;
      this.right.add(now);
      if (store(KEY + now, {}) && now !== name) store(KEY + name);
    }
    this.onChange();
  }

  note(isRight: Record<string, boolean>): void {
    for (const [name, is] of Object.entries(isRight)) {
      store(KEY + name, is ? {} : undefined);
      if (is) this.right.add(name);
      else this.right.delete(name);
    }
    this.onChange();
  }
}
