/** Plane geometry, in metres. */
import polylabel from "polylabel";
import type { PlanDoor, PlanFloor, PlanImage, PlanRoom, Point, XY } from "./types";

export type Segment = [Point, Point];
export type Bounds = [xmin: number, ymin: number, xmax: number, ymax: number];

/** A door this close to a wall opens it: rooms are often drawn a wall's thickness apart. */
const DOOR_REACH_M = 0.35;

export const pointOf = ({ x, y }: XY): Point => [x, y];
export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const distance = (a: Point, b: Point): number => Math.hypot(...subtract(a, b));

export const along = ([a, b]: Segment, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export function rotate([x, y]: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

/** How far along a segment, from 0 to 1, it comes closest to a point. */
export function shareAlong([a, b]: Segment, point: Point): number {
  const [dx, dy] = subtract(b, a);
  const [px, py] = subtract(point, a);
  return Math.min(1, Math.max(0, (px * dx + py * dy) / (dx * dx + dy * dy || 1)));
}

export const nearestOn = (segment: Segment, point: Point): Point =>
  along(segment, shareAlong(segment, point));

export const distanceTo = (segment: Segment, point: Point): number =>
  distance(point, nearestOn(segment, point));

export const edges = (polygon: readonly Point[]): Segment[] =>
  polygon.map((corner, index) => [corner, polygon[(index + 1) % polygon.length] ?? corner]);

export function contains(polygon: readonly Point[], [x, y]: Point): boolean {
  const crossed = edges(polygon).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay),
  );
  return crossed.length % 2 === 1;
}

export const outlinesOf = (floor: PlanFloor): Point[][] => floor.rooms.map((room) => room.polygon);

export const roomAt = (floor: PlanFloor, point: Point): PlanRoom | undefined =>
  floor.rooms.find((room) => room.area_id && contains(room.polygon, point));

export function boundsOf(points: readonly Point[]): Bounds | undefined {
  if (!points.length) return undefined;
  return points.reduce<Bounds>(
    ([xmin, ymin, xmax, ymax], [x, y]) => [
      Math.min(xmin, x),
      Math.min(ymin, y),
      Math.max(xmax, x),
      Math.max(ymax, y),
    ],
    [Infinity, Infinity, -Infinity, -Infinity],
  );
}

export function widened([xmin, ymin, xmax, ymax]: Bounds, width_m: number): Bounds {
  const extra = Math.max(0, width_m - (xmax - xmin)) / 2;
  return [xmin - extra, ymin, xmax + extra, ymax];
}

export const rectangle = ([xmin, ymin, xmax, ymax]: Bounds): Point[] => [
  [xmin, ymin],
  [xmax, ymin],
  [xmax, ymax],
  [xmin, ymax],
];

export function imageCorners(image: PlanImage): Point[] {
  const [dx, dy] = [image.width_m / 2, image.height_m / 2];
  return rectangle([-dx, -dy, dx, dy]).map((corner) =>
    add(pointOf(image), rotate(corner, image.rotation_deg)),
  );
}

export const floorBounds = (floor: PlanFloor): Bounds | undefined =>
  boundsOf([
    ...floor.rooms.flatMap((room) => room.polygon),
    ...Object.values(floor.nodes).map(pointOf),
    ...(floor.image ? imageCorners(floor.image) : []),
  ]);

/** Remember a result for as long as its argument lives. Plans are replaced, never altered. */
function remembered<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as V;
  };
}

/** The point of a room that is farthest from its walls, and the room's width through it. */
export const middleOf = remembered((polygon: Point[]): { point: Point; width_m: number } => {
  const [x = 0, y = 0] = polylabel([polygon], 0.05);
  const crossings = edges(polygon)
    .filter(([a, b]) => a[1] > y !== b[1] > y)
    .map(([a, b]) => along([a, b], (y - a[1]) / (b[1] - a[1]))[0]);
  const left = Math.max(...crossings.filter((each) => each <= x));
  const right = Math.min(...crossings.filter((each) => each > x));
  return Number.isFinite(right - left)
    ? { point: [(left + right) / 2, y], width_m: right - left }
    : { point: [x, y], width_m: 0 };
});

/** The stretches of wall that the doors leave standing. */
export const wallsOf = remembered((floor: PlanFloor): Segment[] =>
  floor.rooms.flatMap((room) => edges(room.polygon)).flatMap((wall) => cut(wall, floor.doors)),
);

function cut(wall: Segment, doors: readonly PlanDoor[]): Segment[] {
  const gaps = doors
    .filter(({ from, to }) => distanceTo(wall, along([from, to], 0.5)) < DOOR_REACH_M)
    .map(({ from, to }) => [shareAlong(wall, from), shareAlong(wall, to)].sort((a, b) => a - b))
    .sort(([a = 0], [b = 0]) => a - b);
  const standing: Segment[] = [];
  let reached = 0;
  for (const [start = 0, end = 0] of [...gaps, [1, 1]]) {
    if (start > reached) standing.push([along(wall, reached), along(wall, start)]);
    reached = Math.max(reached, end);
  }
  return standing;
}
