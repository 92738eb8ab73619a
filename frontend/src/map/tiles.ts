/** Rooms as tiles, for what has not been drawn. */
import { css, html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { repeat } from "lit/directives/repeat.js";
import type { MapPerson, RoomStyles } from "./types";

export interface Tile {
  /** Null for the tile of those who are on the floor but in no room. */
  area_id: string | null;
  name: string;
  icon?: string | null;
  people: MapPerson[];
}

interface TileOptions {
  styles: RoomStyles;
  selected?: string;
  person: (person: MapPerson) => TemplateResult;
  /** Given if rooms can be picked. */
  pick?: (areaId: string) => void;
}

function renderTile(tile: Tile, { styles, selected, person, pick }: TileOptions): TemplateResult {
  const { area_id, name, people } = tile;
  const { color, label } = styles[area_id ?? ""] ?? {};
  const title = html`<ha-icon .icon=${tile.icon ?? "mdi:texture-box"}></ha-icon>
    <span>${name}${label ? html`<b>${label}</b>` : nothing}</span>`;
  const classes = {
    occupied: people.length,
    tinted: Boolean(color),
    selected: selected === area_id,
  };
  return html`<div class="tile ${classMap(classes)}" style=${color ? `--tint:${color}` : nothing}>
    ${
      pick && area_id
        ? html`<button
            class="tile-name"
            @click=${() => {
              pick(area_id);
            }}
          >
            ${title}
          </button>`
        : html`<div class="tile-name">${title}</div>`
    }
    <div class="tile-people">${repeat(people, ({ id }) => id, person)}</div>
  </div>`;
}

export const renderTiles = (tiles: Tile[], options: TileOptions): TemplateResult =>
  html`<div class="tiles">
    ${repeat(
      tiles,
      (tile) => tile.area_id,
      (tile) => renderTile(tile, options),
    )}
  </div>`;

export const tileStyles = css`
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(132px, 1fr));
    gap: 8px;
    padding: var(--tiles-padding, 12px);
    overflow-y: auto;
  }
  .stage-frame + .tiles {
    flex: none;
    max-height: 35%;
  }
  .tile {
    position: relative;
    padding: 10px 12px;
    border-radius: 12px;
    background: var(--room);
    transition: background 0.6s;
  }
  .tile.occupied {
    background: var(--room-occupied);
  }
  .tile.tinted {
    background: color-mix(in srgb, var(--tint) 24%, var(--paper));
  }
  .tile.selected,
  .tile:has(.tile-name:focus-visible) {
    outline: 2px solid var(--primary-color);
    outline-offset: -2px;
  }
  .tile-name {
    display: flex;
    gap: 8px;
    outline: none;
    font-size: 14px;
    font-weight: 500;
    line-height: 20px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  button.tile-name::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  .tile-name b {
    display: block;
    color: var(--secondary-text-color);
    font-size: 12px;
    font-weight: 400;
  }
  .tile-name ha-icon {
    --mdc-icon-size: 20px;
    display: flex;
    color: var(--secondary-text-color);
  }
  .occupied ha-icon {
    color: var(--primary-color);
  }
  .tile-people {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    min-height: 34px;
    margin-top: 8px;
  }
  .tile-people .person {
    position: relative;
  }
  /* A tile has no room for a name under a picture; the browser's tooltip gives it. */
  .tile-people .person .caption {
    display: none;
  }
`;
