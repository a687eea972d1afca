// Makes Python run out of stack or memory with an error, before the browser does with a crash.

import type { PyodideInterface } from "pyodide";

/** The parts of Emscripten and of Python's C interface that are used here. */
interface Runtime {
  wasmTable: WebAssembly.Table;
  addFunction(code: (object: number) => void, signature: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  _PyType_GetSlot(type: number, slot: number): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(thread: number, start: number, size: number): void;
}

const MOST_MEMORY = 2 ** 30;
const SPARE_MEMORY = 2 ** 27;
export const WASM_PAGE = 2 ** 16;
const STACK = 400_000;
const STACK_ABOVE = 20_000;
const STACK_TO_FREE = 10_000;
const TP_DEALLOC = 52;

// Every type that can be a link in a long chain. The first stands for every class.
const CHAINS = `
import types
[id(kind) for kind in (
    type("Any", (), {}), types.FunctionType, types.TracebackType, types.FrameType,
    types.GeneratorType, types.CellType, BaseException, tuple, list, dict,
)]`;

function runtimeOf(python: PyodideInterface): Runtime {
  return (python as unknown as { _module: Runtime })._module;
}

/**
 * Python needs some memory to report that it has run out. The function that this gives allows a
 * little more after each refusal, and must be called as Python goes on.
 */
export function limitMemory(onRefusal: () => void): () => void {
  const grow = WebAssembly.Memory.prototype.grow;
  let [limit, wasRefused] = [MOST_MEMORY, false];
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * WASM_PAGE <= limit) return grow.call(this, pages);
    if (!wasRefused) onRefusal();
    wasRefused = true;
    throw new RangeError("too much");
  };
  return () => {
    if (wasRefused) limit = Math.min(limit + SPARE_MEMORY, MOST_MEMORY + 4 * SPARE_MEMORY);
    wasRefused = false;
  };
}

/**
 * Python frees a long list recursively, and puts the rest off only once its own stack is nearly
 * full. Here freeing uses almost none of that, but the browser's, which overflows at a few thousand
 * pairs. So each level is made to take a bite of Python's too.
 */
export function makeFreeingSafe(python: PyodideInterface): void {
  const runtime = runtimeOf(python);
  const { wasmTable, stackSave, stackRestore } = runtime;
  for (const type of python.runPython(CHAINS).toJs() as number[]) {
    const slot = runtime._PyType_GetSlot(type, TP_DEALLOC);
    const free: (object: number) => void = wasmTable.get(slot);
    const freeWithRoom = (object: number) => {
      const before = stackSave();
      stackRestore(before - STACK_TO_FREE);
      free(object);
      stackRestore(before);
    };
    wasmTable.set(slot, wasmTable.get(runtime.addFunction(freeWithRoom, "vp")));
  }
}

/** Each call that may wait has a thread state of its own, so this must be called inside it. */
export function limitStack(python: PyodideInterface): void {
  const runtime = runtimeOf(python);
  const [thread, start] = [runtime._PyThreadState_Get(), runtime.stackSave() - STACK];
  runtime._PyUnstable_ThreadState_SetStackProtection(thread, start, STACK + STACK_ABOVE);
}
