/** Steps that add the card to a new dashboard through Home Assistant's own editor. */
import type { Page } from "playwright-core";
import type { Hass } from "../src/shared/hass";

const DASHBOARD = "who-is-where";

/** Needs a tracked device that is at home. Ends on the dashboard, with the card showing. */
export async function addCard(page: Page): Promise<void> {
  await page.locator("home-assistant").evaluate(async (element, url_path) => {
    const { hass } = element as unknown as { hass: Hass };
    const config = { views: [{ type: "sections", sections: [{ type: "grid", cards: [] }] }] };
    await hass.callWS({ type: "lovelace/dashboards/create", url_path, title: "Who is where" });
    await hass.callWS({ type: "lovelace/config/save", url_path, config });
  }, DASHBOARD);
  // The picker's previews of Home Assistant's own picture cards come from the internet.
  await page.route("https://demo.home-assistant.io/**", (route) => route.fulfill({ status: 204 }));
  await page.goto(new URL(`/${DASHBOARD}/0?edit=1`, page.url()).href);

  await page.getByRole("button", { name: "Add card" }).click();
  await page.getByRole("tab", { name: "By card" }).click();
  await page.locator("hui-card-picker").getByRole("textbox").fill("Roomprint");
  await page.locator("hui-card-picker .card", { hasText: "Roomprint" }).first().click();

  const editor = page.locator("hui-dialog-edit-card");
  await editor.getByRole("textbox", { name: "Title" }).fill("At home");
  await editor.getByRole("heading", { name: "At home" }).waitFor();
  await editor.getByRole("button", { name: "Save" }).click();
  await editor.getByRole("button", { name: "Save" }).waitFor({ state: "hidden" });

  await page.goto(new URL(`/${DASHBOARD}/0`, page.url()).href);
  const card = page.locator("roomprint-card");
  await card.getByRole("heading", { name: "At home" }).waitFor();
  await card.locator("roomprint-map .person").first().waitFor();
  await card.locator(".names button").first().click();
  const moreInfo = page.locator("ha-more-info-dialog ha-more-info-info");
  await moreInfo.waitFor();
  await page.keyboard.press("Escape");
  await moreInfo.waitFor({ state: "hidden" });
}
