import assert from "node:assert/strict";
import { test } from "node:test";
import { distance, middleOf, rectangle, wallsOf } from "../src/map/geometry";
import { placePeople } from "../src/map/people";
import { EMPTY_FLOOR } from "../src/map/plan-source";
import type { Plan, PlanFloor, Point } from "../src/map/types";
import { removeItem, shiftFloor } from "../src/plan/edits";
import { parseLength } from "../src/plan/length";
import { doorNear, snap } from "../src/plan/snap";

const KITCHEN = rectangle([0, 0, 4, 3]);

const floor = (): PlanFloor => ({
  ...structuredClone(EMPTY_FLOOR),
  rooms: [
    { area_id: "kitchen", polygon: rectangle([0, 0, 4, 3]) },
    { area_id: "hall", polygon: rectangle([4.1, 0, 6, 3]) },
  ],
  doors: [{ from: [4, 1], to: [4, 2] }],
  nodes: { a: { x: 1, y: 1, z: 2 } },
  spots: [{ area_id: "kitchen", name: "Table", x: 2, y: 2, radius_m: 1 }],
  sockets: [[0, 1]],
});

function near(actual: readonly number[] | undefined, expected: number[]): void {
  assert.deepEqual(
    actual?.map((value) => +value.toFixed(6)),
    expected,
  );
}

void test("lengths are read as people type them", () => {
  const read: [string, "m" | "ft", number][] = [
    ["4.2", "m", 4.2],
    ["4,2", "m", 4.2],
    ["420 cm", "ft", 4.2],
    ["-2.8M", "m", -2.8],
    ["10", "ft", 3.048],
    [`10' 6"`, "ft", 3.2004],
    ["10’-6”", "m", 3.2004],
    ["10 ft 6 in", "ft", 3.2004],
  ];
  for (const [text, unit, metres] of read) near([parseLength(text, unit) ?? NaN], [metres]);
});

void test("a length that could mean two things is refused", () => {
  for (const text of ["", "long", "4 2", "4.2.1", "4m20", "1,200.5", "1,200 cm", "3 yards"]) {
    assert.equal(parseLength(text, "m"), undefined, text);
  }
});

void test("a point snaps to a corner, then level with one, then to the grid", () => {
  const to = (point: Point) =>
    snap(point, { outlines: [KITCHEN], also: [], reach_m: 0.2, grid_m: 0.05 }).point;
  near(to([4.1, 2.9]), [4, 3]);
  near(to([7.02, 3.15]), [7, 3]);
  near(to([7.03, 5.01]), [7.05, 5]);
});

void test("a door lies in the nearest wall and stays within it", () => {
  const door = doorNear([3.9, 0.2], [KITCHEN], 1, 0.5);
  near(door && [...door.from, ...door.to], [4, 0, 4, 1]);
  assert.equal(doorNear([2, 1.5], [KITCHEN], 1, 0.5), undefined);
});

void test("a door opens the walls of both rooms, even if they don't quite touch", () => {
  const total = wallsOf(floor()).reduce((sum, wall) => sum + distance(...wall), 0);
  near([total], [+(14 + 9.8 - 2).toFixed(6)]);
});

void test("an L-shaped room has its name inside it", () => {
  const ell: Point[] = [
    [0, 0],
    [6, 0],
    [6, 2],
    [2, 2],
    [2, 6],
    [0, 6],
  ];
  const [x, y] = middleOf(ell).point;
  assert.ok(x < 2 || y < 2);
});

void test("people in one place are drawn apart", () => {
  const people = ["a", "b", "c"].map((id) => ({ id, name: id, area_id: "kitchen" }));
  const shown = placePeople(people, floor(), 50, 25).map((each) => each.shown);
  assert.equal(shown.length, 3);
  for (const a of shown) assert.ok(shown.every((b) => a === b || distance(a, b) > 0.45));
});

void test("lining up moves all that is on the floor, and nothing on another", () => {
  const image = { id: "", x: 3, y: 1, width_m: 6, height_m: 3, rotation_deg: 0 };
  const stairs = { from: { floor_id: "up", x: 1, y: 1 }, to: { floor_id: "down", x: 1, y: 1 } };
  const up = { ...floor(), image };
  const plan: Plan = { floors: { up, down: floor() }, stairs: [stairs], bounds: null };
  shiftFloor(plan, "up", [1, 2]);
  assert.deepEqual(plan.floors.down, floor());
  assert.deepEqual(
    [up.offset, up.rooms[0]?.polygon[0], up.doors[0]?.from, up.sockets[0]],
    [
      [1, 2],
      [1, 2],
      [5, 3],
      [1, 3],
    ],
  );
  const things = [up.image, up.nodes.a, up.spots[0], stairs.from, stairs.to];
  assert.deepEqual(
    things.map((each) => each?.y),
    [3, 3, 4, 3, 1],
  );
});

void test("a deleted room takes its spots along", () => {
  const ground = floor();
  removeItem(ground, { floors: { ground }, stairs: [], bounds: null }, { kind: "room", index: 0 });
  assert.deepEqual([ground.rooms.length, ground.spots], [1, []]);
});
