/** What the admin-only commands send. The home and the fixes are in `shared/api.ts`. */
import type { Point } from "../map/types";
import type { Fix } from "../shared/api";

export type Method = "fused" | "chain" | "knn" | "trrs" | "pso";
export type NodeProblem = "offline" | "deaf" | "moved" | "no_area";

export interface Survey {
  id: string;
  kind: "room" | "point" | "path" | "spot" | "imported";
  name: string;
  created: string;
  device_name: string | null;
  area_id: string | null;
  area_ids: string[];
  floor_id: string | null;
  x: number | null;
  y: number | null;
  path: Point[];
  spot_name: string | null;
  duration_s: number;
  packets: number;
}

/** What is to be taught: a room, a named spot in it, a pin, or a path that starts at the pin. */
export interface Target {
  area_id: string | null;
  floor_id?: string | null;
  x?: number | null;
  y?: number | null;
  spot_name?: string | null;
  path?: boolean;
}

export interface Session {
  target: Target;
  /** From 0 to 1. */
  progress: number;
  heard: boolean;
  packets: number;
  nodes: number;
  elapsed_s: number;
  corners: Point[];
}

export interface DeviceStatus {
  /** Whether a node has heard it in the last few seconds. */
  heard: boolean;
  ever_heard: boolean;
}

export interface Quality {
  /** By area id, from 0 to 1. */
  accuracy: Record<string, number>;
  confusions: [actual: string, said: string, share: number][];
  survey_next: [area: string, reason: "untaught" | "short" | "confused", other: string | null][];
}

export type Training = "ready" | "quick" | "waiting" | "full" | "failed";

/** `roomprint/setup/subscribe`. */
export interface Setup {
  devices: Record<string, DeviceStatus>;
  /** For each device whose advertising rate can be raised, whether it is. */
  boosts: Record<string, boolean>;
  /** Newest first. */
  surveys: Survey[];
  /** By device id. */
  sessions: Record<string, Session>;
  /** The device whose recording ended last, if that was not saved and no other has begun. */
  unsaved: string | null;
  training: Training;
  quality: Quality | null;
  /** By node id. */
  problems: Record<string, NodeProblem[]>;
}

/** The `detail` of `roomprint/device/subscribe`. */
export interface DeviceDetail {
  method: Method;
  heard: { node_id: string; dbm: number; age_s: number }[];
  /** Empty for the first second, while they are worked out. */
  answers: Partial<Record<Method, Fix | null>>;
}

/** A row of `roomprint/device/candidates`. */
export interface Candidate {
  id: string;
  origin: "private_ble" | "companion" | "ibeacon" | "address";
  /** May be empty. */
  name: string;
  dbm: number | null;
  /** The name of the node that hears it best. */
  node: string | null;
}

/** The answer to an import. */
export interface Imported {
  surveys: number;
  already_present: number;
  plan: boolean;
  unmatched_sources: string[];
}

/** `roomprint/heat_map/subscribe`. */
export interface HeatMap {
  heat: { cells: [x: number, y: number, dbm: number][]; cell_m: number } | null;
}
