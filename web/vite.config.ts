import { defineConfig } from "vite";

export default defineConfig({
  build: {
    // The server embeds this folder, so that players need only Rust to build.
    outDir: "../crates/server/assets",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.md" },
  },
});
