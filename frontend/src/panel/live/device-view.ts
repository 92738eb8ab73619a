import { mdiClose, mdiMapMarkerCheckOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { avatarStyles } from "../../map/avatar";
import type { Device, Fix } from "../../shared/api";
import { define } from "../../shared/define";
import { fire, toast } from "../../shared/hass";
import { icon } from "../../shared/icon";
import { formatLength } from "../../shared/units";
import type { DeviceDetail, Method } from "../api";
import { AppElement } from "../app";
import { deviceRow } from "../parts/device-row";
import { closeDialog, dialog } from "../parts/dialog";
import { bar, notice, waiting } from "../parts/notices";
import "../parts/room-picker";
import { signalShare } from "../signal";
import { areaName, duration, nodeName, percent, placeName } from "../text";

const METHODS: Record<Method, string> = {
  fused: "Fused",
  chain: "KNN + LSTM",
  knn: "KNN",
  trrs: "TRRS",
  pso: "Swarm",
};
const STALE_S = 10;

/** One device: how sure its place is, what the nodes hear, and what the methods say. */
@define("roomprint-device-view")
export class DeviceView extends AppElement {
  @property({ attribute: false }) device!: Device;
  @property({ attribute: false }) detail?: DeviceDetail | null;
  @state() private correcting = false;

  override firstUpdated(): void {
    this.renderRoot.querySelector("section")?.focus({ preventScroll: true });
  }

  override render() {
    const { app, device } = this;
    const fix = app.fixes[device.id];
    return html`<section class="card" tabindex="-1" aria-label=${device.name}>
        <div class="item">
          ${deviceRow(app, device)}
          <button class="icon-button" aria-label="Close" @click=${() => fire(this, "done")}>
            ${icon(mdiClose)}
          </button>
        </div>
        ${fix ? this.summary(fix) : nothing} ${this.readings()}
      </section>
      ${this.correcting ? this.correction() : nothing}`;
  }

  private summary({ confidence, radius_m, moving }: Fix) {
    const within = radius_m === null ? "" : `, within ${formatLength(this.hass, radius_m)}`;
    return html`<div class="row">
      <span class="grow">
        ${percent(confidence)} sure
        <span class="detail">${moving ? "Moving" : "Still"}${within}</span>
      </span>
      <button class="tonal" @click=${() => (this.correcting = true)}>
        ${icon(mdiMapMarkerCheckOutline)}Wrong room?
      </button>
    </div>`;
  }

  private readings() {
    if (this.device.paused) {
      return notice("info", "Its pause switch is on, so it isn't tracked anywhere.");
    }
    if (!this.detail) return waiting("Loading…");
    if (!this.detail.heard.length) return notice("info", "No node has heard it lately.");
    return html`<h3>What each node hears</h3>
      <div class="figures">${this.heard(this.detail)}</div>
      <h3>What each method says</h3>
      <div class="figures">${this.answers(this.detail)}</div>`;
  }

  /** In a fixed order, since rows that swap places each second can't be read. */
  private heard({ heard }: DeviceDetail) {
    const rows = heard.map((row) => ({ ...row, name: nodeName(this.app.home, row.node_id) }));
    rows.sort((a, b) => a.name.localeCompare(b.name));
    return rows.map(({ name, dbm, age_s }) => {
      const stale = age_s > STALE_S;
      return html`<span>${name}</span>
        ${bar(signalShare(dbm), stale ? "var(--disabled-color)" : undefined)}
        <span class="muted">${stale ? `${duration(age_s)} ago` : `${dbm} dBm`}</span>`;
    });
  }

  private answers({ answers, method }: DeviceDetail) {
    return (Object.keys(METHODS) as Method[]).map((each) => {
      const fix = answers[each];
      const none = fix === undefined ? "…" : "No answer";
      return html`<span>
          ${METHODS[each]} ${each === method ? html`<span class="tag">in use</span>` : nothing}
        </span>
        <span>${fix ? placeName(this.app.home, fix) : none}</span>
        <span class="muted">${fix ? percent(fix.confidence) : ""}</span>`;
    });
  }

  private correction() {
    const body = html`<p class="muted">Its room changes at once, and Roomprint learns from it.</p>
      <roomprint-room-picker .app=${this.app} @room-tap=${this.correct}></roomprint-room-picker>
      <div class="row end"><button @click=${closeDialog}>Cancel</button></div>`;
    return dialog(`Where is ${this.device.name} now?`, body, () => (this.correcting = false));
  }

  private async correct(event: CustomEvent<{ area_id: string }>): Promise<void> {
    const { area_id } = event.detail;
    closeDialog(event);
    if (await this.attempt(this.call("device/correct", { device_id: this.device.id, area_id }))) {
      toast(this, `Corrected to ${areaName(this.app.home, area_id)}`);
    }
  }

  static override styles = [
    AppElement.styles,
    avatarStyles,
    css`
      h3 {
        padding-top: 12px;
        border-top: 1px solid var(--rp-line);
      }
      .item {
        min-height: 0;
        padding: 0;
        font-size: 16px;
      }
      .tag {
        padding: 1px 6px;
        border-radius: 8px;
        background: var(--rp-accent-soft);
        color: var(--rp-accent-text);
        font-size: 12px;
        white-space: nowrap;
      }
    `,
  ];
}
