import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { defaultClientConditions, defineConfig, type Plugin, transformWithOxc } from "vite";

const here = (path: string): string => resolve(import.meta.dirname, path);
const outDir = here("../../dist/site");

/** See packed.d.ts. A host would unpack a file named `.gz` on the way, or say that it had. */
const packModules: Plugin = {
  name: "pack-modules",
  enforce: "pre",
  async load(id) {
    const [path = "", query] = id.split("?");
    if (query !== "packed") return null;
    // Zopfli writes gzip that is a few percent smaller than zlib's.
    const source = await gzipAsync(readFileSync(path), { numiterations: 1 });
    const name = `${basename(path, "_bg.wasm")}.bin`;
    const file = this.emitFile({ type: "asset", name, source });
    return `export default { url: import.meta.ROLLUP_FILE_URL_${file}, bytes: ${source.length} };`;
  },
  // The application is on its way while the page's script is read.
  transformIndexHtml(_, { bundle = {} }) {
    const href = Object.keys(bundle).find((name) => /\/application-.*\.bin$/.test(name));
    const attrs = { rel: "preload", as: "fetch", fetchpriority: "low", href };
    return [{ tag: "link", attrs, injectTo: "head" }];
  },
};

/** It lists every other file, so it is written last. */
const writeServiceWorker: Plugin = {
  name: "write-service-worker",
  async writeBundle() {
    copyFileSync(here("../public/favicon.svg"), join(outDir, "favicon.svg"));
    const entries = readdirSync(outDir, { recursive: true, withFileTypes: true });
    const paths = entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
    const hash = createHash("sha256");
    for (const path of paths.sort()) hash.update(readFileSync(path));
    const names = paths.map((path) => relative(outDir, path).replaceAll("\\", "/"));
    // Some hosts redirect index.html, and a page cannot be served from a redirected answer.
    const files = names.map((name) => (name === "index.html" ? "./" : name));
    const source = here("../src/site/service.worker.ts");
    const define = {
      VERSION: `"${hash.digest("hex").slice(0, 16)}"`,
      FILES: JSON.stringify(files),
    };
    const { code } = await transformWithOxc(readFileSync(source, "utf8"), source, { define });
    writeFileSync(join(outDir, "service-worker.js"), code.replace("export {};", ""));
  },
};

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  resolve: { conditions: ["site", ...defaultClientConditions] },
  plugins: [packModules, writeServiceWorker],
  oxc: { jsx: { importSource: "preact" } },
  worker: { format: "es" },
  build: {
    outDir,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.md" },
  },
});
