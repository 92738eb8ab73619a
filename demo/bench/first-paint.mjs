// Time the panel in Chromium. Reads Home Assistant's tokens as JSON, and prints milliseconds.
import { execSync } from "node:child_process";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";

const require = createRequire(new URL("../../frontend/package.json", import.meta.url));
const { chromium } = require("playwright-core");

const tokens = await text(process.stdin);
const browser = await chromium.launch({
  executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
  // Without a graphics card, Chromium would imitate one, slowly.
  args: ["--disable-gpu"],
});
const page = await browser.newPage();
page.setDefaultTimeout(180_000);
await page.addInitScript((saved) => localStorage.setItem("hassTokens", saved), tokens);

async function timed(navigate) {
  const began = performance.now();
  await navigate();
  await page.locator("roomprint-live-tab roomprint-map svg").first().waitFor();
  return performance.now() - began;
}

const { hassUrl } = JSON.parse(tokens);
const cold = await timed(() => page.goto(`${hassUrl}/roomprint/live`));
await page.goto(`${hassUrl}/profile/general`);
await page.locator("ha-sidebar").waitFor();
await page.waitForTimeout(1500);
const warm = await timed(() =>
  page.evaluate(() => {
    history.pushState(null, "", "/roomprint/live");
    dispatchEvent(new CustomEvent("location-changed"));
  }),
);
await browser.close();
console.log(
  JSON.stringify({
    "Panel's first paint, with Home Assistant's own page, from an empty cache": cold,
    "Panel's first paint, from another page": warm,
  }),
);
