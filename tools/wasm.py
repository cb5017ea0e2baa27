"""Compiles a package's kernels to WebAssembly: python -m tools.wasm solver|pictures OUT.wasm

Numba gives LLVM's IR, and llvmlite has the wasm32 target. The kernels use no stack, no constant
data and no library, so the object file is a whole module, and no linker is needed.
"""

import argparse
import io
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from hashlib import sha256
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any, Final

import llvmlite.binding as llvm

_KERNELS_IN: Final = {"solver": "gaps.solver._engines.native", "pictures": "gaps.pictures._kernels"}
_TRIPLE: Final = "wasm32-unknown-unknown"
_FEATURES: Final = "+simd128,+bulk-memory,+sign-ext"

# Numba's functions take a place for the result and one for an exception before their arguments.
_ENTRY: Final = """
declare i32 @"{inner}"(ptr, ptr, i64, i64, i64)

define i32 @{name}(i32 %block, i32 %at, i32 %count) "wasm-export-name"="{name}" {{
  %result = alloca i64
  %error = alloca ptr
  %a = zext i32 %block to i64
  %b = zext i32 %at to i64
  %c = sext i32 %count to i64
  call i32 @"{inner}"(ptr %result, ptr %error, i64 %a, i64 %b, i64 %c) alwaysinline
  %wide = load i64, ptr %result
  %narrow = trunc i64 %wide to i32
  ret i32 %narrow
}}
"""

_CUSTOM, _TYPES, _IMPORTS, _FUNCTIONS, _EXPORTS, _CODE = 0, 1, 2, 3, 7, 10
_ONLY_THE_MEMORY: Final = b"\x01\x03env\x0f__linear_memory\x02\x00\x00"


def compile_kernels(package: str) -> bytes:
    """Compiles every kernel of the package into one WebAssembly module.

    Call it before anything imports Numba, which reads its settings just once.
    """
    # Code that was first tuned for this processor's vectors runs slower as WebAssembly.
    os.environ.update(NUMBA_OPT="0", NUMBA_LOOP_VECTORIZE="0", NUMBA_SLP_VECTORIZE="0")
    kernels = import_module(_KERNELS_IN[package]).KERNELS

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=3)
    whole, *others = (_module_of(name, kernel, machine) for name, kernel in kernels.items())
    for module in others:
        whole.link_in(module)
    return checked(machine.emit_object(whole))


def _module_of(name: str, kernel: Any, machine: Any) -> Any:
    """One kernel as optimised LLVM IR for WebAssembly, with an entry point called `name`."""
    import numba

    from gaps.compiling import OPTIONS, SIGNATURE

    # Not the kernel itself: one from the cache has no IR.
    fresh = numba.njit(SIGNATURE, no_cpython_wrapper=True, **OPTIONS)(kernel.py_func)
    inner = fresh.overloads[SIGNATURE].fndesc.mangled_name
    module = llvm.parse_assembly(fresh.inspect_llvm(SIGNATURE))
    entry = llvm.parse_assembly(_ENTRY.format(name=name, inner=inner))
    for each in (module, entry):
        each.triple, each.data_layout = _TRIPLE, str(machine.target_data)
    module.link_in(entry)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != name:
            value.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    builder.getModulePassManager().run(module, builder)
    module.verify()
    return module


def checked(module: bytes) -> bytes:
    """The module without its sections for a linker. It is refused if it would need one."""
    sections = {kind: (whole, body) for kind, whole, body in _sections(module) if kind != _CUSTOM}
    if list(sections) != [_TYPES, _IMPORTS, _FUNCTIONS, _EXPORTS, _CODE]:
        raise ValueError(
            f"the kernels need data or indirect calls: their sections are {list(sections)}"
        )
    if (imports := sections[_IMPORTS][1]) != _ONLY_THE_MEMORY:
        raise ValueError(f"the kernels import more than their memory: {imports!r}")
    return module[:8] + b"".join(whole for whole, _ in sections.values())


def _sections(module: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """Yields the module's sections: each one's kind, all of its bytes, and its body."""
    stream = io.BytesIO(module)
    start = stream.seek(8)
    while kind := stream.read(1):
        size, shift, byte = 0, 0, 128
        while byte >= 128:
            byte = stream.read(1)[0]
            size, shift = size | (byte & 127) << shift, shift + 7
        body = stream.read(size)
        yield kind[0], module[start : stream.tell()], body
        start = stream.tell()


def compiled_kernels(package: str = "solver") -> Path:
    """The WebAssembly module, kept beside Numba's cache of the same source."""
    from gaps.compiling import cache_folder

    tool = Path(__file__).read_bytes() + version("numba").encode()
    folder = cache_folder(package)
    module = folder / f"kernels-{sha256(tool).hexdigest()[:16]}.wasm"
    if not module.exists():
        draft = module.with_suffix(f".{os.getpid()}")
        subprocess.run(
            [sys.executable, "-m", "tools.wasm", package, draft],
            cwd=Path(__file__).parents[1],
            check=True,
        )
        draft.replace(module)
    return module


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("package", choices=_KERNELS_IN)
    parser.add_argument("out", type=Path, help="the file to write")
    options = parser.parse_args(arguments)
    out, module = options.out, compile_kernels(options.package)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(module)
    print(f"{out}: {len(module) / 1000:.0f} kB")


if __name__ == "__main__":
    main()
