// Compiled kernels and their memory, for the solver or the picture reader that runs in Pyodide.
// It needs no DOM, so it serves a Web Worker and Node alike. See docs/solver.md.

const PAGE = 65536;

/**
 * Python's `bytes`, as Pyodide lends them for the length of a call.
 * @typedef {{ getBuffer(type: "u8"): { data: Uint8Array, release(): void } }} PythonBytes
 */

/**
 * What Python calls. Places are offsets into the memory.
 * @typedef {object} Kernels
 * @property {(size: number) => void} reserve Grows the memory to at least so many bytes.
 * @property {(kernel: string, block: number, at: number, count: number) => number} run
 * @property {(at: number, size: number) => Uint8Array} read Valid until the next call.
 * @property {(at: number, data: PythonBytes) => void} write
 * @property {(at: number, size: number) => void} wipe
 * @property {() => number} size The bytes of memory that it holds.
 */

/**
 * @param {BufferSource} wasm The file that `python -m tools.wasm` writes.
 * @returns {Promise<Kernels>} Rejects where WebAssembly has no SIMD.
 */
export async function loadKernels(wasm) {
  const memory = new WebAssembly.Memory({ initial: 0 });
  const { instance } = await WebAssembly.instantiate(wasm, { env: { __linear_memory: memory } });
  const kernels = /** @type {Record<string, (...values: number[]) => number>} */ (instance.exports);
  let bytes = new Uint8Array(memory.buffer);
  return {
    reserve(size) {
      if (size > bytes.length) {
        memory.grow(Math.ceil((size - bytes.length) / PAGE));
        bytes = new Uint8Array(memory.buffer);
      }
    },
    run: (kernel, block, at, count) => kernels[kernel](block, at, count),
    read: (at, size) => bytes.subarray(at, at + size),
    write(at, data) {
      const buffer = data.getBuffer("u8");
      try {
        bytes.set(buffer.data, at);
      } finally {
        buffer.release();
      }
    },
    wipe(at, size) {
      bytes.fill(0, at, at + size);
    },
    size: () => bytes.length,
  };
}
