/** What is being taught: its kind, its name, and what to offer after it. */
import { boundsOf, contains, distance, distanceTo, edges, pointOf } from "../../map/geometry";
import { floorOf } from "../../map/plan-source";
import type { MapPin, Plan, PlanRoom, Point } from "../../map/types";
import type { Home } from "../../shared/api";
import type { Survey, Target } from "../api";
import { areaName } from "../text";

export type Mode = "room" | "spot" | "point" | "path";

/** Signal maps are smooth over about 3 m, so pins closer than this add little. */
const PIN_SPACING_M = 2;
/** Furniture stands along the walls. */
const WALL_CLEARANCE_M = 0.5;
const GRID_STEPS = 12;

export function modeOf(target: Target): Mode {
  if (target.path) return "path";
  if (target.spot_name != null) return "spot";
  return target.x == null ? "room" : "point";
}

export function targetName(home: Home, target: Target): string {
  const room = areaName(home, target.area_id);
  const names = {
    room,
    spot: `${target.spot_name} in ${room}`,
    point: target.area_id ? `Pin in ${room}` : "Pin",
    path: target.area_id ? `Path from ${room}` : "Path",
  };
  return names[modeOf(target)];
}

/** What to record in order to redo a survey. */
export function targetOf(survey: Survey): Target {
  const { kind, area_id, floor_id, spot_name } = survey;
  if (kind === "room") return { area_id };
  if (kind === "spot") return { area_id, spot_name };
  const [x, y] = survey.path[0] ?? [survey.x, survey.y];
  return { area_id, floor_id, x, y, path: kind === "path" };
}

export function taughtPins(surveys: Survey[], floorId: string): MapPin[] {
  return surveys.flatMap(({ id, kind, floor_id, x, y }) =>
    kind === "point" && (floor_id ?? "") === floorId && x !== null && y !== null
      ? [{ id, x, y, state: "done" as const }]
      : [],
  );
}

/** The nearest place to `from` that is well away from every pin so far, if there is one. */
export function nextPin(plan: Plan, surveys: Survey[], from: Target): Target | undefined {
  const floor_id = from.floor_id ?? "";
  const here: Point = [from.x ?? 0, from.y ?? 0];
  const pins = [here, ...taughtPins(surveys, floor_id).map(pointOf)];
  const [best] = floorOf(plan, floor_id)
    .rooms.flatMap((room) => standingPlaces(room).map((point) => ({ room, point })))
    .filter(({ point }) => pins.every((pin) => distance(pin, point) >= PIN_SPACING_M))
    .sort((a, b) => distance(a.point, here) - distance(b.point, here));
  return best && { area_id: best.room.area_id, floor_id, x: best.point[0], y: best.point[1] };
}

function standingPlaces({ area_id, polygon }: PlanRoom): Point[] {
  const bounds = boundsOf(polygon);
  if (!area_id || !bounds) return [];
  const [xmin, ymin, xmax, ymax] = bounds;
  const across = (low: number, high: number) =>
    Array.from({ length: GRID_STEPS }, (_, step) => low + ((high - low) * step) / GRID_STEPS);
  const walls = edges(polygon);
  return across(xmin, xmax)
    .flatMap((x) => across(ymin, ymax).map((y): Point => [x, y]))
    .filter((point) => contains(polygon, point))
    .filter((point) => walls.every((wall) => distanceTo(wall, point) >= WALL_CLEARANCE_M));
}
