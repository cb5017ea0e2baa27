"""Runs Python in Pyodide under Node, with the solver's kernels as WebAssembly."""

from pathlib import Path

from tools.wasm import compiled_kernels


def in_pyodide(program: str) -> list[str]:
    """The command that runs this Python. It needs Node, and `npm ci`."""
    return [
        "node",
        str(Path(__file__).with_name("in_pyodide.js")),
        str(compiled_kernels()),
        program,
    ]
