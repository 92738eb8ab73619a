/** `<roomprint-floor-tabs>`: choose a floor. Hidden in a home with only one. */
import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { define } from "../shared/define";
import { fire } from "../shared/hass";
import type { MapFloor } from "./types";

@define("roomprint-floor-tabs")
export class FloorTabs extends LitElement {
  static override styles = css`
    :host {
      display: block;
      min-width: 0;
    }
    div {
      display: flex;
      gap: 6px;
      overflow-x: auto;
      scrollbar-width: none;
    }
    button {
      display: flex;
      flex: none;
      align-items: center;
      gap: 6px;
      height: 36px;
      padding: 0 12px;
      border: 0;
      border-radius: 18px;
      outline-offset: -2px;
      background: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
      color: var(--primary-text-color);
      font: inherit;
      font-size: 13px;
      font-weight: 500;
      cursor: pointer;
    }
    button[aria-pressed="true"] {
      background: color-mix(in srgb, var(--primary-color) 18%, transparent);
      box-shadow: inset 0 0 0 1px var(--primary-color);
    }
    span {
      min-width: 18px;
      border-radius: 9px;
      background: var(--primary-color);
      color: var(--text-primary-color, #fff);
      font-size: 11px;
      line-height: 18px;
    }
  `;

  @property({ attribute: false }) floors: readonly MapFloor[] = [];
  @property({ attribute: false }) value?: string;
  /** How many are on each floor. */
  @property({ attribute: false }) counts: Partial<Record<string, number>> = {};

  protected override render(): TemplateResult | typeof nothing {
    if (this.floors.length < 2) return nothing;
    return html`<div role="group" aria-label="Floor">
      ${this.floors.map(
        ({ id, name }) =>
          html`<button
            aria-pressed=${id === this.value}
            @click=${() => {
              fire(this, "floor-change", { id });
            }}
          >
            ${name}${this.counts[id] ? html`<span>${this.counts[id]}</span>` : nothing}
          </button>`,
      )}
    </div>`;
  }

  protected override updated(): void {
    const chosen = this.renderRoot.querySelector<HTMLElement>("[aria-pressed=true]");
    if (chosen === this.scrolledTo) return;
    this.scrolledTo = chosen;
    const row = chosen?.parentElement;
    row?.scrollTo((chosen?.offsetLeft ?? 0) - row.offsetLeft - row.clientWidth / 3, 0);
  }

  private scrolledTo: HTMLElement | null = null;
}
