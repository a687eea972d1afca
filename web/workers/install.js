// Puts Python packages where Python looks for them. The site's builder uses this too.

/** @type {(python: import("pyodide").PyodideInterface, files: Record<string, Uint8Array>) => void} */
export function install(python, files) {
  const folder = python.runPython("import site; site.getsitepackages()[0]");
  for (const [name, content] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, content);
  }
}
