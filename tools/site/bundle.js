// Puts the static app together from the parts that Python made: node bundle.js PARTS SITE
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { Resvg } from "@resvg/resvg-js";
import { build } from "esbuild";
import { loadPyodide, version as pyodideVersion } from "pyodide";
import { licences } from "./licences.js";

const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self'; " +
  "img-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";
const BROWSERS = ["chrome112", "firefox115", "safari16.4"];
const DATABASE = "gaps-solitaire";
const FELT = "#136647";

const [parts, site] = process.argv.slice(2);
const facts = JSON.parse(readFileSync(join(parts, "facts.json"), "utf-8"));
const [app, page] = [join(facts.source, "app"), join(facts.source, "page")];
const pyodideFolder = dirname(createRequire(import.meta.url).resolve("pyodide"));

/** @type {Map<string, Buffer>} */
const files = new Map();
/** @type {Set<string>} Those whose name changes with their content. */
const lasting = new Set();

/** @param {Buffer | string} content @param {"hex" | "base64"} [as] */
const digest = (content, as = "hex") => createHash("sha256").update(content).digest(as);

/** @param {string} name @param {Buffer | string} content */
function add(name, content) {
  files.set(name, Buffer.from(content));
  return name;
}

/** @param {string} name @param {Buffer | string} content So that two versions are never mixed. */
function addByContent(name, content) {
  const ending = extname(name);
  const full = `${name.slice(0, -ending.length)}-${digest(content).slice(0, 12)}${ending}`;
  lasting.add(full);
  return add(full, content);
}

/**
 * @param {import("esbuild").BuildOptions} options
 * @param {Record<string, unknown>} [constants] app/built.d.ts describes them.
 */
function compile(options, constants = {}) {
  const values = Object.entries({ "process.env.NODE_ENV": "production", DATABASE, ...constants });
  return build({
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    legalComments: "none",
    target: BROWSERS,
    nodePaths: [dirname(pyodideFolder)],
    plugins: [appHost],
    define: Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)])),
    ...options,
    write: false,
    metafile: true,
  });
}

/** @type {(...given: Parameters<typeof compile>) => Promise<string>} As one file. */
const bundle = async (...given) => (await compile(...given)).outputFiles[0].text;

async function addPython() {
  // Without the columns of each instruction, which only a traceback shows, the code is far smaller.
  const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  python.mountNodeFS("/parts", parts);
  python.runPython(
    readFileSync(fileURLToPath(new URL("pack_python.py", import.meta.url)), "utf-8"),
  );
  const pyodide = `pyodide-${pyodideVersion}/`;
  for (const name of ["pyodide.asm.mjs", "pyodide.asm.wasm"])
    lasting.add(
      add(pyodide + name.replace(".mjs", ".js"), readFileSync(join(pyodideFolder, name))),
    );
  // Packed as a whole, it is smaller than file by file. A host might unpack a file named .gz.
  const archive = addByContent(
    "python.bin",
    gzipSync(readFileSync(join(parts, "python.zip")), { level: 9 }),
  );
  const { info } = JSON.parse(readFileSync(join(pyodideFolder, "pyodide-lock.json"), "utf-8"));
  const counted = [`${pyodide}pyodide.asm.wasm`, archive];
  return {
    pyodide,
    module: `${pyodide}pyodide.asm.js`,
    python: archive,
    kernels: addByContent("kernels.wasm", readFileSync(join(parts, "kernels.wasm"))),
    pictureKernels: addByContent("pictures.wasm", readFileSync(join(parts, "pictures.wasm"))),
    bytes: counted.reduce((sum, name) => sum + (files.get(name)?.length ?? 0), 0),
    lock: JSON.stringify({ info, packages: {} }),
  };
}

function addManifest() {
  const icon = readFileSync(join(page, "icon.svg"), "utf-8");
  // A phone cuts its own shape out of the icon, so that one has a wide margin of felt.
  const padded = icon.replace('viewBox="0 0 32 32"', 'viewBox="-6 -6 44 44"');
  /** @param {string} svg @param {number} value @param {string} [background] */
  const png = (svg, value, background) =>
    new Resvg(svg, {
      fitTo: { mode: "width", value },
      background,
      font: { loadSystemFonts: false },
    })
      .render()
      .asPng();
  const icons = [192, 512].flatMap((size) =>
    [
      { src: addByContent(`icon-${size}.png`, png(icon, size)), purpose: "any" },
      { src: addByContent(`icon-${size}.png`, png(padded, size, FELT)), purpose: "maskable" },
    ].map((each) => ({ ...each, sizes: `${size}x${size}`, type: "image/png" })),
  );
  const manifest = {
    name: "Gaps · Πασιέντζα με Κενά",
    short_name: "Gaps",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: FELT,
    theme_color: "#0b4a33",
    icons,
  };
  return [
    `<link rel="manifest" href="${add("manifest.webmanifest", JSON.stringify(manifest))}">`,
    `<link rel="apple-touch-icon" href="${addByContent("icon-180.png", png(padded, 180, FELT))}">`,
    `<link rel="icon" href="${addByContent("icon.svg", icon)}" type="image/svg+xml">`,
  ];
}

/** @type {import("esbuild").Plugin} The one thing in which the app's page differs. */
const appHost = {
  name: "host",
  setup(hooks) {
    hooks.onResolve({ filter: /\/host\.js$/ }, () => ({ path: join(app, "host.js") }));
  },
};

/**
 * Splits off what the page imports late.
 * @param {Record<string, unknown>} constants
 */
async function addScripts(constants) {
  const names = { entryNames: "main-[hash]", chunkNames: "[name]-[hash]", outdir: site };
  const options = { entryPoints: [join(page, "js/main.js")], splitting: true, ...names };
  const { outputFiles, metafile } = await compile({ ...options, absWorkingDir: app }, constants);
  for (const { path, text } of outputFiles) lasting.add(add(basename(path), text));
  const outputs = Object.entries(metafile.outputs);
  const [main, { imports }] = outputs.find(([, each]) => each.entryPoint?.endsWith("/main.js"));
  const early = imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
  const links = early.map((path) => `<link rel="modulepreload" href="${basename(path)}">`);
  return { main: basename(main), links };
}

/** @param {Record<string, unknown>} constants */
async function addPage(constants) {
  let html = readFileSync(join(page, "index.html"), "utf-8");
  const sheets = [...html.matchAll(/href="static\/(css\/[^"]+)"/g)].map(([, name]) => name);
  const contents = sheets.map((name) => `@import "./${name}";`).join("");
  const style = await bundle({ stdin: { contents, resolveDir: page, loader: "css" } });
  const { main, links } = await addScripts(constants);
  html = html
    .replace("static/js/main.js", main)
    .replace(/static\/js\/([^"]+)/g, (_, name) =>
      addByContent(name, readFileSync(join(page, "js", name))),
    );
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="referrer" content="same-origin">',
    `<link rel="stylesheet" href="${addByContent("page.css", style)}">`,
    ...links,
    ...addManifest(),
  ];
  add(
    "index.html",
    html.replace(/ *<link .*\n/g, "").replace("<title>", `${head.join("\n    ")}\n    <title>`),
  );
}

async function addServiceWorker() {
  const PRECACHE = [...files].map(([url, content]) => ({
    url,
    revision: lasting.has(url) ? null : digest(content),
    integrity: `sha256-${digest(content, "base64")}`,
  }));
  const entryPoints = [join(app, "service-worker.js")];
  add("service-worker.js", await bundle({ entryPoints, format: "iife" }, { PRECACHE }));
}

// Node would quote the line that threw, and all of Pyodide is one line.
process.on("uncaughtException", (error) => {
  console.error(error.stack);
  process.exit(1);
});

const WORKER = await addPython();
const BUILD = digest(JSON.stringify(WORKER)).slice(0, 12);
const worker = await bundle(
  { entryPoints: [join(app, "worker.js")], external: ["node:*", "ws"] },
  { WORKER, BUILD },
);
const PAGE = { ...facts.page, worker: addByContent("worker.js", worker) };
await addPage({ PAGE, BUILD, LATER_WORDS: JSON.stringify(facts.later_words) });
add("licences.txt", licences(facts.licences));
await addServiceWorker();
add("files.txt", [...files.keys()].join("\n"));
for (const [name, content] of files) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), content);
}
