/** `custom:roomprint-card`: who is where, on the plan or on room tiles. */
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { avatar, avatarStyles, coloursOf } from "../map/avatar";
import "../map/floor-tabs";
import { looksChanged } from "../map/map";
import {
  areaFloor,
  floorsOf,
  isDrawn,
  personFloor,
  planBounds,
  PlanController,
} from "../map/plan-source";
import type { MapFloor } from "../map/types";
import { define } from "../shared/define";
import { fire, type Hass } from "../shared/hass";
import { HomeFeed } from "../shared/home-feed";
import { type Marker, markers } from "../shared/markers";
import { type CardConfig, configForm, parseConfig } from "./config";
import { cardStyles } from "./styles";

/** How tall a floor is in a masonry view, in Home Assistant's units of 50 px. */
const FLOOR_SIZE = 6;

@define("roomprint-card")
export class RoomprintCard extends LitElement {
  static override styles = [cardStyles, avatarStyles];

  static getConfigForm(): typeof configForm {
    return configForm;
  }

  static getStubConfig(): object {
    return {};
  }

  @property({ attribute: false }) hass?: Hass;
  @state() private config: CardConfig = parseConfig({});
  @state() private tab?: string;

  private readonly feed = new HomeFeed(this);
  private readonly plan = new PlanController(this);

  setConfig(config: Record<string, unknown>): void {
    this.config = parseConfig(config);
  }

  getCardSize(): number {
    const single = this.config.floor ?? this.config.floor_tabs;
    return (
      1 + FLOOR_SIZE * (single || !this.hass ? 1 : floorsOf(this.hass, this.plan.value).length)
    );
  }

  getGridOptions(): object {
    return { columns: 12, rows: "auto", min_columns: 6, min_rows: 4 };
  }

  /** `hass` is replaced whenever any entity in the home changes, and few of those matter here. */
  protected override shouldUpdate(changed: PropertyValues<this>): boolean {
    const old = changed.get("hass");
    const { hass, feed, plan } = this;
    const shown = [feed.home, feed.fixes, feed.error, plan.value];
    const same = shown.every((value, index) => value === this.shown[index]);
    this.shown = shown;
    if (!same || !old || changed.size > 1 || looksChanged(hass, old)) return true;
    return Boolean(feed.home?.people.some(({ id }) => old.states[id] !== hass?.states[id]));
  }

  private shown: unknown[] = [];

  protected override render(): TemplateResult {
    const { title } = this.config;
    return html`<ha-card
      >${title ? html`<h1>${title}</h1>` : nothing}${this.renderBody()}</ha-card
    >`;
  }

  private renderBody(): TemplateResult {
    const { hass, config } = this;
    const { home, fixes, error } = this.feed;
    if (error ?? home?.loaded === false) return html`<p>Roomprint isn't running.</p>`;
    if (!hass || !home || !this.plan.value) return html`<p>Loading…</p>`;
    if (config.floor && !hass.floors[config.floor]) {
      return html`<p>There is no floor "${config.floor}". Edit the card to choose another.</p>`;
    }
    const people = markers(hass, home, fixes);
    const on = (id: string) =>
      people.filter((one) => personFloor(hass, this.plan.value, one) === id);
    const floors = floorsOf(hass, this.plan.value).filter(({ id }) =>
      config.floor ? id === config.floor : on(id).length || this.hasRooms(hass, id),
    );
    const tabbed = config.floor_tabs && floors.length > 1;
    const open = floors.find(({ id }) => id === this.tab) ?? floors[0];
    const visible = tabbed && open ? [open] : floors;
    return html`${
        tabbed
          ? html`<roomprint-floor-tabs
              .floors=${floors}
              .value=${open?.id}
              .counts=${Object.fromEntries(floors.map(({ id }) => [id, on(id).length]))}
              @floor-change=${this.onFloor}
            ></roomprint-floor-tabs>`
          : nothing
      }
      <div class="floors">
        ${repeat(
          visible,
          ({ id }) => id,
          (floor) => this.renderFloor(floor, people, visible),
        )}
      </div>
      ${
        config.show_names
          ? this.renderNames(hass, people, config.floor ? on(config.floor) : people)
          : nothing
      }`;
  }

  /** Areas without a floor are mostly outdoors, so beside real floors they show only when in use. */
  private hasRooms(hass: Hass, floorId: string): boolean {
    if (isDrawn(this.plan.value, floorId)) return true;
    const used = Object.keys(hass.areas).map((id) => areaFloor(hass, this.plan.value, id));
    return floorId ? used.includes(floorId) : !used.some(Boolean);
  }

  private renderFloor(
    { id, name }: MapFloor,
    people: Marker[],
    visible: MapFloor[],
  ): TemplateResult {
    const { config } = this;
    const widths = visible.map((floor) => {
      const [xmin = 0, , xmax = 0] = planBounds(this.plan.value, floor.id) ?? [];
      return xmax - xmin;
    });
    return html`<section>
      ${visible.length > 1 ? html`<h2>${name}</h2>` : nothing}
      <roomprint-map
        .hass=${this.hass}
        .plan=${this.plan.value}
        .floorId=${id}
        .span_m=${Math.max(...widths)}
        .people=${people}
        .nodes=${config.show_nodes ? this.feed.home?.nodes : []}
        ?tiles=${config.tiles}
        ?trails=${config.show_trails}
        ?uncertainty=${config.show_uncertainty}
        @person-tap=${({ detail }: CustomEvent<{ id: string }>) => {
          this.showMore(people.find((person) => person.id === detail.id));
        }}
      ></roomprint-map>
    </section>`;
  }

  private renderNames(hass: Hass, everyone: Marker[], listed: Marker[]): TemplateResult {
    const colours = coloursOf(everyone);
    const nobody = this.feed.home?.devices.length
      ? `Nobody is ${this.config.floor ? "on this floor" : "home"}`
      : "No device is tracked yet";
    const row = (person: Marker) =>
      html`<button
        style="--person:${colours.get(person.id)}"
        title=${person.name}
        @click=${() => {
          this.showMore(person);
        }}
      >
        ${avatar(person)}
        <span class="who">
          ${person.name}<small>${hass.areas[person.area_id ?? ""]?.name ?? "Home"}</small>
        </span>
      </button>`;
    return html`<div class="names">
      ${listed.length ? repeat(listed, ({ id }) => id, row) : html`<p>${nobody}</p>`}
    </div>`;
  }

  private showMore(person?: Marker): void {
    if (person?.entity_id) fire(this, "hass-more-info", { entityId: person.entity_id });
  }

  private readonly onFloor = ({ detail }: CustomEvent<{ id: string }>): void => {
    this.tab = detail.id;
  };
}
