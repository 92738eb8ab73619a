import { html } from "lit";
import { avatar, coloursOf } from "../../map/avatar";
import type { Device } from "../../shared/api";
import { deviceMarkers, identity } from "../../shared/markers";
import type { App } from "../app";
import { placeName } from "../text";

/** A device's picture, name and place, for inside an `.item`. Needs `avatarStyles`. */
export function deviceRow({ hass, home, fixes, setup }: App, device: Device) {
  const who = identity(hass, home, device);
  const fix = fixes[device.id];
  const colour = coloursOf(deviceMarkers(hass, home, fixes)).get(device.id);
  let place = placeName(home, fix);
  if (device.paused) place = "Paused";
  else if (!fix && !setup.devices[device.id]?.ever_heard) place = "Not heard yet";
  return html`<span style="--person: ${colour ?? "var(--disabled-color, #999)"}">
      ${avatar(who)}
    </span>
    <span class="grow">
      ${who.name}
      <span class="detail">${who.name === device.name ? place : `${place} · ${device.name}`}</span>
    </span>`;
}
