import { mdiCheckCircle, mdiTextureBox } from "@mdi/js";
import { css, html, nothing } from "lit";
import { property } from "lit/decorators.js";
import type { Area } from "../../shared/api";
import { define } from "../../shared/define";
import { fire } from "../../shared/hass";
import { icon } from "../../shared/icon";
import { AppElement } from "../app";

/** Every room as a button, floor by floor. Fires `room-tap`, as the map does. */
@define("roomprint-room-picker")
export class RoomPicker extends AppElement {
  @property({ attribute: false }) taught?: Set<string>;

  override render() {
    const { floors, areas } = this.app.home;
    return floors.map((floor) => {
      const rooms = areas.filter((area) => area.floor_id === floor.id);
      if (!rooms.length) return nothing;
      return html`<section aria-label=${floor.name}>
        ${floors.length > 1 ? html`<h3 class="detail">${floor.name}</h3>` : nothing}
        <div class="rooms">${rooms.map((area) => this.room(area))}</div>
      </section>`;
    });
  }

  private room(area: Area) {
    return html`<button @click=${() => fire(this, "room-tap", { area_id: area.id })}>
      ${area.icon ? html`<ha-icon .icon=${area.icon}></ha-icon>` : icon(mdiTextureBox)}
      <span class="grow">${area.name}</span>
      ${
        this.taught?.has(area.id)
          ? html`<span class="tick" role="img" aria-label="taught">${icon(mdiCheckCircle)}</span>`
          : nothing
      }
    </button>`;
  }

  static override styles = [
    AppElement.styles,
    css`
      :host {
        display: grid;
        gap: 16px;
      }
      h3 {
        margin-bottom: 6px;
      }
      .rooms {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(150px, 45%), 1fr));
        gap: 8px;
      }
      button {
        min-height: 52px;
        padding: 4px 10px;
        border-radius: 12px;
        background: var(--rp-fill);
        color: inherit;
        line-height: 1.2;
        text-align: start;
      }
      button > :first-child {
        --mdc-icon-size: 20px;
        flex: none;
        color: var(--rp-muted);
      }
      .tick {
        display: flex;
        color: var(--rp-good);
      }
    `,
  ];
}
