import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { RadioNode } from "../../shared/api";
import { define } from "../../shared/define";
import { errorText } from "../../shared/hass";
import { AppElement } from "../app";
import { notice } from "../parts/notices";
import { boxes } from "../progress";
import { areasByFloor } from "../text";

/** Puts each node's device in an area, without a trip through Settings. */
@define("roomprint-node-rooms")
export class NodeRooms extends AppElement {
  @state() private error?: string;

  override render() {
    return html`${boxes(this.app.home)
      .filter((node) => node.device_id)
      .map((n) => this.field(n))}
    ${this.error ? notice("error", this.error) : nothing}`;
  }

  private field(node: RadioNode) {
    const options = areasByFloor(this.app.home).map(
      ({ id, name }) => html`<option value=${id} ?selected=${id === node.area_id}>${name}</option>`,
    );
    return html`<label class="field">
      ${node.name}
      <select @change=${(event: Event) => this.move(node, event.target as HTMLSelectElement)}>
        <option value="">No room</option>
        ${options}
      </select>
    </label>`;
  }

  private move({ device_id }: RadioNode, select: HTMLSelectElement): void {
    this.error = undefined;
    this.hass
      .callWS({ type: "config/device_registry/update", device_id, area_id: select.value || null })
      .catch((error: unknown) => (this.error = errorText(error)));
  }

  static override styles = [
    AppElement.styles,
    css`
      :host {
        display: grid;
        gap: 12px;
      }
    `,
  ];
}
