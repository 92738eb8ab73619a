/** The fixed things on a floor: shapes in metres for the SVG, and marks in pixels above it. */
import { mdiAccessPoint, mdiAccessPointOff, mdiStairsDown, mdiStairsUp } from "@mdi/js";
import { html, nothing, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Hass } from "../shared/hass";
import { icon } from "../shared/icon";
import { add, contains, middleOf, outlinesOf, pointOf, type Segment, wallsOf } from "./geometry";
import { heatLayer } from "./heat";
import { floorName } from "./plan-source";
import type { Landing, MapHeat, MapNode, Plan, PlanFloor, PlanRoom, Point } from "./types";
import type { Viewport } from "./viewport";

/** Below these sizes a name would be a few letters, or would cover its neighbours. */
const MIN_ROOM_LABEL_PX = 30;
const MIN_SPOT_LABEL_PX = 20;
const LETTER_PX = 7;
const LINE_PX = 16;
const DODGES = [0, 0.5, -0.5, 1, -1, 1.5, -1.5];

export const pathOf = (points: readonly Point[]): string =>
  points.length ? `M${points.join("L")}` : "";

export const outlinePath = (outline: readonly Point[]): string => `${pathOf(outline)}Z`;

export const outlinesPath = (outlines: readonly Point[][]): string =>
  outlines.map(outlinePath).join("");

const segmentsPath = (segments: readonly Segment[]): string => segments.map(pathOf).join("");

/** What lies over the rooms' fills: heat, spots, doors and walls. */
export function floorLines(floor: PlanFloor, heat?: MapHeat): TemplateResult {
  const outlines = outlinesOf(floor).map(outlinePath);
  const clip = outlines.length ? "rooms" : undefined;
  return svg`
    <clipPath id="rooms">${heat && outlines.map((outline) => svg`<path d=${outline} />`)}</clipPath>
    ${guard([heat?.cells, heat?.min, heat?.max, clip], () => heatLayer(heat, clip))}
    ${floor.spots.map(({ x, y, radius_m }) => svg`<circle class="spot" cx=${x} cy=${y} r=${radius_m} />`)}
    <path class="doors" d=${segmentsPath(floor.doors.map(({ from, to }) => [from, to]))} />
    <path class="walls" d=${segmentsPath(wallsOf(floor))} />`;
}

/** Round things on the plan that a room's name steps aside for. */
export interface Obstacles {
  points: readonly Point[];
  radius_px: number;
}

export function roomLabel(
  view: Viewport,
  room: PlanRoom,
  name: string,
  { points, radius_px }: Obstacles,
): TemplateResult | typeof nothing {
  const { point, width_m } = middleOf(room.polygon);
  const width = width_m * view.scale - 6;
  if (width < MIN_ROOM_LABEL_PX) return nothing;
  const reachX = (radius_px + Math.min(width, name.length * LETTER_PX) / 2) / view.scale;
  const reachY = (radius_px + LINE_PX / 2) / view.scale;
  const clear = ([x, y]: Point) =>
    contains(room.polygon, [x, y + (Math.sign(y - point[1]) * LINE_PX) / view.scale]) &&
    points.every((other) => Math.abs(other[0] - x) > reachX || Math.abs(other[1] - y) > reachY);
  const at = DODGES.map((steps) => add(point, [0, steps * reachY])).find(clear) ?? point;
  return html`<div class="at room-label" style="${view.place(at)};width:${width}px">${name}</div>`;
}

export const spotLabels = (view: Viewport, floor: PlanFloor): TemplateResult[] =>
  floor.spots
    .filter((spot) => spot.radius_m * view.scale >= MIN_SPOT_LABEL_PX)
    .map(
      (spot) =>
        html`<div class="at spot-label" style=${view.place(pointOf(spot))}>${spot.name}</div>`,
    );

export interface StairsEnd {
  index: number;
  end: "from" | "to";
  here: Landing;
  there: Landing;
}

/** The ends of stairs that are on a floor. */
export const stairsOn = (plan: Plan | undefined, floorId: string): StairsEnd[] =>
  (plan?.stairs ?? [])
    .flatMap(({ from, to }, index): StairsEnd[] => [
      { index, end: "from", here: from, there: to },
      { index, end: "to", here: to, there: from },
    ])
    .filter(({ here }) => here.floor_id === floorId);

export const stairsName = (hass: Hass, { there }: StairsEnd): string =>
  `Stairs to ${floorName(hass, there.floor_id)}`;

export function stairsIcon(hass: Hass, { here, there }: StairsEnd): TemplateResult {
  const level = ({ floor_id }: Landing) => hass.floors[floor_id]?.level ?? 0;
  return icon(level(there) < level(here) ? mdiStairsDown : mdiStairsUp);
}

export const nodeFace = (node: MapNode): TemplateResult =>
  html`${icon(node.online ? mdiAccessPoint : mdiAccessPointOff)}${
    node.label ? html`<span class="caption">${node.label}</span>` : nothing
  }`;
