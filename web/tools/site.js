// Writes site/, from this folder and from what `make site` has put in build/web/.
// All but the two files at its top go in a folder named for their content, so releases never mix.

import { createHash } from "node:crypto";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { unzipSync } from "fflate";
import { loadPyodide } from "pyodide";
import { install } from "../workers/install.js";
import { licences } from "./licences.js";

const [made, site, draft] = ["../build/web", "../site", "../site/draft"];
const wheels = readdirSync(`${made}/wheels`);

/** @type {string[]} */
const bundled = [];

/** Only text that is not ASCII needs it, so Python reads it straight from its zip. */
const isRarelyNeeded = (/** @type {string} */ wheel) => wheel.startsWith("wcwidth");

/** @type {(source: string, outfile: string, constants?: Record<string, unknown>) => void} */
function bundle(source, outfile, constants = {}) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const options = { bundle: true, minify: true, target: "es2022" };
  const { metafile } = buildSync({
    metafile: true,
    ...options,
    entryPoints: [source],
    outfile,
    define,
    format: "esm",
    loader: { ".py": "text" },
  });
  bundled.push(...Object.keys(metafile.inputs));
}

async function precompile() {
  const python = await loadPyodide();
  for (const wheel of wheels.filter((name) => !isRarelyNeeded(name))) {
    install(python, unzipSync(readFileSync(`${made}/wheels/${wheel}`)));
  }
  python.runPython(readFileSync("tools/warm.py", "utf8"));
  python.runPython(readFileSync("tools/precompile.py", "utf8"));
  const library = python.runPython("import sys; next(p for p in sys.path if p.endswith('.zip'))");
  python.globals.get("precompile")(library, "/tmp");
  for (const name of ["python_stdlib.zip", "imported.zip", "rest.zip"]) {
    writeFileSync(`${draft}/${name}`, python.FS.readFile(`/tmp/${name}`));
  }
}

/** The memory of a Python that has imported just the files that the browser will have. */
async function takeSnapshot() {
  const stdLibURL = resolve(`${draft}/python_stdlib.zip`);
  const python = await loadPyodide({ stdLibURL, _makeSnapshot: true });
  for (const name of ["imported.zip", "rest.zip"])
    install(python, unzipSync(readFileSync(`${draft}/${name}`)));
  python.runPython(readFileSync("tools/warm.py", "utf8"));
  writeFileSync(`${draft}/snapshot.gzip`, gzipSync(python.makeMemorySnapshot(), { level: 9 }));
}

rmSync(site, { recursive: true, force: true });
mkdirSync(draft, { recursive: true });
cpSync("src/icon.svg", `${draft}/icon.svg`);
for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]) {
  cpSync(`node_modules/pyodide/${name}`, `${draft}/${name}`);
}
// The page installs none of Pyodide's own packages, so their list can go.
const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
writeFileSync(`${draft}/pyodide-lock.json`, JSON.stringify({ info, packages: {} }));
cpSync(`${made}/wheels/${wheels.find(isRarelyNeeded)}`, `${draft}/wcwidth.zip`);
await precompile();
await takeSnapshot();
bundle("src/main.ts", `${draft}/main.js`, {
  LANGUAGE: JSON.parse(readFileSync(`${made}/language.json`, "utf8")),
});
bundle("src/styles/all.css", `${draft}/style.css`);
bundle("workers/python.ts", `${draft}/python.js`, {
  EXAMPLE_DATA: { "hands.txt": readFileSync("../examples/hands.txt", "utf8") },
});
writeFileSync(
  `${draft}/licences.txt`,
  licences(
    bundled,
    wheels.map((name) => `${made}/wheels/${name}`),
  ),
);

const page = readFileSync("src/index.html", "utf8");
const files = readdirSync(draft).sort();
const hash = createHash("sha256").update(page);
for (const name of files) hash.update(readFileSync(`${draft}/${name}`));
const release = hash.digest("hex").slice(0, 12);
renameSync(draft, `${site}/${release}`);
writeFileSync(`${site}/index.html`, page.replaceAll("RELEASE", release));
bundle("workers/offline.ts", `${site}/offline.js`, { RELEASE: release, FILES: files });
console.log(`Wrote release ${release} to site/`);
