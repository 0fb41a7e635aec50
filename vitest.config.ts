import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { macros } from "./scripts/languages.ts";

const project = (name, include, testTimeout, env) => ({
  plugins: [macros],
  test: {
    name,
    include,
    env,
    testTimeout,
    hookTimeout: testTimeout,
    // As in the browser tests. The report names a test that needed its second try.
    retry: process.env.CI ? 1 : 0,
    setupFiles: ["e2e/support/seed.ts", "e2e/support/english.ts"],
  },
});

export default defineConfig({
  test: {
    // Many tests wait for a server or a deadline, so one more worker than cores keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    projects: [
      project("unit", ["src/**/*.test.ts"], 60_000),
      project("package", ["e2e/package.test.ts"], 600_000),
      project("postgres", ["e2e/postgres.test.ts", "src/**/*.db.test.ts"], 180_000, { TEST_DATABASE: "postgres" }),
    ],
  },
});
