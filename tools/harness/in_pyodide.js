// Runs a Python program in Pyodide, with the solver on its WebAssembly kernels:
// node in_pyodide.js KERNELS.wasm PROGRAM

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import { loadKernels } from "../../src/gaps/app/kernels.js";

const [wasm, program] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.globals.set("kernels", await loadKernels(await readFile(wasm)));
// Pyodide's own `process_time` is the wall clock, which would count other programs' turns too.
pyodide.globals.set("process_time", () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
});
try {
  pyodide.runPython(`
import sys, time
time.process_time = process_time
sys.dont_write_bytecode = True
sys.path[:0] = ["/project/src", "/project"]
from gaps import solver
solver.use_engine(solver.WebAssemblyEngine(kernels))
`);
  pyodide.runPython(program);
} catch (error) {
  // Left to Node, the report would quote a megabyte of Pyodide's source.
  console.error(String(error));
  process.exitCode = 1;
}
