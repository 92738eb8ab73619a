import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import "../../map/map";
import type { PointTap } from "../../map/types";
import type { Device } from "../../shared/api";
import { define } from "../../shared/define";
import { fire } from "../../shared/hass";
import type { Session } from "../api";
import { AppElement } from "../app";
import { count, duration, percent } from "../text";
import { ring, ringStyles } from "./ring";
import { modeOf, targetName } from "./targets";

const HINTS = {
  room: "Walk slowly all around the room, into the corners too. Hold the phone as you usually do.",
  spot: "Settle in as you usually do, with the phone where you would keep it.",
  point: "Stay on the pin and turn slowly on the spot.",
  path: "Walk steadily in straight lines. At each corner, tap where you are.",
};

/** A survey that is being recorded. The server does the recording; this only shows it. Fires `ending`. */
@define("roomprint-recording")
export class Recording extends AppElement {
  static override styles = [AppElement.styles, ringStyles];

  @property({ attribute: false }) device!: Device;
  @property({ attribute: false }) session!: Session;
  private wakeLock?: Promise<WakeLockSentinel | undefined>;

  override connectedCallback(): void {
    super.connectedCallback();
    // A locked iPhone can fall silent. Only pages served over HTTPS may keep the screen on.
    this.wakeLock = navigator.wakeLock?.request().catch(() => undefined);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    void this.wakeLock?.then((lock) => lock?.release());
  }

  override render() {
    const { target, packets, nodes, corners } = this.session;
    const mode = modeOf(target);
    const path = mode === "path";
    return html`<div class="centred">
      <h2>${targetName(this.app.home, target)}</h2>
      ${path ? nothing : this.ring()}
      <p>${HINTS[mode]}</p>
      ${path ? this.map() : nothing}
      <span class="detail">
        ${count(packets, "packet")} from ${count(nodes, "node")}. Recording goes on if the screen
        locks.
      </span>
      <div class="row">
        <button class="big" @click=${() => this.end("cancel")}>Cancel</button>
        <button
          class="big ${path ? "primary" : "tonal"}"
          ?disabled=${!packets || (path && corners.length < 2)}
          @click=${() => this.end("stop")}
        >
          ${path ? "Finish" : "Finish early"}
        </button>
      </div>
    </div>`;
  }

  private ring() {
    const { progress, heard, elapsed_s } = this.session;
    const inside = html`${percent(progress)}<span class="detail">${duration(elapsed_s)}</span>`;
    return ring(progress, inside, heard ? "" : "stalled");
  }

  private map() {
    const { target, corners } = this.session;
    const pins = corners.map(([x, y], index) => ({
      id: `${index}`,
      x,
      y,
      label: `${index + 1}`,
      state: index === corners.length - 1 ? ("active" as const) : ("todo" as const),
    }));
    // A path may come back to an earlier corner, whose pin then takes the tap.
    const again = ({ detail }: CustomEvent) => this.corner(pins[Number(detail.id)]);
    return html`<roomprint-map
      zoomable
      pick-points
      .hass=${this.hass}
      .plan=${this.app.plan}
      .floorId=${target.floor_id ?? ""}
      .path=${corners}
      .pins=${pins}
      @point-tap=${({ detail }: CustomEvent<PointTap>) => this.corner(detail)}
      @pin-tap=${again}
    ></roomprint-map>`;
  }

  private corner(at?: { x: number; y: number }): void {
    if (at) this.send("corner", { x: at.x, y: at.y });
  }

  private end(command: string): void {
    fire(this, "ending");
    this.send(command);
  }

  private send(command: string, fields: object = {}): void {
    void this.attempt(this.call(`teach/${command}`, { device_id: this.device.id, ...fields }));
  }
}
