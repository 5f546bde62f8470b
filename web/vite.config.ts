import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { CHROMIUM, fallbacks } from "./floor/fallbacks.js";

export default defineConfig({
  base: "./",
  plugins: [svelte()],
  css: { postcss: { plugins: [fallbacks] } },
  worker: { format: "es" },
  build: {
    target: [`chrome${CHROMIUM}`, "safari16.4", "firefox114"],
    outDir: "../src/farway/table/page",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
  },
});
