/** Teaching rooms, pins and paths, and looking after the surveys. */
import assert from "node:assert/strict";
import { MARKUP, type Visit } from "./browser";

const START = "I'm there: start";
const WHOLE_SURVEY_MS = 150_000;

export async function teachRooms(user: Visit, phone: string): Promise<void> {
  const teach = user.region("Teach");
  await user.press(user.button("Start teaching"));
  await user.see("0 of 11 rooms taught");
  if (user.touch) await user.page.getByRole("checkbox", { name: "Advertise faster" }).check();
  await user.move(phone, "Hall");
  await user.screen("teach-rooms");
  await user.press(user.button("Hall", teach));
  await user.screen("teach-go");
  await user.press(user.button(START));
  if (user.touch) await recordAcrossReload(user);
  else await recordAcrossSilence(user, phone);

  await user.see("Hall is taught.", teach, WHOLE_SURVEY_MS);
  await user.see("Next: Dining room");
  await user.screen("teach-next");
  await user.move(phone, "Dining room");
  await user.press(user.button(START));
  await finishEarly(user);
  await user.see("Next: Kitchen");
}

/** The page goes away, as when the screen locks, and the ring fills all the same. */
async function recordAcrossReload(user: Visit): Promise<void> {
  await user.page.getByRole("progressbar", { name: "Packets gathered" }).waitFor();
  await user.page.goto("/roomprint");
  await user.see(/^\s*[2-9]\d%/, user.page.getByRole("progressbar"));
  await user.screen("teach-ring");
}

async function recordAcrossSilence(user: Visit, phone: string): Promise<void> {
  await user.see(/[1-9]\d+ packets from/);
  await user.move(phone, "Out of the house");
  await user.see(`No node hears ${MARKUP}.`);
  await user.screen("teach-unheard");
  await user.move(phone, "Hall");
  await finishEarly(user);
}

async function finishEarly(user: Visit): Promise<void> {
  await user.see(/[1-9]\d+ packets from/);
  await user.press(user.button("Finish early"));
}

export async function manageSurveys(user: Visit): Promise<void> {
  const { page } = user;
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    user.press(user.button("Export")),
  ]);
  assert.match(download.suggestedFilename(), /^roomprint-.*\.zip$/);
  const archive = `${await download.path()}.zip`;
  await download.saveAs(archive);

  await user.press(user.button("Delete Hall"));
  await user.screen("delete");
  await user.press(user.button("Delete", page.getByRole("dialog")));
  await user.button("Delete Hall").waitFor({ state: "detached" });

  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    user.press(user.button("Import")),
  ]);
  await chooser.setFiles(archive);
  await user.screen("import");
  await user.press(user.button("Import", page.getByRole("dialog")));
  await user.see("Imported 1 survey");
  await user.press(user.button("Close"));

  await user.press(user.button("Redo Hall"));
  await user.see("The old survey is replaced");
  await user.press(user.button("Other room"));
}

export async function teachOnPlan(user: Visit, phone: string): Promise<void> {
  const teach = user.region("Teach");
  await user.move(phone, "Kitchen");
  await user.openTab("Teach");
  await user.press(user.button("Other room").or(user.button("Room", teach)));
  await user.press(user.button(user.touch ? "Path" : "Pin", teach));
  const map = teach.getByRole("group", { name: /^Map of/ });
  const tapMap = async (share: number) => {
    await map.waitFor();
    const { width, height } = (await map.boundingBox())!;
    await map.tap({ position: { x: width * share, y: height * 0.4 } });
  };
  if (user.touch) await tapMap(0.3);
  else for (const key of ["ArrowLeft", "Enter"]) await map.press(key);
  await user.screen("teach-pin");
  await user.press(user.button(START));
  if (user.touch) {
    await user.see(/[1-9]\d+ packets from/);
    await tapMap(0.6);
    await user.button("Pin 2").waitFor();
    await user.screen("teach-path");
    await user.press(user.button("Finish"));
  }
  await user.see(/(Pin|Path).* is taught\./, teach, WHOLE_SURVEY_MS);
  await user.screen("teach-pin-done");

  await user.press(user.button("Spot", teach));
  await user.press(user.button("Kitchen", teach));
  await user.page.getByRole("textbox", { name: "Name of the spot" }).fill(MARKUP);
  await user.screen("teach-spot");
  await user.press(user.button(START));
  await finishEarly(user);
  await user.see(`${MARKUP} in Kitchen is taught.`);
}
