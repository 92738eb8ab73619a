/** Chromium, logged in to the Home Assistant that tests/real/test_panel.py has started. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium, type Locator, type Page } from "playwright-core";
import type { Hass } from "../src/shared/hass";

export interface Settings {
  url: string;
  tokens: object;
  width: number;
  /** The folder for a picture of each screen in light and dark, if they are wanted. */
  screenshots?: string;
}

/** As a name, this sets `window.ran` wherever it is taken for markup. */
export const MARKUP = "<img src=x onerror=ran=1>";

/** Home Assistant's own logos and sample pictures come from the internet, and there is none here. */
const NOT_OURS =
  /\/api\/brands\/integration\/(?!roomprint\/)|demo\.home-assistant\.io\/stub_config/;

export class Visit {
  readonly errors: string[] = [];
  /** The card picker previews cards whose commands this Home Assistant refuses, with no stack. */
  previewing = false;
  private shots = 0;

  constructor(
    readonly page: Page,
    readonly settings: Settings,
  ) {
    page.on("pageerror", ({ stack, message }) => {
      if (stack || !this.previewing) this.errors.push(stack || message);
    });
    page.on("console", (message) => {
      if (message.type() !== "error" || NOT_OURS.test(message.location().url)) return;
      this.errors.push(`${message.text()} (${message.location().url})`);
    });
  }

  get touch(): boolean {
    return this.settings.width < 600;
  }

  button(name: string | RegExp, within: Locator | Page = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  region(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  /** With a finger on the phone, and with the keyboard on the desktop. */
  async press(target: Locator): Promise<void> {
    if (this.touch) return target.tap();
    await target.click({ trial: true });
    await target.press("Enter");
  }

  async see(text: string | RegExp, within: Locator | Page = this.page, timeout?: number) {
    await within.getByText(text).filter({ visible: true }).first().waitFor({ timeout });
  }

  async openTab(name: string): Promise<void> {
    const tabs = this.page.getByRole("navigation", { name: "Roomprint" });
    await this.press(tabs.getByRole("link", { name }));
  }

  /** Go to a page as a link would, which is much quicker than loading Home Assistant again. */
  async navigate(path: string): Promise<void> {
    await this.page.evaluate((to) => {
      history.pushState(null, "", to);
      dispatchEvent(new CustomEvent("location-changed"));
    }, path);
  }

  /** Send a websocket command as the page's user. */
  send<T>(message: { type: string } & Record<string, unknown>): Promise<T> {
    return this.page.evaluate((sent) => {
      const app = document.querySelector("home-assistant") as unknown as { hass: Hass };
      return app.hass.callWS<T>(sent);
    }, message);
  }

  /** Put a simulated phone in a room, or "Out of the house". */
  async move(phone: string, option: string): Promise<void> {
    const service_data = { entity_id: `select.simulator_send_${phone}_to`, option };
    await this.send({
      type: "call_service",
      domain: "select",
      service: "select_option",
      service_data,
    });
  }

  /** Check what must hold on every screen, and take its pictures. */
  async screen(name: string): Promise<void> {
    const { page, settings } = this;
    console.warn(`${process.uptime().toFixed(0)} s: ${name}`);
    assert.deepEqual(this.errors, []);
    assert.equal(await page.evaluate(() => "ran" in window), false, "a name ran as markup");
    const main = page.locator("roomprint-panel main");
    const overflow = await main.evaluateAll((all) => all.map((m) => m.scrollWidth - m.clientWidth));
    assert.ok(!overflow[0], `${name} is wider than the screen`);
    if (!settings.screenshots) return;
    const stem = `${settings.screenshots}/${settings.width}-${String(++this.shots).padStart(2, "0")}`;
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      await page.waitForTimeout(300);
      await page.screenshot({ path: `${stem}-${name}-${colorScheme}.png` });
    }
  }
}

export async function visit(settings: Settings, work: (visit: Visit) => Promise<void>) {
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  // Without a graphics card, emulating one takes most of the time.
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  const phone = settings.width < 600;
  const page = await browser.newPage({
    baseURL: settings.url,
    viewport: { width: settings.width, height: phone ? 844 : 800 },
    hasTouch: phone,
    isMobile: phone,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  page.setDefaultTimeout(120_000);
  await page.addInitScript((tokens) => {
    if (window === top) localStorage.setItem("hassTokens", tokens);
  }, JSON.stringify(settings.tokens));
  const session = new Visit(page, settings);
  page.on("request", (request) => {
    const url = request.url();
    const outside = url.startsWith("http") && !url.startsWith(settings.url) && !NOT_OURS.test(url);
    if (outside) session.errors.push(`loaded from outside: ${url}`);
  });
  try {
    await work(session);
    assert.deepEqual(session.errors, []);
  } catch (error) {
    console.error(session.errors, await page.locator("body").ariaSnapshot());
    if (settings.screenshots) await page.screenshot({ path: `${settings.screenshots}/failed.png` });
    throw error;
  } finally {
    await browser.close();
  }
}
