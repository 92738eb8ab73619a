/** Steps that draw the demo's ground floor in the Plan tab, by finger or by mouse. */
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import type { Locator, Page } from "playwright-core";
import type { Point } from "../src/map/types";

const IMAGE = fileURLToPath(new URL("ground-floor.svg", import.meta.url));
/** The image's size in metres, and the margin around the house in it. */
const SHEET = { width: 13, height: 9.5, margin: 1 };
const DRAG_STEPS = 4;

/** Works on the Plan tab, at places given in the house's own metres. */
export class Hand {
  readonly tab: Locator;

  constructor(
    protected readonly page: Page,
    private readonly touch: boolean,
  ) {
    this.tab = page.locator("roomprint-plan-tab");
  }

  async press(name: string, within = this.tab): Promise<void> {
    const button = within.getByRole("button", { name, exact: true });
    await (this.touch ? button.tap() : button.click());
  }

  async take(tool: string): Promise<void> {
    const tools = this.tab.getByRole("group", { name: "Tools" });
    const shown = await tools.getByRole("button", { name: tool, exact: true }).isVisible();
    if (!shown) await this.press("More", tools);
    await this.press(tool, tools);
  }

  async tap(point: Point): Promise<void> {
    const { x, y } = await this.pixel(point);
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async drag(from: Point, to: Point): Promise<void> {
    const [start, end] = [await this.pixel(from), await this.pixel(to)];
    if (!this.touch) {
      await this.page.mouse.move(start.x, start.y);
      await this.page.mouse.down();
      await this.page.mouse.move(end.x, end.y, { steps: DRAG_STEPS });
      await this.page.mouse.up();
      return;
    }
    const screen = await this.page.context().newCDPSession(this.page);
    for (let step = 0; step <= DRAG_STEPS; step++) {
      const x = start.x + ((end.x - start.x) * step) / DRAG_STEPS;
      const y = start.y + ((end.y - start.y) * step) / DRAG_STEPS;
      const type = step ? "touchMove" : "touchStart";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await screen.detach();
  }

  async saved(): Promise<void> {
    await this.tab.getByText("Saved", { exact: true }).waitFor();
  }

  async pixel([x, y]: Point): Promise<{ x: number; y: number }> {
    const box = await this.tab.locator("img").boundingBox();
    assert.ok(box);
    return {
      x: box.x + (box.width * (x + SHEET.margin)) / SHEET.width,
      y: box.y + box.height * (1 - (y + SHEET.margin) / SHEET.height),
    };
  }
}

/** From an empty plan: an image, its scale, four rooms, their doors, the nodes and a spot. */
export async function drawPlan(page: Page, { touch }: { touch: boolean }): Promise<void> {
  const hand = new Hand(page, touch);
  await uploadAndScale(page, hand);
  await drawRooms(hand);

  await hand.take("Door");
  for (const door of [
    [4.5, 1.7],
    [7, 1.65],
    [7, 6.65],
    [9, 3.5],
  ] as Point[])
    await hand.tap(door);
  await hand.tab.getByRole("button", { name: "Door 4" }).waitFor();

  await hand.take("Node");
  const nodes: Record<string, Point> = {
    "Living room": [0.3, 3.2],
    Hall: [5.2, 0.3],
    Kitchen: [10.7, 6.4],
  };
  for (const [room, point] of Object.entries(nodes)) {
    await hand.tab.locator(".chip", { hasText: room }).click();
    await hand.tap(point);
  }

  await hand.take("Spot");
  await hand.tap([1.4, 5.8]);
  await hand.tab.getByLabel("Name").fill("Sofa");
  await page.keyboard.press("Enter");
  await hand.take("Select");
  await hand.saved();
}

async function uploadAndScale(page: Page, hand: Hand): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await hand.press("Upload a floor plan");
  await (await chooser).setFiles(IMAGE);
  await hand.tab.getByRole("heading", { name: "Set the scale" }).waitFor();
  await hand.tap([0, -0.6]);
  await hand.tap([11, -0.6]);
  await hand.tab.getByLabel("Real length").fill("11 m");
  await hand.press("Set scale");
}

async function drawRooms(hand: Hand): Promise<void> {
  const rectangles: Record<string, [Point, Point]> = {
    "Living room": [
      [0, 0],
      [4.5, 7.5],
    ],
    Hall: [
      [4.5, 0],
      [7, 7.5],
    ],
    "Dining room": [
      [7, 0],
      [11, 3.5],
    ],
  };
  for (const [room, [from, to]] of Object.entries(rectangles)) {
    await hand.drag(from, to);
    await hand.press(room);
  }
  const kitchen: Point[] = [
    [7, 3.5],
    [11, 3.5],
    [11, 7.5],
    [7, 7.5],
    [7, 3.5],
  ];
  for (const corner of kitchen) await hand.tap(corner);
  await hand.press("Kitchen");

  await hand.press("Undo");
  await hand.tab.getByRole("button", { name: "Room without an area" }).waitFor();
  await hand.press("Redo");
  await hand.tab.getByRole("button", { name: "Kitchen", exact: true }).waitFor();
}
