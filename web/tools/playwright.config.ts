import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

// Not tests: these borrow the tests' browser and server to measure the page and to picture it.
export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.tool.ts",
  outputDir: "../test-results",
  workers: 1,
});
