import { appendFileSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { backs } from "./scripts/backs.ts";
import { courts } from "./scripts/courts.ts";
import { languages } from "./scripts/languages.ts";

const LICENCES = "licences.md";

const offline = VitePWA({
  // The app registers the worker itself, to offer a new version: see storage/update.ts.
  injectRegister: false,
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg,png,woff2}"],
    clientsClaim: true,
    navigateFallback: null,
    importScripts: ["notifications.js"],
  },
  manifest: {
    name: "Underpar",
    short_name: "Underpar",
    description: "Golf Solitaire, Hang Ten and Family Golf",
    theme_color: "#0f3d2c",
    background_color: "#0f3d2c",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
});

/** Vite lists the licences of what it bundles. The service worker is bundled apart, from these. */
const workboxLicences: Plugin = {
  name: "workbox-licences",
  writeBundle({ dir }) {
    for (const name of ["workbox-core", "workbox-precaching", "workbox-routing", "workbox-strategies"]) {
      const read = (file: string): string => readFileSync(new URL(import.meta.resolve(`${name}/${file}`)), "utf8");
      const { version, license } = JSON.parse(read("package.json"));
      appendFileSync(`${dir}/${LICENCES}`, `\n## ${name} - ${version} (${license})\n\n${read("LICENSE")}`);
    }
  },
};

export default defineConfig({
  root: "src/web",
  // Relative addresses let the app run from any path of any static host.
  base: "./",
  plugins: [languages(), courts(), backs(), offline, workboxLicences],
  // The source is written for React. Preact runs it in far fewer bytes.
  resolve: { alias: { react: "preact/compat", "react-dom": "preact/compat" } },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: LICENCES },
    // The icons say "use client", which means nothing in a page.
    rolldownOptions: { checks: { moduleLevelDirective: false, bundlerTimings: false } },
  },
  worker: { format: "es" },
  server: {
    proxy: {
      "/socket.io": { target: "http://127.0.0.1:4653", ws: true },
      "^/sync/(read|write|end)$": "http://127.0.0.1:4653",
      "/retention": "http://127.0.0.1:4653",
      "/health": "http://127.0.0.1:4653",
    },
  },
});
