// Starts Python. A later visit restores its memory from a snapshot, which skips all the importing.

import { unzipSync } from "fflate";
import type { loadPyodide, PyodideInterface } from "pyodide";
import { install } from "./install.js";
import { WASM_PAGE } from "./limits";

const [PYODIDE, RUNTIME, WASM] = ["./pyodide.mjs", "./pyodide.asm.mjs", "pyodide.asm.wasm"];

async function download(name: string): Promise<Uint8Array> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} is missing`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Pyodide only logs it if the WebAssembly does not arrive, and then waits for ever. So we take over
 * that step, and give a promise that fails if it does. It must also make room for a snapshot.
 */
function watchInstantiation(snapshot: Promise<ArrayBuffer> | undefined): Promise<never> {
  const compiled = snapshot && WebAssembly.compileStreaming(fetch(WASM));
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (response, imports) => {
      try {
        const module = await (compiled ?? WebAssembly.compileStreaming(response));
        const instance = await WebAssembly.instantiate(module, imports);
        const memory = instance.exports.memory as WebAssembly.Memory;
        const lacking = ((await snapshot)?.byteLength ?? 0) - memory.buffer.byteLength;
        if (lacking > 0) memory.grow(Math.ceil(lacking / WASM_PAGE));
        return { module, instance };
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

export async function loadPython(
  mayUseSnapshot: boolean,
  onRestoring: () => void,
): Promise<PyodideInterface> {
  // It is used only once the service worker has it, since to fetch it costs more than it saves.
  const kept = mayUseSnapshot && (await self.caches?.match("snapshot").catch(() => undefined));
  const memory = kept ? kept.arrayBuffer() : undefined;
  if (memory) onRestoring();
  const failure = watchInstantiation(memory);
  const archives = memory ? ["rest.zip"] : ["imported.zip", "rest.zip"];
  const start = async () => {
    const [{ loadPyodide: load }] = await Promise.all([import(PYODIDE), memory && import(RUNTIME)]);
    return (load as typeof loadPyodide)({ _loadSnapshot: memory });
  };
  const unzipping = archives.map(async (name) => unzipSync(await download(name)));
  const loading = Promise.all([start(), download("wcwidth.zip"), ...unzipping]);
  const [python, wcwidth, ...packages] = await Promise.race([loading, failure]);
  install(python, Object.assign({ "wcwidth.zip": wcwidth }, ...packages));
  return python;
}
