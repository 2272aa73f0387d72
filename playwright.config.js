import { defineConfig } from "@playwright/test";
import { FLAGS, needChrome } from "./scripts/lib/chrome.js";

export default defineConfig({
  testDir: "tests/browser",
  // Drawing is in software and takes every core, so tests run one by one and in a small window.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 90_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    baseURL: process.env.HEADWATER_ADDRESS,
    viewport: { width: 480, height: 270 },
    launchOptions: { executablePath: needChrome(), args: FLAGS },
  },
  webServer: {
    command: "npm start",
    env: { PORT: "0" },
    wait: { stdout: /Headwater is at (?<headwater_address>\S+)/ },
    timeout: 1_200_000,
  },
});
