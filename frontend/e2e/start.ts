/** Adding Roomprint and a phone. */
import { MARKUP, type Visit } from "./browser";

export async function addIntegration(user: Visit): Promise<void> {
  const { page } = user;
  await page.goto("/config/integrations/dashboard/add?domain=roomprint");
  for (const name of ["OK", "Submit", /Finish|Skip and finish/]) await user.button(name).click();
  await page.locator("ha-sidebar").getByText("Roomprint").waitFor({ state: "attached" });
  await user.navigate("/roomprint");
  await user.see("Add your phone", user.region("Next step"));
  await user.screen("start-empty");
  await user.openTab("Live");
  await user.see("No devices yet");
  await user.screen("live-empty");
  await user.openTab("Quality");
  await user.see("aren't taught yet");
  await user.screen("quality-empty");
  await user.openTab("Start");
  await user.press(user.button(/^Say where the nodes are/));
  await user.screen("node-rooms");
  await user.press(user.button("Done"));
  await user.press(user.button("Add a device"));
  await user.screen("add-device");
}

/** Each returns the simulator's name for the phone that it added. */
export async function addAndroid(user: Visit): Promise<string> {
  await user.press(user.button(/^Android phone/));
  await user.see(/^Near /, user.button(/^Pixel/));
  await user.screen("add-android");
  await user.press(user.button(/^Pixel/));
  await name(user);
  return "android";
}

export async function addIphone(user: Visit, irk: string): Promise<string> {
  await user.press(user.button(/^iPhone or Apple Watch/));
  const field = user.page.getByRole("textbox", { name: "IRK" });
  await field.fill("not a key");
  await field.press("Enter");
  await user.see("This is not an IRK");
  await user.screen("add-iphone");
  await field.fill(irk);
  await field.press("Enter");
  await name(user);
  return "iphone";
}

async function name(user: Visit): Promise<void> {
  await user.page.getByRole("textbox", { name: "Name" }).fill(MARKUP);
  await user.screen("add-name");
  await user.press(user.button("Add"));
  await user.see(MARKUP, user.region("Devices"));
  await user.see("Teach your rooms", user.region("Next step"));
  await user.screen("start-phone");
}
