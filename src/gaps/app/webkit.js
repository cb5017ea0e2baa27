// iOS 18 accepts wasm-gc, and then crashes in it (WebKit bug 293113). Pyodide has two small modules
// that use it, and does without them if they do not compile. A worker cannot tell an iPad from a Mac,
// so in all of WebKit they do not. This must run before Pyodide's own script.

/** @param {any} bytes */
function checked(bytes) {
  if (/trampoline_call|JsvError_Check/.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError();
  return bytes;
}

// Chromium says AppleWebKit/537.
if (navigator.userAgent.includes("AppleWebKit/60")) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(checked(bytes)) });
}
