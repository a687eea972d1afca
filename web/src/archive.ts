// All of a learner's files and ticks, as one zip. `--grade` and `--book` can read it too.

import { strToU8, unzipSync, zipSync } from "fflate";
import { MOST_BYTES, tidyName } from "./files";

export const PROGRESS = "simply-poker-progress.json";
const VERSION = 1;
const MOST_FILES = 500;

interface Saved {
  right: string[];
  courseFile?: string;
}

export function zipOf(texts: Map<string, string>, saved: Saved): Blob {
  const all = [...texts, [PROGRESS, JSON.stringify({ version: VERSION, ...saved })] as const];
  const entries = all.map(([name, text]) => [name, strToU8(text)]);
  return new Blob([zipSync(Object.fromEntries(entries)).slice()], { type: "application/zip" });
}

/** Folders are dropped from the names. Throws if it is damaged, or holds too much. */
export function unzip(zip: Uint8Array): [name: string, bytes: Uint8Array][] {
  let [count, bytes] = [0, 0];
  const files = unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      if (/(^|\/)(\.|__MACOSX|$)/.test(name)) return false;
      [count, bytes] = [count + 1, bytes + originalSize];
      if (count > MOST_FILES || bytes > MOST_BYTES) throw new Error("too much");
      return true;
    },
  });
  return Object.entries(files).map(([path, data]) => [tidyName(path.replace(/.*[/\\]/, "")), data]);
}

/** Undefined if it is damaged, or is in a format that this release does not know. */
export function savedIn(json: string): Saved | undefined {
  try {
    const { version, right, courseFile } = JSON.parse(json);
    return version === VERSION ? { right: right.map(String), courseFile } : undefined;
  } catch {
    return undefined;
  }
}
