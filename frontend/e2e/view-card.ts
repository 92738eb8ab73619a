/** The demo's card, for a user who isn't an admin. tests/real/test_plan_editor.py runs it. */
import assert from "node:assert/strict";
import { type Settings, visit } from "./browser";

const settings: Settings & { image: string } = JSON.parse(process.env.ROOMPRINT_VISIT ?? "");

await visit(settings, async (user) => {
  const { page } = user;
  await page.goto("/who-is-where/0");
  const card = page.locator("roomprint-card");
  await card.locator("img.picture").waitFor();
  await card.locator("roomprint-map .person img").first().waitFor();
  await user.screen("card");

  console.log("watching");
  const resident = card.locator(".names").getByRole("button", { name: "Resident 1" });
  await resident.getByText("Kitchen").waitFor({ timeout: 300_000 });
  user.errors.length = 0; // the connections that failed while Home Assistant was down
  await resident.click();
  await page.locator("ha-more-info-dialog more-info-person").waitFor({ state: "attached" });

  // Opened by itself, the SVG is a document, and the browser reports that it stopped the script.
  const path = `/api/roomprint/plan/image/${settings.image}`;
  await page.goto((await user.send<{ path: string }>({ type: "auth/sign_path", path })).path);
  await page.getByText("11.00 m").waitFor();
  const errors = user.errors.splice(0).join();
  assert.match(errors, /Blocked script execution/);
  assert.doesNotMatch(errors, /A script in an SVG ran/);
});
