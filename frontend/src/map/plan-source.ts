/** The plan as the server has it, and the floors that it and Home Assistant know. */
import type { Hass } from "../shared/hass";
import { type HassHost, Subscription } from "../shared/subscription";
import { type Bounds, floorBounds } from "./geometry";
import type { MapFloor, MapPerson, Plan, PlanFloor } from "./types";

export interface PlanState {
  revision: number;
  plan: Plan;
  /** Why the stored plan can't be read, if it can't. */
  problem: string | null;
}

export const EMPTY_FLOOR: PlanFloor = {
  elevation_m: null,
  offset: [0, 0],
  image: null,
  rooms: [],
  doors: [],
  nodes: {},
  spots: [],
  sockets: [],
};

export class PlanController {
  private readonly subscription: Subscription<PlanState>;

  constructor(host: HassHost) {
    const message = { type: "roomprint/plan/subscribe" };
    this.subscription = new Subscription(host, () => message);
  }

  get state(): PlanState | undefined {
    return this.subscription.value;
  }

  get value(): Plan | undefined {
    return this.state?.plan;
  }
}

export const floorOf = (plan: Plan | undefined, floorId: string): PlanFloor =>
  plan?.floors[floorId] ?? EMPTY_FLOOR;

/** The extent of what is drawn on a floor, if anything is. */
export function planBounds(plan: Plan | undefined, floorId: string): Bounds | undefined {
  const floor = floorOf(plan, floorId);
  if (floor.image || floor.rooms.length) return floorBounds(floor);
  return (plan?.floors[floorId] && plan.bounds) ?? undefined;
}

/** The extent of a floor or, if it is empty, of another: it is to be drawn above that one. */
export const nearestBounds = (plan: Plan, floorId: string): Bounds | undefined =>
  [floorId, ...Object.keys(plan.floors)].map((id) => planBounds(plan, id)).find(Boolean);

export const isDrawn = (plan: Plan | undefined, floorId: string): boolean =>
  planBounds(plan, floorId) !== undefined;

/** The floor that an area is drawn on, or else the one that Home Assistant gives it. */
export function areaFloor(hass: Hass, plan: Plan | undefined, areaId: string): string {
  const drawn = Object.entries(plan?.floors ?? {}).find(([, floor]) =>
    floor.rooms.some((room) => room.area_id === areaId),
  );
  return drawn?.[0] ?? hass.areas[areaId]?.floor_id ?? "";
}

/** The floor on which to show someone, or undefined if they are nowhere on the map. */
export function personFloor(
  hass: Hass,
  plan: Plan | undefined,
  person: MapPerson,
): string | undefined {
  if (person.area_id) return areaFloor(hass, plan, person.area_id);
  return person.floor_id ?? (typeof person.x === "number" ? "" : undefined);
}

/** The floors, lowest first, and last "no floor" if it has areas or a drawing. */
export function floorsOf(hass: Hass, plan: Plan | undefined): MapFloor[] {
  const floors = Object.values(hass.floors)
    .sort((a, b) => (a.level ?? 0) - (b.level ?? 0))
    .map(({ floor_id, name }) => ({ id: floor_id, name }));
  const unplaced = Object.keys(hass.areas).some((id) => areaFloor(hass, plan, id) === "");
  if (!floors.length) return [{ id: "", name: "Home" }];
  return unplaced || isDrawn(plan, "") ? [...floors, { id: "", name: "No floor" }] : floors;
}

export const drawnFloors = (hass: Hass, plan: Plan): MapFloor[] =>
  floorsOf(hass, plan).filter(({ id }) => isDrawn(plan, id));

export const floorName = (hass: Hass, floorId: string): string =>
  hass.floors[floorId]?.name ?? "No floor";
