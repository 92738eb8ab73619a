import { mdiChevronRight } from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { avatarStyles } from "../../map/avatar";
import "../../map/floor-tabs";
import "../../map/map";
import { floorsOf, personFloor } from "../../map/plan-source";
import type { MapFloor } from "../../map/types";
import type { Device } from "../../shared/api";
import { define } from "../../shared/define";
import { icon } from "../../shared/icon";
import { deviceMarkers, type Marker } from "../../shared/markers";
import { Subscription } from "../../shared/subscription";
import type { DeviceDetail } from "../api";
import { AppElement, parameter } from "../app";
import { deviceRow } from "../parts/device-row";
import { needsDevice, notice } from "../parts/notices";
import "./device-view";

const ALL = "*";

/** The floors with everyone on them, and a close look at one device. */
@define("roomprint-live-tab")
export class LiveTab extends AppElement {
  @state() private selected = parameter("device");
  @state() private floorId?: string;
  /** The floor that the selected device was last seen on: the view follows when it changes. */
  private followed?: string;
  private people: Marker[] = [];

  private feed = new Subscription<{ detail: DeviceDetail | null }>(
    this,
    () => this.device && { type: "roomprint/device/subscribe", device_id: this.device.id },
  );

  private get device(): Device | undefined {
    return this.app.home.devices.find((device) => device.id === this.selected);
  }

  private floorOf(marker?: Marker): string | undefined {
    return marker && personFloor(this.hass, this.app.plan, marker);
  }

  override willUpdate(): void {
    const { hass, home, fixes, narrow } = this.app;
    this.people = deviceMarkers(hass, home, fixes);
    this.floorId ??= narrow ? this.floorOf(this.people[0]) : ALL;
    const floor = this.floorOf(this.people.find(({ id }) => id === this.selected));
    if (floor !== undefined && floor !== this.followed && this.floorId !== ALL)
      this.floorId = floor;
    this.followed = floor;
  }

  override render() {
    const { home } = this.app;
    if (!home.devices.length) return needsDevice("Add a phone, and it shows up here as it moves.");
    const deaf = !home.nodes.some((node) => node.online);
    return html`<div class="columns" @person-tap=${this.onPersonTap}>
      <div class="stack">
        ${deaf ? notice("warning", "No node is online, so nobody can be found.") : nothing}
        ${this.floors()}
      </div>
      ${this.device ? this.closeLook(this.device) : this.deviceList()}
    </div>`;
  }

  private floors() {
    const floors = floorsOf(this.hass, this.app.plan);
    const one = floors.find(({ id }) => id === this.floorId) ?? floors[0];
    const all = this.floorId === ALL && floors.length > 1;
    const counts: Record<string, number> = {};
    for (const person of this.people) {
      const floor = this.floorOf(person);
      if (floor !== undefined) counts[floor] = (counts[floor] ?? 0) + 1;
    }
    return html`<section class="card" aria-label="Map">
      <roomprint-floor-tabs
        ?hidden=${floors.length < 2}
        .floors=${[{ id: ALL, name: "All" }, ...floors]}
        .value=${all ? ALL : one?.id}
        .counts=${counts}
        @floor-change=${(event: CustomEvent) => (this.floorId = event.detail.id)}
      ></roomprint-floor-tabs>
      ${
        all
          ? html`<div class="floors">${floors.map((floor) => this.titled(floor))}</div>`
          : one && this.map(one, true)
      }
    </section>`;
  }

  private titled(floor: MapFloor) {
    return html`<div>
      <h3 class="detail">${floor.name}</h3>
      ${this.map(floor, false)}
    </div>`;
  }

  private map(floor: MapFloor, zoomable: boolean) {
    const heard = this.device && this.feed.value?.detail?.heard;
    const nodes = this.app.home.nodes.map((node) => {
      const dbm = heard?.find(({ node_id }) => node_id === node.id)?.dbm;
      return { ...node, label: dbm === undefined ? undefined : `${dbm} dBm` };
    });
    return html`<roomprint-map
      trails
      uncertainty
      .zoomable=${zoomable}
      .hass=${this.hass}
      .plan=${this.app.plan}
      .floorId=${floor.id}
      .people=${this.people}
      .nodes=${heard ? nodes : []}
      .selected=${this.selected}
    ></roomprint-map>`;
  }

  private deviceList() {
    const row = (device: Device) =>
      html`<li>
        <button class="item" data-id=${device.id} @click=${() => this.select(device.id)}>
          ${deviceRow(this.app, device)} ${icon(mdiChevronRight)}
        </button>
      </li>`;
    return html`<section class="card" aria-label="Devices">
      <h2>Who is where</h2>
      <ul class="list">
        ${this.app.home.devices.map(row)}
      </ul>
    </section>`;
  }

  private closeLook(device: Device) {
    return html`<roomprint-device-view
      .app=${this.app}
      .device=${device}
      .detail=${this.feed.value?.detail}
      @done=${this.deselect}
    ></roomprint-device-view>`;
  }

  private select(id: string): void {
    this.selected = id;
    this.scrollIntoView();
  }

  private onPersonTap({ detail: { id } }: CustomEvent<{ id: string }>): void {
    this.selected = id === this.selected ? undefined : id;
  }

  private async deselect(): Promise<void> {
    const row = `[data-id="${CSS.escape(this.selected ?? "")}"]`;
    this.selected = undefined;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(row)?.focus({ preventScroll: true });
  }

  static override styles = [
    AppElement.styles,
    avatarStyles,
    css`
      .floors {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
        gap: 8px 24px;
      }
    `,
  ];
}
