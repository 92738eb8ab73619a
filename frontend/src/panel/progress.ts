/** How far set-up has come. */
import type { Area, Home, RadioNode } from "../shared/api";
import type { Survey } from "./api";
import { areasByFloor } from "./text";

/** One node for each box on the wall: a proxy that hears both BLE and Wi-Fi is two nodes. */
export function boxes({ nodes }: Home): RadioNode[] {
  return nodes.filter(
    (node) => !node.device_id || nodes.find((each) => each.device_id === node.device_id) === node,
  );
}

/** A spot doesn't count: a minute on the sofa says little about the rest of the room. */
export function taughtAreas(home: Home, surveys: Survey[]): Set<string> {
  const ids = new Set(surveys.flatMap((survey) => (survey.kind === "spot" ? [] : survey.area_ids)));
  return new Set(home.areas.map((area) => area.id).filter((id) => ids.has(id)));
}

/** The untaught room that follows `after`, on the same floor for as long as there is one. */
export function nextRoom(home: Home, surveys: Survey[], after: string | null): Area | undefined {
  const taught = taughtAreas(home, surveys);
  const areas = areasByFloor(home);
  const at = areas.findIndex((area) => area.id === after);
  const open = [...areas.slice(at + 1), ...areas.slice(0, Math.max(at, 0))].filter(
    (area) => !taught.has(area.id),
  );
  return open.find((area) => area.floor_id === areas[at]?.floor_id) ?? open[0];
}
