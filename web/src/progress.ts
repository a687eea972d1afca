// Which lessons and exercises were right when they were last checked.
// Each is stored by itself, so that tabs never undo each other.

import { load, PREFIX, store, storedKeys } from "./storage";

const KEY = "right:";

export class Progress {
  private readonly right = new Set<string>();
  onChange = () => {};

  constructor() {
    for (const key of storedKeys()) this.refresh(key);
    addEventListener("storage", ({ key }) => {
      if (!key?.startsWith(PREFIX + KEY)) return;
      this.refresh(key.slice(PREFIX.length));
      this.onChange();
    });
  }

  get names(): string[] {
    return [...this.right].sort();
  }

  has(name: string): boolean {
    return this.right.has(name);
  }

  note(isRight: Record<string, boolean>): void {
    for (const [name, is] of Object.entries(isRight)) {
      store(KEY + name, is ? {} : undefined);
      this.set(name, is);
    }
    this.onChange();
  }

  private refresh(key: string): void {
    if (key.startsWith(KEY)) this.set(key.slice(KEY.length), Boolean(load(key)));
  }

  private set(name: string, isRight: boolean): void {
    if (isRight) this.right.add(name);
    else this.right.delete(name);
  }
}
