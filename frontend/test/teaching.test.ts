import assert from "node:assert/strict";
import { test } from "node:test";
import { EMPTY_FLOOR } from "../src/map/plan-source";
import type { Plan, Point } from "../src/map/types";
import type { Setup, Survey, Target } from "../src/panel/api";
import { nextRoom } from "../src/panel/progress";
import { advice } from "../src/panel/quality/advice";
import { nextPin } from "../src/panel/teach/targets";
import type { Home } from "../src/shared/api";

const area = (name: string, floor_id: string) => ({ id: name.toLowerCase(), name, floor_id });
const home = {
  floors: [{ id: "down" }, { id: "up" }],
  areas: [area("Bed", "up"), area("Hall", "down"), area("Den", "down"), area("Stairs", "down")],
  nodes: [{ id: "n", name: "Hall node" }],
} as Home;
const taught = (...ids: string[]) => ids.map((id) => ({ kind: "room", area_ids: [id] }) as Survey);

test("a floor is finished before the next is offered", () => {
  assert.equal(nextRoom(home, taught("den"), "den")?.id, "stairs");
  assert.equal(nextRoom(home, taught("den", "stairs"), "stairs")?.id, "hall");
  assert.equal(nextRoom(home, taught("den", "stairs", "hall"), "hall")?.id, "bed");
  assert.equal(nextRoom(home, taught("den", "stairs", "hall", "bed"), "bed"), undefined);
});

test("a spot leaves its room untaught", () => {
  const spot = { kind: "spot", area_ids: ["stairs"] } as Survey;
  assert.equal(nextRoom(home, [spot], "den")?.id, "stairs");
});

test("pins are offered inside the room and apart, until it is covered", () => {
  const polygon = [0, 6, 6, 0].map((x, corner): Point => [x, corner < 2 ? 0 : 4]);
  const floor = { ...EMPTY_FLOOR, rooms: [{ area_id: "den", polygon }] };
  const plan = { floors: { down: floor }, stairs: [], bounds: null } as Plan;
  const pins: Survey[] = [];
  let at: Target | undefined = { area_id: "den", floor_id: "down", x: 1, y: 1 };
  while (at && pins.length < 20) {
    const { x, y } = at as { x: number; y: number };
    assert.ok(x >= 0.5 && x <= 5.5 && y >= 0.5 && y <= 3.5);
    assert.ok(pins.every((pin) => Math.hypot(pin.x! - x, pin.y! - y) >= 2));
    pins.push({ kind: "point", floor_id: "down", x, y } as Survey);
    at = nextPin(plan, pins, at);
  }
  assert.ok(pins.length >= 4 && pins.length <= 8);
});

test("advice puts broken nodes first, and names the rooms", () => {
  const setup = {
    surveys: taught("hall", "stairs"),
    problems: { n: ["offline"] },
    quality: { survey_next: [["hall", "confused", "stairs"]] },
  } as unknown as Setup;
  assert.deepEqual(
    advice(home, setup).map(({ text }) => text),
    [
      "Hall node is offline: check power and Wi-Fi.",
      "Den and Bed aren't taught yet.",
      "Hall and Stairs get mixed up: teach Hall again.",
    ],
  );
});
