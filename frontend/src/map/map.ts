/** `<roomprint-map>`: one floor with the people on it, or its rooms as tiles if it isn't drawn. */
import { mdiCheck } from "@mdi/js";
import { html, LitElement, nothing, type PropertyValues, svg, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { define } from "../shared/define";
import { fire, type Hass } from "../shared/hass";
import { icon } from "../shared/icon";
import { avatar, avatarStyles, coloursOf } from "./avatar";
import { Crosshair, navigate, zoomButtons } from "./controls";
import {
  floorLines,
  nodeFace,
  outlinePath,
  pathOf,
  roomLabel,
  spotLabels,
  stairsIcon,
  stairsName,
  stairsOn,
} from "./drawing";
import { FloorImage } from "./floor-image";
import { type Bounds, pointOf, roomAt, widened } from "./geometry";
import { heatLegend } from "./heat";
import { mapStyles } from "./map-styles";
import { type Placed, placePeople, Trails } from "./people";
import { areaFloor, floorName, floorOf, personFloor, planBounds } from "./plan-source";
import { floorStyles } from "./styles";
import { renderTiles, tilesOf, tileStyles } from "./tiles";
import type {
  MapHeat,
  MapNode,
  MapPerson,
  MapPin,
  Plan,
  PlanFloor,
  PlanRoom,
  Point,
} from "./types";
import { Viewport } from "./viewport";

const UNSURE_BELOW = 0.5;
const FOOTER_PX = 36;
/** In pixels per metre; on a smaller map the stairs would cover the names of rooms. */
const MIN_STAIRS_SCALE = 18;
/** The halo is drawn this large and scaled; its soft edge lies about at the fix's radius. */
const HALO_RADIUS_PX = 40;

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

/** Whether what a map takes from `hass` has changed. It is replaced on every state change. */
export const looksChanged = (now?: Hass, old?: Hass): boolean =>
  now?.areas !== old?.areas || now?.floors !== old?.floors || now?.themes !== old?.themes;

@define("roomprint-map")
export class RoomprintMap extends LitElement {
  static override styles = [floorStyles, mapStyles, avatarStyles, tileStyles];

  @property({ attribute: false, hasChanged: looksChanged }) hass!: Hass;
  @property({ attribute: false }) plan?: Plan;
  @property({ attribute: false }) floorId = "";
  @property({ attribute: false }) people: readonly MapPerson[] = [];
  @property({ attribute: false }) nodes: readonly MapNode[] = [];
  @property({ attribute: false }) pins: readonly MapPin[] = [];
  @property({ attribute: false }) path: readonly Point[] = [];
  @property({ attribute: false }) heat?: MapHeat;
  /** The id of a person or node. */
  @property({ attribute: false }) selected?: string;
  /** Show at least this many metres across, so that floors side by side share a scale. */
  @property({ attribute: false }) span_m = 0;
  @property({ type: Boolean }) zoomable = false;
  @property({ type: Boolean }) trails = false;
  @property({ type: Boolean }) uncertainty = false;
  /** Show tiles even if the floor is drawn. */
  @property({ type: Boolean }) tiles = false;
  @property({ type: Boolean, attribute: "pick-points" }) pickPoints = false;
  @property({ type: Boolean, attribute: "pick-nodes" }) pickNodes = false;

  private readonly view = new Viewport(this, (event) => this.pansOrZooms(event));
  private readonly image = new FloorImage(this, this.view);
  private readonly crosshair = new Crosshair(this.view, (point) => {
    this.tapPoint(point);
  });
  private readonly walked = new Trails(this);
  private here: MapPerson[] = [];
  private colours = new Map<string, string>();
  private bounds?: Bounds;
  private drawnScale = 0;

  private get floor(): PlanFloor {
    return floorOf(this.plan, this.floorId);
  }

  private get avatarSize(): number {
    return Math.round(clamp(this.view.scale * 0.9, 26, 42));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("floorId")) this.walked.clear();
    this.view.footer_px = this.zoomable || this.heat ? FOOTER_PX : 0;
    if ((["floorId", "plan", "tiles", "span_m"] as const).some((key) => changed.has(key))) {
      const drawn = this.tiles ? undefined : planBounds(this.plan, this.floorId);
      this.bounds = drawn && widened(drawn, this.span_m);
      if (changed.has("floorId") || !this.view.moved) this.view.fit(this.bounds);
    }
    if (!changed.size) return;
    this.colours = coloursOf(this.people);
    this.here = this.people.filter(
      (one) => personFloor(this.hass, this.plan, one) === this.floorId,
    );
    if (this.trails) this.walked.record(this.here);
  }

  protected override render(): TemplateResult {
    const { bounds, floor, view } = this;
    const placed = bounds ? placePeople(this.here, floor, view.scale, this.avatarSize * 0.85) : [];
    const left = this.here.filter((person) => !placed.some((each) => each.person === person));
    const areas = Object.values(this.hass.areas).filter(
      ({ area_id }) => areaFloor(this.hass, this.plan, area_id) === this.floorId,
    );
    // Beside a plan, a tile is only for those who have no place on it.
    const tiles = tilesOf(areas, left).filter(({ people }) => !bounds || people.length);
    if (!bounds && !tiles.length) return html`<p class="empty">This floor has no areas yet.</p>`;
    return html`${bounds ? this.renderStage(bounds, placed) : nothing}
    ${tiles.length ? renderTiles(tiles, (person) => this.renderPerson(person)) : nothing}`;
  }

  private renderStage([xmin, ymin, xmax, ymax]: Bounds, placed: Placed[]): TemplateResult {
    const { floor, view } = this;
    const classes = {
      zoomable: this.zoomable,
      moved: view.moved,
      picking: this.pickPoints,
      pictured: Boolean(floor.image),
      heated: Boolean(this.heat),
      jumping: this.drawnScale !== view.scale,
    };
    this.drawnScale = view.scale;
    const sizes = `--avatar-size:${this.avatarSize}px;--wall-width:${clamp(view.scale / 14, 2, 5)}px;
      --label-size:${clamp(view.scale / 3, 11, 14)}px`;
    const aspect = clamp((xmax - xmin + 1) / (ymax - ymin + 1), 0.7, 3);
    return html`<div
      class="stage-frame"
      style="aspect-ratio:${aspect};padding-bottom:${view.footer_px}px"
    >
      <div
        class="stage ${classMap(classes)}"
        style=${sizes}
        role="group"
        aria-label="Map of ${floorName(this.hass, this.floorId)}"
        tabindex=${this.zoomable || this.pickPoints ? 0 : nothing}
        ${ref(view.attach)}
        @click=${this.onClick}
        @keydown=${this.onKey}
      >
        ${view.sheet(keyed(this.floorId, this.renderLayers(placed)))}
      </div>
      ${this.heat ? heatLegend(this.heat) : nothing}
      ${
        this.zoomable
          ? zoomButtons(view, () => {
              view.fit(this.bounds);
            })
          : nothing
      }
    </div>`;
  }

  /** What changes each second has an SVG of its own, so that the rest isn't painted again. */
  private renderLayers(placed: Placed[]): TemplateResult {
    const { floor, hass, view } = this;
    const points = [
      ...placed.map(({ shown }) => shown),
      ...[...this.pins, ...floor.spots].map(pointOf),
    ];
    const obstacles = { points, radius_px: this.avatarSize / 2 + 2 };
    const stairs = view.scale < MIN_STAIRS_SCALE ? [] : stairsOn(this.plan, this.floorId);
    return html`${this.image.render(hass, floor.image)}
      <svg>
        <g transform=${view.matrix}>
          ${floor.rooms.map((room) => this.renderRoom(room))}${floorLines(floor, this.heat)}
        </g>
      </svg>
      <svg class="moving" aria-hidden="true">
        <g transform=${view.matrix}>
          ${this.walked.render(this.colours)}
          <path class="route" d=${pathOf(this.path)} />
        </g>
      </svg>
      ${repeat(
        this.uncertainty ? placed.filter(({ person }) => person.radius_m) : [],
        ({ person }) => person.id,
        (each) => this.renderHalo(each),
      )}
      ${spotLabels(view, floor)}
      ${floor.rooms.map((room) => roomLabel(view, room, hass.areas[room.area_id ?? ""]?.name ?? "", obstacles))}
      ${stairs.map(
        (end) =>
          html`<div
            class="at mark stairs"
            title=${stairsName(hass, end)}
            style=${view.place(pointOf(end.here))}
          >
            ${stairsIcon(hass, end)}
          </div>`,
      )}
      ${this.nodes.map((node) => this.renderNode(node))}
      ${this.pins.map((pin) => this.renderPin(pin))}
      ${repeat(
        placed,
        ({ person }) => person.id,
        ({ person, shown }) => this.renderPerson(person, shown),
      )}
      ${this.pickPoints ? this.crosshair.render() : nothing}`;
  }

  private renderRoom({ area_id, polygon }: PlanRoom): TemplateResult {
    const occupied = this.here.some((person) => area_id && person.area_id === area_id);
    return svg`<path class="room ${classMap({ occupied })}" d=${outlinePath(polygon)} />`;
  }

  private renderHalo({ person, point }: Placed): TemplateResult {
    const scale = ((person.radius_m ?? 0) * this.view.scale) / HALO_RADIUS_PX;
    const style = `${this.view.place(point)};scale:${scale.toFixed(2)}`;
    return html`<div
      class="at halo"
      style="${style};--person:${this.colours.get(person.id)}"
    ></div>`;
  }

  private renderPerson(person: MapPerson, at?: Point): TemplateResult {
    const { id, name, area_id, confidence } = person;
    const room = this.hass.areas[area_id ?? ""]?.name;
    const classes = {
      at: Boolean(at),
      selected: this.selected === id,
      unsure: (confidence ?? 1) < UNSURE_BELOW,
    };
    return html`<button
      class="person ${classMap(classes)}"
      style="--person:${this.colours.get(id)};${at ? this.view.place(at) : ""}"
      title=${at ? nothing : name}
      aria-label=${room ? `${name}, ${room}` : name}
      @click=${this.tapper("person-tap", id)}
    >
      ${avatar(person)}<span class="caption">${name}</span>
    </button>`;
  }

  private renderNode(node: MapNode): TemplateResult | typeof nothing {
    const at = this.floor.nodes[node.id];
    if (!at) return nothing;
    return html`<button
      class="at mark node ${classMap({ offline: !node.online, selected: this.selected === node.id })}"
      style=${this.view.place(pointOf(at))}
      title=${node.name}
      aria-label=${[node.name, node.online ? node.label : "offline"].filter(Boolean).join(", ")}
      ?disabled=${!this.pickNodes}
      @click=${this.tapper("node-tap", node.id)}
    >
      ${nodeFace(node)}
    </button>`;
  }

  private renderPin(pin: MapPin): TemplateResult {
    const { id, state = "todo", label = "" } = pin;
    return html`<button
      class="at mark pin ${state}"
      style=${this.view.place(pointOf(pin))}
      aria-label="Pin ${label}${state === "done" ? ", done" : ""}"
      @click=${this.tapper("pin-tap", id)}
    >
      ${state === "done" ? icon(mdiCheck) : label}
    </button>`;
  }

  private tapper(type: string, id: string): (event: Event) => void {
    return (event) => {
      event.stopPropagation();
      fire(this, type, { id });
    };
  }

  /** The map is part of a page: until it is zoomed, one finger or a plain wheel scrolls that. */
  private pansOrZooms(event: Event): boolean {
    const { touches, ctrlKey, button } = event as TouchEvent & MouseEvent;
    if (!this.zoomable || button) return false;
    if (this.view.moved || event.type === "mousedown") return true;
    return event.type === "wheel" ? ctrlKey : touches.length > 1;
  }

  private tapPoint(point: Point): void {
    const [x, y] = point.map((metres) => Math.round(metres * 100) / 100);
    const area_id = roomAt(this.floor, point)?.area_id ?? null;
    fire(this, "point-tap", { x, y, floor_id: this.floorId, area_id });
  }

  private readonly onClick = (event: MouseEvent): void => {
    this.crosshair.at = undefined;
    if (this.pickPoints) this.tapPoint(this.view.pointAt(event));
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget) return;
    const aimed = this.pickPoints && this.crosshair.press(event);
    if (aimed || (this.zoomable && navigate(this.view, event))) event.preventDefault();
    this.requestUpdate();
  };
}
