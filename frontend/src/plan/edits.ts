/** Changes to a plan. Each alters its argument, which is an Immer draft. */
import { add, boundsOf, contains, pointOf, subtract } from "../map/geometry";
import { EMPTY_FLOOR } from "../map/plan-source";
import type { Plan, PlanFloor, PlanImage, PlanRoom, Point, XY } from "../map/types";
import type { Item } from "./editor";

export function editableFloor(plan: Plan, floorId: string): PlanFloor {
  return (plan.floors[floorId] ??= structuredClone(EMPTY_FLOOR));
}

export function moveTo(thing: XY | null | undefined, [x, y]: Point): void {
  if (thing) Object.assign(thing, { x, y });
}

/** Move everything that is drawn on a floor, but not its picture. */
export function mapDrawing(plan: Plan, floorId: string, map: (point: Point) => Point): void {
  const floor = editableFloor(plan, floorId);
  const landings = plan.stairs.flatMap(({ from, to }) => [from, to]);
  const here = landings.filter(({ floor_id }) => floor_id === floorId);
  for (const room of floor.rooms) room.polygon = room.polygon.map(map);
  floor.doors = floor.doors.map(({ from, to }) => ({ from: map(from), to: map(to) }));
  floor.sockets = floor.sockets.map(map);
  for (const thing of [...Object.values(floor.nodes), ...floor.spots, ...here]) {
    moveTo(thing, map(pointOf(thing)));
  }
}

/** Move a whole floor. Its `offset` makes the server move the taught pins too. */
export function shiftFloor(plan: Plan, floorId: string, by: Point): void {
  const floor = editableFloor(plan, floorId);
  mapDrawing(plan, floorId, (point) => add(point, by));
  if (floor.image) moveTo(floor.image, add(pointOf(floor.image), by));
  floor.offset = add(floor.offset, by);
}

export function scaleAbout(point: Point, pivot: Point, factor: number): Point {
  const [dx, dy] = subtract(point, pivot);
  return add(pivot, [dx * factor, dy * factor]);
}

export function scaleImage(image: PlanImage, pivot: Point, factor: number): void {
  moveTo(image, scaleAbout(pointOf(image), pivot, factor));
  image.width_m *= factor;
  image.height_m *= factor;
}

/** Stretch a room along one axis, keeping its left or bottom wall where it is. */
export function resizeRoom(room: PlanRoom, axis: 0 | 1, size_m: number): void {
  const bounds = boundsOf(room.polygon) ?? [0, 0, 0, 0];
  const [low, high] = [bounds[axis], axis ? bounds[3] : bounds[2]];
  for (const corner of room.polygon) {
    corner[axis] = low + ((corner[axis] - low) * size_m) / (high - low || 1);
  }
}

/** Link a room to an area. Its spots go with it. */
export function linkRoom(floor: PlanFloor, index: number, areaId: string | null): void {
  const room = floor.rooms[index];
  if (!room) return;
  const linked = new Set(floor.rooms.map((each) => each !== room && each.area_id));
  for (const spot of floor.spots) {
    const own = !linked.has(spot.area_id) && contains(room.polygon, pointOf(spot));
    if (own && areaId) spot.area_id = areaId;
  }
  room.area_id = areaId;
}

/** Put a node on a floor, taking it off any other. */
export function placeNode(plan: Plan, floorId: string, id: string, [x, y]: Point): void {
  const z = Object.values(plan.floors).find((floor) => floor.nodes[id])?.nodes[id]?.z ?? null;
  for (const floor of Object.values(plan.floors)) Reflect.deleteProperty(floor.nodes, id);
  editableFloor(plan, floorId).nodes[id] = { x, y, z };
}

export function removeItem(floor: PlanFloor, plan: Plan, item: Item): void {
  if (item.kind === "node") {
    Reflect.deleteProperty(floor.nodes, item.id);
  } else if (item.kind !== "room") {
    const { doors: door, spots: spot, sockets: socket } = floor;
    ({ door, spot, socket, stairs: plan.stairs })[item.kind].splice(item.index, 1);
  } else if (item.corner !== undefined) {
    const polygon = floor.rooms[item.index]?.polygon ?? [];
    if (polygon.length > 3) polygon.splice(item.corner, 1);
  } else {
    const [room] = floor.rooms.splice(item.index, 1);
    floor.spots = floor.spots.filter((spot) => spot.area_id !== room?.area_id);
  }
}
