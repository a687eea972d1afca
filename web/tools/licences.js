// Gathers the licence of everything that the site carries.
// The texts for Pyodide, and for what it is built from, are in licences/, since its package has none.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { strFromU8, unzipSync } from "fflate";

const OPENING = `This site carries the software below, each under its own licence.
Pyodide is unchanged, and its source is at https://github.com/pyodide/pyodide.
It also has SQLite in it, which is in the public domain.`;

/** @type {(bundled: string[], wheels: string[]) => string} */
export function licences(bundled, wheels) {
  const packages = bundled.flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  const texts = [
    ...readdirSync("licences").map((name) => [
      basename(name, ".txt"),
      readFileSync(`licences/${name}`, "utf8"),
    ]),
    ...[...new Set(packages)].map((name) => [
      name,
      readFileSync(`node_modules/${name}/LICENSE`, "utf8"),
    ]),
    ...wheels.flatMap((wheel) =>
      Object.entries(
        unzipSync(readFileSync(wheel), { filter: ({ name }) => /dist-info.*LICENSE/.test(name) }),
      ).map(([path, text]) => [path.split("-")[0], strFromU8(text)]),
    ),
  ];
  return [OPENING, ...texts.map(([name, text]) => `===== ${name} =====\n\n${text}`)].join("\n\n");
}
