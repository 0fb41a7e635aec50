import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the app run from any path of any static host.
  base: "./",
  plugins: [react()],
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
  worker: { format: "es" },
  server: {
    proxy: {
      "/socket.io": { target: "http://127.0.0.1:4653", ws: true },
      "/health": "http://127.0.0.1:4653",
    },
  },
});
