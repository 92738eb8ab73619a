/** Names, counts and times as the panel words them. */
import type { Area, Fix, Home } from "../shared/api";

export function areaName(home: Home, id: string | null): string {
  return home.areas.find((area) => area.id === id)?.name ?? "A deleted area";
}

export function nodeName(home: Home, id: string): string {
  return home.nodes.find((node) => node.id === id)?.name ?? id;
}

export function placeName(home: Home, fix: Fix | null | undefined): string {
  if (!fix) return "Away";
  return fix.area_id ? areaName(home, fix.area_id) : "In no known room";
}

/** The areas in the order in which one walks a house: floor by floor. */
export function areasByFloor(home: Home): Area[] {
  return home.floors.flatMap((floor) => home.areas.filter((area) => area.floor_id === floor.id));
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function duration(seconds: number): string {
  if (seconds < 99.5) return `${Math.round(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

/** "A, B and C", or with many, "A, B, C and 4 more". */
export function listOf(names: string[]): string {
  const shown = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}
