import { mdiFloorPlan, mdiTextureBox } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import "../../map/floor-tabs";
import "../../map/map";
import { drawnFloors } from "../../map/plan-source";
import type { MapPin, Point, PointTap } from "../../map/types";
import { define } from "../../shared/define";
import { AREAS_PATH, fire } from "../../shared/hass";
import type { Target } from "../api";
import { AppElement, tabPath } from "../app";
import { placeholder } from "../parts/notices";
import "../parts/room-picker";
import { taughtAreas } from "../progress";
import { count } from "../text";
import { taughtPins, type Mode } from "./targets";

const MODES: Record<Mode, string> = { room: "Room", spot: "Spot", point: "Pin", path: "Path" };
const NO_PATH: Point[] = [];

/** Choosing what to teach. Fires `mode`, `choose` with a target, and `start`. */
@define("roomprint-teach-chooser")
export class Chooser extends AppElement {
  @property() mode: Mode = "room";
  /** The pin, or the start of the path. */
  @property({ attribute: false }) target?: Target;
  @state() private floorId?: string;

  override render() {
    const modes = (Object.keys(MODES) as Mode[]).map(
      (mode) =>
        html`<button
          class="chip grow"
          aria-pressed=${mode === this.mode}
          @click=${() => fire(this, "mode", mode)}
        >
          ${MODES[mode]}
        </button>`,
    );
    return html`<div class="row" role="group" aria-label="What to teach">${modes}</div>
      ${this.mode === "room" || this.mode === "spot" ? this.rooms() : this.points()}`;
  }

  private rooms() {
    const { home, setup } = this.app;
    if (!home.areas.length) {
      const button = html`<a class="button primary" href=${AREAS_PATH}>Open areas</a>`;
      return placeholder(mdiTextureBox, "No rooms yet", "Make an area for each room.", button);
    }
    const spot = this.mode === "spot";
    const taught = taughtAreas(home, setup.surveys);
    const choose = ({ detail: { area_id } }: CustomEvent) =>
      fire(this, "choose", spot ? { area_id, spot_name: "" } : { area_id });
    return html`<p class="muted">
        ${
          spot
            ? "A spot is a place in a room, such as a sofa, bed or desk. Which room is it in?"
            : `Pick a room to walk. ${taught.size} of ${count(home.areas.length, "room")} taught.`
        }
      </p>
      <roomprint-room-picker
        .app=${this.app}
        .taught=${spot ? undefined : taught}
        @room-tap=${choose}
      ></roomprint-room-picker>`;
  }

  private points() {
    const { hass, plan, setup } = this.app;
    const floors = drawnFloors(hass, plan);
    const wanted = this.target?.floor_id ?? this.floorId;
    const floor = floors.find(({ id }) => id === wanted) ?? floors[0];
    if (!floor) {
      return placeholder(
        mdiFloorPlan,
        "Draw a plan first",
        "Pins and paths tell Roomprint exactly where you are, which sharpens positions in a room.",
        html`<a class="button primary" href=${tabPath("plan")}>Draw a plan</a>`,
      );
    }
    const pins = taughtPins(setup.surveys, floor.id);
    const walked = setup.surveys.find((each) => each.path.length && each.floor_id === floor.id);
    const { x, y } = this.target ?? {};
    const placed: MapPin[] = x != null && y != null ? [{ id: "", x, y, state: "active" }] : [];
    const tap = ({ detail }: CustomEvent<PointTap>) =>
      fire(this, "choose", { ...detail, path: this.mode === "path" });
    return html`<p class="muted">${this.hint()}</p>
      <roomprint-floor-tabs
        ?hidden=${floors.length < 2}
        .floors=${floors}
        .value=${floor.id}
        @floor-change=${this.onFloor}
      ></roomprint-floor-tabs>
      <roomprint-map
        zoomable
        pick-points
        .hass=${hass}
        .plan=${plan}
        .floorId=${floor.id}
        .pins=${[...pins, ...placed]}
        .path=${walked?.path ?? NO_PATH}
        @point-tap=${tap}
      ></roomprint-map>
      ${
        this.target
          ? html`<button class="primary big" @click=${() => fire(this, "start")}>
              I'm there: start
            </button>`
          : nothing
      }`;
  }

  private hint(): string {
    if (this.target) return "Stand at the pin, or tap somewhere else to move it.";
    return this.mode === "path"
      ? "Tap where your walk starts. On the way, you tap each corner as you reach it."
      : "Tap where you are standing.";
  }

  private onFloor({ detail }: CustomEvent<{ id: string }>): void {
    this.floorId = detail.id;
    fire(this, "mode", this.mode);
  }

  static override styles = [
    AppElement.styles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 12px;
      }
      .chip {
        max-width: 120px;
      }
      .big {
        align-self: center;
      }
    `,
  ];
}
