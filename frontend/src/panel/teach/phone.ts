import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Device } from "../../shared/api";
import { define } from "../../shared/define";
import { fire } from "../../shared/hass";
import { AppElement, type App } from "../app";
import { notice } from "../parts/notices";

/** Why teaching with this device would get nowhere, if it would. */
export function hearing({ home, setup }: App, { id, name, paused }: Device) {
  if (paused) return notice("warning", `${name} is paused. Turn its pause switch off to teach.`);
  if (setup.sessions[id]?.heard ?? setup.devices[id]?.heard) return nothing;
  if (!home.nodes.some((node) => node.online)) return notice("warning", "No node is online.");
  return notice(
    "warning",
    html`<b>No node hears ${name}.</b> Keep it unlocked with Bluetooth on, and on Android check that
      the app's BLE transmitter is on.`,
  );
}

/** Which device does the teaching, and how fast it advertises meanwhile. Fires `device`. */
@define("roomprint-teach-phone")
export class TeachPhone extends AppElement {
  @property({ attribute: false }) device!: Device;

  override render() {
    const boost = this.app.setup.boosts[this.device.id];
    const options = this.app.home.devices.map(
      ({ id, name }) =>
        html`<option value=${id} .selected=${id === this.device.id}>${name}</option>`,
    );
    const choose = (event: Event) =>
      fire(this, "device", (event.target as HTMLSelectElement).value);
    return html`<div class="card">
      <label class="field">
        The device you are carrying
        <select @change=${choose}>
          ${options}
        </select>
      </label>
      ${boost === undefined ? nothing : this.boost(boost)}
    </div>`;
  }

  private boost(on: boolean) {
    return html`<label class="item">
      <input type="checkbox" .checked=${live(on)} @change=${this.setBoost} />
      <span class="grow">
        Advertise faster while teaching
        <span class="detail">
          Gathers more in the same time. The phone's own rate is put back when you stop teaching.
        </span>
      </span>
    </label>`;
  }

  private async setBoost(event: Event): Promise<void> {
    const { checked: on } = event.target as HTMLInputElement;
    await this.attempt(this.call("teach/boost", { device_id: this.device.id, on }));
    this.requestUpdate();
  }
}
