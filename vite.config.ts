import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { courts } from "./scripts/courts.ts";

const offline = VitePWA({
  injectRegister: "script-defer",
  // A new version waits until every tab of the old one is closed, so it never interrupts a game.
  workbox: { globPatterns: ["**/*.{html,js,css,svg,png,woff2}"], clientsClaim: true, navigateFallback: null },
  manifest: {
    name: "Underpar",
    short_name: "Underpar",
    description: "Golf Solitaire and Hang Ten",
    theme_color: "#0f3d2c",
    background_color: "#0f3d2c",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
});

export default defineConfig({
  root: "src/web",
  // Relative addresses let the app run from any path of any static host.
  base: "./",
  plugins: [react(), courts(), offline],
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, license: { fileName: "licences.md" } },
  worker: { format: "es" },
  server: {
    proxy: {
      "/socket.io": { target: "http://127.0.0.1:4653", ws: true },
      "/health": "http://127.0.0.1:4653",
    },
  },
});
