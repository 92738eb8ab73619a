/** A newcomer's way from an empty install to the card. tests/real/test_panel.py runs it. */
import { visit, type Settings } from "./browser";
import { drawPlan } from "./draw-plan";
import { addCard, checkQuality, pickCard, watchLive } from "./results";
import { addAndroid, addIntegration, addIphone } from "./start";
import { manageSurveys, teachOnPlan, teachRooms } from "./teach";

const settings: Settings & { irk: string } = JSON.parse(process.env.ROOMPRINT_VISIT ?? "");

await visit(settings, async (user) => {
  await addIntegration(user);
  const phone = user.touch ? await addAndroid(user) : await addIphone(user, settings.irk);
  await teachRooms(user, phone);
  await manageSurveys(user);
  await user.openTab("Plan");
  await drawPlan(user.page, { touch: user.touch });
  await user.screen("plan");
  await teachOnPlan(user, phone);
  await watchLive(user, phone);
  await checkQuality(user);
  await addCard(user);
  if (!user.touch) await pickCard(user);
});
