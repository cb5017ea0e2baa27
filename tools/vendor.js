// Bundles the page's libraries into one module, so that the page itself needs no build.
// After changing their versions in package.json: node tools/vendor.js src/gaps/page/vendor
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const EXPORTS = `export { batch, computed, effect, signal, untracked, useComputed } from "@preact/signals";
export { default as htm } from "htm";
export { createContext, h, render } from "preact";
export { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
`;
const TYPES = `export type { ComponentChildren } from "preact";\n`;
const PACKAGES = ["preact", "@preact/signals", "htm"];

const root = fileURLToPath(new URL("..", import.meta.url));
const folder = process.argv[2];

await build({
  stdin: { contents: EXPORTS, resolveDir: root },
  outfile: join(folder, "preact.js"),
  bundle: true,
  minify: true,
  format: "esm",
});
writeFileSync(join(folder, "preact.d.ts"), EXPORTS + TYPES);
const licences = PACKAGES.map(
  (name) => `${name}\n\n${readFileSync(join(root, "node_modules", name, "LICENSE"), "utf-8")}`,
);
writeFileSync(join(folder, "LICENSE"), licences.join("\n\n"));
