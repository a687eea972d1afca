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
import { buildSync } from "esbuild";
import { loadPyodide } from "pyodide";

const [made, site, draft] = ["../build/web", "../site", "../site/draft"];
const wheels = readdirSync(`${made}/wheels`);

/** @type {(source: string, outfile: string, constants?: Record<string, unknown>) => void} */
function bundle(source, outfile, constants = {}) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const options = { bundle: true, minify: true, target: "es2022", external: ["./pyodide.mjs"] };
  buildSync({
    ...options,
    entryPoints: [source],
    outfile,
    define,
    format: "esm",
    loader: { ".py": "text" },
  });
}

async function precompile() {
  const python = await loadPyodide();
  for (const wheel of wheels) {
    python.unpackArchive(new Uint8Array(readFileSync(`${draft}/${wheel}`)), "zip", {
      extractDir: python.runPython("import site; site.getsitepackages()[0]"),
    });
  }
  python.runPython("import simply_poker.page.playground as p; p.Playground(None, '/tmp')");
  python.runPython("import simply_poker.teaching.checker.trials");
  python.runPython("from simply_poker.cards import *");
  python.runPython(readFileSync("tools/precompile.py", "utf8"));
  const library = python.runPython("import sys; next(p for p in sys.path if p.endswith('.zip'))");
  python.globals.get("precompile")(library, "/tmp/python_stdlib.zip", "/tmp/bytecode.zip");
  for (const name of ["python_stdlib.zip", "bytecode.zip"]) {
    writeFileSync(`${draft}/${name}`, python.FS.readFile(`/tmp/${name}`));
  }
}

rmSync(site, { recursive: true, force: true });
mkdirSync(draft, { recursive: true });
cpSync(`${made}/wheels`, draft, { recursive: true });
cpSync("src/icon.svg", `${draft}/icon.svg`);
for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"]) {
  cpSync(`node_modules/pyodide/${name}`, `${draft}/${name}`);
}
await precompile();
bundle("src/main.ts", `${draft}/main.js`, {
  LANGUAGE: JSON.parse(readFileSync(`${made}/language.json`, "utf8")),
});
bundle("src/styles/all.css", `${draft}/style.css`);
bundle("workers/python.ts", `${draft}/python.js`, {
  ARCHIVES: [...wheels, "bytecode.zip"],
  EXAMPLE_DATA: { "hands.txt": readFileSync("../examples/hands.txt", "utf8") },
});

const page = readFileSync("src/index.html", "utf8");
const files = readdirSync(draft).sort();
const hash = createHash("sha256").update(page);
for (const name of files) hash.update(readFileSync(`${draft}/${name}`));
const release = hash.digest("hex").slice(0, 12);
renameSync(draft, `${site}/${release}`);
writeFileSync(`${site}/index.html`, page.replaceAll("RELEASE", release));
bundle("workers/offline.ts", `${site}/offline.js`, { RELEASE: release, FILES: files });
console.log(`Wrote release ${release} to site/`);
