/** Rooms as tiles, for what has not been drawn. */
import { css, html, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { repeat } from "lit/directives/repeat.js";
import type { MapPerson } from "./types";

interface Area {
  /** Null for the tile of those who are on the floor but in no room. */
  area_id: string | null;
  name: string;
  icon: string | null;
}

interface Tile extends Area {
  people: MapPerson[];
}

const ELSEWHERE: Area = { area_id: null, name: "Elsewhere", icon: "mdi:map-marker-question" };

export const tilesOf = (areas: readonly Area[], people: readonly MapPerson[]): Tile[] =>
  [...areas, ELSEWHERE]
    .map((area) => ({
      ...area,
      people: people.filter((one) => (one.area_id ?? null) === area.area_id),
    }))
    .filter((tile) => tile.area_id ?? tile.people.length);

export function renderTiles(
  tiles: Tile[],
  person: (person: MapPerson) => TemplateResult,
): TemplateResult {
  const renderTile = ({ name, icon, people }: Tile) =>
    html`<div class="tile ${classMap({ occupied: people.length })}">
      <div class="tile-name"><ha-icon .icon=${icon ?? "mdi:texture-box"}></ha-icon>${name}</div>
      <div class="tile-people">${repeat(people, ({ id }) => id, person)}</div>
    </div>`;
  return html`<div class="tiles">${repeat(tiles, (tile) => tile.area_id, renderTile)}</div>`;
}

export const tileStyles = css`
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(132px, 1fr));
    gap: 8px;
    padding: 12px;
    overflow-y: auto;
  }
  .stage-frame + .tiles {
    flex: none;
    max-height: 35%;
  }
  .tile {
    padding: 10px 12px;
    border-radius: 12px;
    background: var(--room);
    transition: background 0.6s;
  }
  .tile.occupied {
    background: var(--room-occupied);
  }
  .tile-name {
    display: flex;
    gap: 8px;
    font-size: 14px;
    font-weight: 500;
    line-height: 20px;
    text-align: start;
    overflow-wrap: anywhere;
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
