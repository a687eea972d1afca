// All of a learner's files and ticks, as one zip. `--grade` and `--book` can read it too.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { tidyName } from "./files";

const PROGRESS = "simply-poker-progress.json";
const VERSION = 1;
const MOST_FILES = 500;
const MOST_BYTES = 10_000_000;

interface Unzipped {
  files: [name: string, bytes: Uint8Array][];
  /** Undefined if a later release has saved them, in a format that this one does not know. */
  right: string[] | undefined;
}

export function zipOf(texts: Map<string, string>, right: string[]): Blob {
  const all = [...texts, [PROGRESS, JSON.stringify({ version: VERSION, right })] as const];
  const entries = all.map(([name, text]) => [name, strToU8(text)]);
  return new Blob([zipSync(Object.fromEntries(entries)).slice()], { type: "application/zip" });
}

/** Throws if it is damaged, or holds too much. */
export function unzip(zip: Uint8Array): Unzipped {
  let [count, bytes] = [0, 0];
  const { [PROGRESS]: progress, ...others } = unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      if (/(^|\/)(\.|__MACOSX|$)/.test(name)) return false;
      [count, bytes] = [count + 1, bytes + originalSize];
      if (count > MOST_FILES || bytes > MOST_BYTES) throw new Error("too much");
      return true;
    },
  });
  const saved = progress ? JSON.parse(strFromU8(progress)) : { version: VERSION, right: [] };
  // A program may have written a file with no ending, and must find it under that name again.
  const nameOf = (path: string) => tidyName(path.split("/").at(-1) ?? "", progress ? "" : ".scm");
  return {
    files: Object.entries(others).map(([path, content]) => [nameOf(path), content]),
    right: saved.version === VERSION ? saved.right.map(String) : undefined,
  };
}
