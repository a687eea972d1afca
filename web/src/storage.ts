// The browser's storage. Each item is a JSON object, with the version of its format.

const VERSION = 1;
export const PREFIX = "simply-poker:";
export const WRITER = "writer";
export const THIS_TAB = `${Math.random()}`;

let isRetired = false;

/** This tab will store nothing more, since what it knows may be out of date. */
export function retire(): void {
  isRetired = true;
}

type Item = Record<string, unknown>;

/** Undefined if it is missing, or is in a format that this release does not know. */
export function load(key: string): Item | undefined {
  try {
    const item = JSON.parse(localStorage.getItem(PREFIX + key) ?? "{}");
    return item.version === VERSION ? item : undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it worked. With no item, it removes the key. */
export function store(key: string, item?: Item): boolean {
  // A tab that was asleep may not have heard yet that another has taken over.
  if (key !== WRITER && (isRetired || (load(WRITER)?.tab ?? THIS_TAB) !== THIS_TAB)) return false;
  try {
    if (item) localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, ...item }));
    else localStorage.removeItem(PREFIX + key);
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
