/** What the map draws. Lengths are in metres, with x to the right and y up. */

export type Point = [number, number];

export interface XY {
  x: number;
  y: number;
}

/** A picture's centre, its size, and its turn anticlockwise. */
export interface PlanImage extends XY {
  id: string;
  width_m: number;
  height_m: number;
  rotation_deg: number;
}

export interface PlanRoom {
  area_id: string | null;
  polygon: Point[];
}

export interface PlanDoor {
  from: Point;
  to: Point;
}

export interface PlanNode extends XY {
  z: number | null;
}

export interface PlanSpot extends XY {
  area_id: string;
  name: string;
  radius_m: number;
}

export interface PlanFloor {
  elevation_m: number | null;
  offset: Point;
  image: PlanImage | null;
  rooms: PlanRoom[];
  doors: PlanDoor[];
  nodes: Record<string, PlanNode>;
  spots: PlanSpot[];
  sockets: Point[];
}

export interface Landing extends XY {
  floor_id: string;
}

export interface PlanStairs {
  from: Landing;
  to: Landing;
}

/** Mirrors `plan/schema.py`. The floor id "" means no floor. */
export interface Plan {
  floors: Record<string, PlanFloor>;
  stairs: PlanStairs[];
  bounds: [number, number, number, number] | null;
}

export interface MapFloor {
  id: string;
  name: string;
}

export interface MapPerson {
  id: string;
  name: string;
  picture?: string | null;
  area_id?: string | null;
  floor_id?: string | null;
  x?: number | null;
  y?: number | null;
  radius_m?: number | null;
  /** From 0 to 1. */
  confidence?: number | null;
}

export interface MapNode {
  id: string;
  name: string;
  online: boolean;
  area_id?: string | null;
  label?: string;
}

export interface MapPin extends XY {
  id: string;
  state?: "done" | "active" | "todo";
  label?: string;
}

export interface MapHeat {
  cells: readonly (readonly [x: number, y: number, value: number])[];
  cell_m: number;
  /** The values at the dark and the bright end of the scale; `min` may be the larger. */
  min: number;
  max: number;
  unit?: string;
}

export interface PointTap extends XY {
  floor_id: string;
  area_id: string | null;
}
