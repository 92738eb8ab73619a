/** Changing the demo's finished plan. tests/real/test_plan_editor.py runs it. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { PlanState } from "../src/map/plan-source";
import type { PlanFloor, Point } from "../src/map/types";
import type { Hass } from "../src/shared/hass";
import { MARKUP, type Settings, type Visit, visit } from "./browser";
import { Hand } from "./draw-plan";

/** Finds places by the drawing itself, since the demo's plan has no image. */
class PlanHand extends Hand {
  override pixel(point: Point): Promise<{ x: number; y: number }> {
    return this.tab.locator(".walls").evaluate((walls, [x, y]) => {
      const matrix = (walls as SVGGraphicsElement).getScreenCTM() ?? undefined;
      const pixel = new DOMPoint(x, y).matrixTransform(matrix);
      return { x: pixel.x, y: pixel.y };
    }, point);
  }

  /** A floor as the server has it, once the tab has saved. */
  async stored(floorId: string): Promise<PlanFloor> {
    await this.saved();
    const floor = (await serverState(this.page)).plan.floors[floorId];
    assert.ok(floor);
    return floor;
  }

  async outline(areaId: string): Promise<Point[] | undefined> {
    const { rooms } = await this.stored("ground_floor");
    return rooms.find((room) => room.area_id === areaId)?.polygon;
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }
}

function serverState(page: Page): Promise<PlanState> {
  return page.locator("home-assistant").evaluate(
    (app) =>
      new Promise<PlanState>((resolve) => {
        const { connection } = (app as unknown as { hass: Hass }).hass;
        void connection.subscribeMessage(resolve, { type: "roomprint/plan/subscribe" });
      }),
  );
}

async function reshape(user: Visit, hand: PlanHand): Promise<void> {
  const kitchen = await hand.outline("kitchen");
  await hand.tap([9, 6.5]);
  await hand.drag([11, 7.5], [11.1, 6]);
  assert.equal((await hand.outline("kitchen"))?.[2]?.[0], 11, "it snaps level with a corner");
  await user.screen("reshape");
  await hand.press("Undo");
  assert.deepEqual(await hand.outline("kitchen"), kitchen);

  await hand.tap([9, 6.5]);
  await hand.tab.getByLabel("Width (ft)").fill(`10' 6"`);
  await hand.keys("Enter");
  assert.deepEqual((await hand.outline("kitchen"))?.[1], [10.2, 3.5]);
  await hand.press("Undo");
}

async function moveNodeAndNameSpot(user: Visit, hand: PlanHand): Promise<void> {
  await hand.drag([0.3, 3.2], [2.3, 1.2]);
  const { nodes } = await hand.stored("ground_floor");
  assert.ok(Object.values(nodes).some(({ x, y }) => Math.hypot(x - 2.3, y - 1.2) < 0.15));
  await hand.press("Undo");

  await hand.press("Sofa");
  await hand.tab.getByLabel("Name").fill(MARKUP);
  await hand.keys("Enter");
  await user.see(MARKUP, hand.tab);
  await user.screen("spot");
  await hand.press("Undo");
}

/** A second finger turns a room being drawn into a zoom. */
async function pinch({ page }: Visit, hand: PlanHand): Promise<void> {
  const metre = async () => (await hand.pixel([1, 0])).x - (await hand.pixel([0, 0])).x;
  const before = await metre();
  const screen = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...offsets: number[]) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: offsets.map((offset, id) => ({ id, x: 190 + offset, y: 320 + offset })),
    });
  await hand.take("Room");
  await touch("touchStart", 0);
  await touch("touchMove", -30);
  await touch("touchStart", -30, 30);
  for (const offset of [40, 50, 60, 70]) await touch("touchMove", -offset, offset);
  await touch("touchEnd");
  assert.ok((await metre()) > 1.5 * before);
  assert.equal((await hand.stored("ground_floor")).rooms.length, 4);
  await hand.press("Show the whole floor");
}

async function drawByKeyboard(hand: PlanHand): Promise<void> {
  const added = async () => (await hand.stored("ground_floor")).rooms[4]?.polygon;
  await hand.take("Room");
  await hand.tab.getByRole("application").focus();
  await hand.keys("Enter", "Enter", "Shift+ArrowRight", "Shift+ArrowUp", "Enter", "Enter");
  const drawn = await added();
  assert.equal(drawn?.length, 4);

  await hand.keys("Escape", "Escape");
  await hand.tab.getByRole("button", { name: "Room without an area" }).press("Enter");
  await hand.keys("Shift+ArrowDown");
  assert.ok(Math.abs((drawn[0]?.[1] ?? 0) - ((await added())?.[0]?.[1] ?? 0) - 1) < 0.01);
  await hand.keys("Delete");
  assert.equal(await added(), undefined);
  await hand.keys("Control+z");
  assert.ok(await added());
  await hand.keys("Control+Shift+z");
  assert.equal(await added(), undefined);
}

async function askForNextNode(user: Visit, hand: PlanHand): Promise<void> {
  await hand.take("Next node");
  await hand.tap([10.5, 0.5]);
  await hand.press("Suggest");
  await user.button("1. Dining room").waitFor();
  await user.screen("next-node");
  await hand.press("Undo");
}

async function lineUpAndAddStairs(user: Visit, hand: PlanHand): Promise<void> {
  await hand.press("Attic");
  await hand.take("Line up");
  await hand.drag([4, 3], [2.6, 2.1]);
  assert.deepEqual((await hand.stored("attic")).offset, [-1.5, -1]);
  await user.screen("line-up");
  await hand.press("Undo");

  await hand.take("Stairs");
  await hand.tap([8, 3]);
  await hand.tab.getByRole("button", { name: "Stairs to First floor" }).nth(1).waitFor();
  await hand.press("Undo");
}

async function uploadJunk(user: Visit, hand: PlanHand): Promise<void> {
  const file = { name: "plan.png", mimeType: "image/png", buffer: Buffer.from("junk") };
  await hand.tab.locator("input[type=file]").setInputFiles(file);
  await user.see("plan.png: The file is damaged", hand.tab);
  assert.match(user.errors.pop() ?? "", /status of 400/);
  assert.equal((await hand.stored("attic")).image, null);
}

/** Another tab saves in the middle of a drag here. */
async function meetAnotherTab(user: Visit, hand: PlanHand): Promise<void> {
  const { page } = user;
  await hand.take("Select");
  const { revision, plan } = await serverState(page);
  const [from, to] = [await hand.pixel([9.7, 2.6]), await hand.pixel([8, 2])];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await user.send({ type: "roomprint/plan/save", revision, plan });
  await page.mouse.up();
  await user.see("changed somewhere else", hand.tab);
  await user.screen("conflict");
  assert.deepEqual((await serverState(page)).plan, plan);
  await hand.press("Keep mine");
  assert.notDeepEqual(await hand.stored("attic"), plan.floors.attic);
  await hand.press("Undo");
  assert.deepEqual(await hand.stored("attic"), plan.floors.attic);
}

const settings: Settings = JSON.parse(process.env.ROOMPRINT_VISIT ?? "");

await visit(settings, async (user) => {
  const hand = new PlanHand(user.page, user.touch);
  await user.page.goto("/roomprint/plan");
  await reshape(user, hand);
  await moveNodeAndNameSpot(user, hand);
  await (user.touch ? pinch(user, hand) : drawByKeyboard(hand));
  await askForNextNode(user, hand);
  await lineUpAndAddStairs(user, hand);
  await uploadJunk(user, hand);
  await meetAnotherTab(user, hand);
});
