/**
 * What `roomprint/subscribe` sends. Any user who is logged in may read it.
 * Lengths are metres, with x to the right and y up. The floor id "" means "no floor".
 */

export interface Floor {
  id: string;
  name: string;
  level: number | null;
  icon: string | null;
}

export interface Area {
  id: string;
  name: string;
  floor_id: string;
  icon: string | null;
}

export interface RadioNode {
  id: string;
  name: string;
  kind: "ble" | "wifi";
  area_id: string | null;
  floor_id: string;
  online: boolean;
  /** Its entry in Home Assistant's device registry. */
  device_id: string | null;
}

export interface Device {
  id: string;
  name: string;
  /** The `person` entity that it belongs to. */
  person: string | null;
  /** Its room sensor. */
  entity_id: string | null;
  paused: boolean;
}

export interface Person {
  /** The `person` entity, whose state has the picture. */
  id: string;
  name: string;
  /** The device that they are taken to be carrying. */
  device_id: string | null;
}

export interface Home {
  /** False while the integration isn't running; the lists of nodes, devices and people are empty. */
  loaded: boolean;
  /** Lowest first. Ends with the floor "" if an area has no floor, or if there are no floors. */
  floors: Floor[];
  areas: Area[];
  nodes: RadioNode[];
  devices: Device[];
  people: Person[];
}

/** Where a device is. With a null `area_id` it is heard, but in no known room. */
export interface Fix {
  area_id: string | null;
  floor_id: string | null;
  x: number | null;
  y: number | null;
  radius_m: number | null;
  /** From 0 to 1. */
  confidence: number;
  /** `<area_id>/<slug>`. */
  spot: string | null;
  moving: boolean;
}

/** By device id. A device that is away or paused has none. */
export type Fixes = Readonly<Record<string, Fix>>;

export interface HomeState {
  home: Home;
  fixes: Fixes;
}
