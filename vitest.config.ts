import { defineConfig } from "vitest/config";

const project = (name, include, testTimeout) => ({
  test: { name, include, testTimeout, hookTimeout: testTimeout, setupFiles: ["e2e/support/seed.ts"] },
});

export default defineConfig({
  test: {
    projects: [
      project("unit", ["src/**/*.test.ts"], 60_000),
      project("package", ["e2e/package.test.ts"], 600_000),
      project("postgres", ["e2e/postgres.test.ts"], 180_000),
    ],
  },
});
