import { defineConfig } from "@playwright/test";
import { FLAGS, needHeadlessChrome } from "./scripts/lib/chrome.js";

export default defineConfig({
  testDir: "tests/browser",
  // What is drawn is drawn in software, so the window is small.
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 90_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    baseURL: process.env.HEADWATER_ADDRESS,
    viewport: { width: 480, height: 270 },
    // Composing the page through a GPU that is itself software costs more than doing it plainly.
    launchOptions: { executablePath: needHeadlessChrome(), args: [...FLAGS, "--disable-gpu-compositing"] },
  },
  webServer: {
    command: "npm start",
    env: { PORT: "0" },
    wait: { stdout: /Headwater is at (?<headwater_address>\S+)/ },
    timeout: 1_200_000,
  },
});
