import type { Device, Fix, Fixes, Home } from "./api";
import type { Hass } from "./hass";

/** Someone or something to show on the map. `id` is the id of the device that gives the place. */
export interface Marker extends Fix {
  id: string;
  name: string;
  picture?: string;
  /** What a tap should open. */
  entity_id: string | null;
}

/** Each person once, at the device they carry, and each device that is nobody's. */
export function markers(hass: Hass, home: Home, fixes: Fixes): Marker[] {
  return deviceMarkers(hass, home, fixes).filter(
    ({ id }) => carrier(home, id) || !home.devices.find((device) => device.id === id)?.person,
  );
}

/** Every device at home. One that is being carried has its person's name and picture. */
export function deviceMarkers(hass: Hass, home: Home, fixes: Fixes): Marker[] {
  return home.devices.flatMap((device) => {
    const fix = fixes[device.id];
    return fix ? [{ ...fix, ...identity(hass, home, device) }] : [];
  });
}

/** How a device is shown, wherever it is. */
export function identity(hass: Hass, home: Home, device: Device): Omit<Marker, keyof Fix> {
  const person = carrier(home, device.id);
  if (!person) return { id: device.id, name: device.name, entity_id: device.entity_id };
  const picture = hass.states[person.id]?.attributes.entity_picture;
  return { id: device.id, name: person.name, picture, entity_id: person.id };
}

function carrier(home: Home, deviceId: string) {
  return home.people.find((person) => person.device_id === deviceId);
}
