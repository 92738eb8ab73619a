/** Pull a point to the corners and walls near it, so that rooms meet exactly. */
import {
  add,
  along,
  distance,
  distanceTo,
  edges,
  nearestOn,
  type Segment,
  shareAlong,
  subtract,
} from "../map/geometry";
import type { PlanDoor, Point } from "../map/types";

export interface Snapped {
  point: Point;
  /** Lines to the corners that the point is level with. */
  guides: Segment[];
}

interface Targets {
  outlines: readonly Point[][];
  also: readonly Point[];
  reach_m: number;
  grid_m: number;
}

/** The item for which a measure is least, if that is within a limit. */
export function nearest<T>(
  items: readonly T[],
  measure: (item: T) => number,
  limit = Infinity,
): T | undefined {
  let best: T | undefined;
  for (const item of items) {
    const size = measure(item);
    if (size < limit) [best, limit] = [item, size];
  }
  return best;
}

/** A corner wins, then a slanting wall, then being level with a corner, then the grid. */
export function snap(point: Point, { outlines, also, reach_m, grid_m }: Targets): Snapped {
  const corners = [...also, ...outlines.flat()];
  const corner = nearest(corners, (each) => distance(each, point), reach_m);
  if (corner) return { point: [...corner], guides: [] };
  const slanting = outlines.flatMap(edges).filter(([a, b]) => a[0] !== b[0] && a[1] !== b[1]);
  const wall = nearest(slanting, (each) => distanceTo(each, point), reach_m);
  if (wall) return { point: nearestOn(wall, point), guides: [wall] };
  const level = (axis: 0 | 1) =>
    nearest(corners, (each) => Math.abs(each[axis] - point[axis]), reach_m);
  const onGrid = (metres: number) => Math.round(metres / grid_m) * grid_m;
  const [across, up] = [level(0), level(1)];
  const snapped: Point = [across?.[0] ?? onGrid(point[0]), up?.[1] ?? onGrid(point[1])];
  return {
    point: snapped,
    guides: [across, up].flatMap((each): Segment[] => (each ? [[each, snapped]] : [])),
  };
}

/** Adjust a move, along each axis, so that one of the moving corners comes level with a fixed one. */
export function snapMove(move: Point, moving: Point[], fixed: Point[], reach_m: number): Point {
  const misses = moving.flatMap((a) => fixed.map((b) => subtract(b, add(a, move))));
  const closest = (axis: 0 | 1) =>
    nearest(misses, (miss) => Math.abs(miss[axis]), reach_m)?.[axis] ?? 0;
  return add(move, [closest(0), closest(1)]);
}

/** A door in the wall nearest to a point, slid and narrowed as far as it must be to fit. */
export function doorNear(
  point: Point,
  outlines: readonly Point[][],
  width_m: number,
  reach_m = Infinity,
): PlanDoor | undefined {
  const wall = nearest(outlines.flatMap(edges), (each) => distanceTo(each, point), reach_m);
  if (!wall) return undefined;
  const half = Math.min(0.5, width_m / 2 / distance(...wall));
  const middle = Math.min(1 - half, Math.max(half, shareAlong(wall, point)));
  return { from: along(wall, middle - half), to: along(wall, middle + half) };
}
