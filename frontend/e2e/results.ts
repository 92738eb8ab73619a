/** What set-up is for: the live map, the quality and the card. */
import { MARKUP, type Visit } from "./browser";

export async function watchLive(user: Visit, phone: string): Promise<void> {
  const { page } = user;
  await user.send({ type: "config/area_registry/update", area_id: "gym", name: `${MARKUP} gym` });
  await user.move(phone, "Bedroom");
  await user.openTab("Live");
  const devices = user.region("Devices");
  await user.see("Bedroom", devices);
  await user.screen("live");
  await user.press(devices.getByRole("button"));
  await user.see("What each method says");
  await user.see(/-\d+ dBm/);
  await user.screen("live-device");
  await user.press(user.button("Wrong room?"));
  await user.screen("live-correct");
  await user.press(user.button("Bathroom", page.getByRole("dialog")));
  await user.see("Corrected to Bathroom");
  await user.move(phone, "Living room");
}

export async function checkQuality(user: Visit): Promise<void> {
  await user.openTab("Quality");
  await user.press(user.button(/^Kitchen node/, user.region("Nodes").getByRole("list")));
  await user.see("How loud Kitchen node expects");
  await user.screen("quality");
  await user.press(user.region("Advice").getByRole("link", { name: "Teach" }).first());
  await user.see(/Go to \w/);
}

export async function addCard(user: Visit): Promise<void> {
  const { page } = user;
  await user.openTab("Start");
  await user.press(user.button("Skip the rest"));
  await user.screen("start-card");
  await user.press(user.button("Create a dashboard"));
  const person = page.locator("roomprint-card").getByRole("button", { name: MARKUP });
  await person.first().waitFor();
  await user.screen("card");
  await person.first().click();
  const close = user.button("Close", page.locator("ha-more-info-dialog"));
  await close.click();
  await close.waitFor({ state: "hidden" });
  await user.navigate("/roomprint/start");
  await user.see("Your home is set up");
  await user.screen("start-done");
}

export async function pickCard(user: Visit): Promise<void> {
  const { page } = user;
  await user.navigate("/who-is-where/0?edit=1");
  await user.button("Add card").click();
  user.previewing = true;
  await page.getByRole("tab", { name: "By card" }).click();
  const picker = page.locator("hui-card-picker");
  await picker.locator("input").first().fill("Roomprint");
  await picker.locator(".card", { hasText: "Roomprint" }).locator(".overlay").click();
  await user.see("One floor at a time");
  await user.screen("card-editor");
  await user.button("Save").click();
  await page.locator("hui-view roomprint-card").nth(1).waitFor();
}
