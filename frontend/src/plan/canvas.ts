/** `<roomprint-plan-canvas>`: the floor being edited. Turns touch, mouse and keys into edits. */
import { type D3DragEvent, drag } from "d3-drag";
import { select } from "d3-selection";
import { html, LitElement, svg, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { Crosshair, keyStep, navigate, zoomButtons } from "../map/controls";
import { floorLines, outlinePath, pathOf } from "../map/drawing";
import { FloorImage } from "../map/floor-image";
import {
  add,
  type Bounds,
  boundsOf,
  contains,
  distance,
  rectangle,
  subtract,
} from "../map/geometry";
import { heatLegend } from "../map/heat";
import { nearestBounds } from "../map/plan-source";
import { floorStyles } from "../map/styles";
import type { Point } from "../map/types";
import { TAP_SLOP_PX, Viewport } from "../map/viewport";
import { define } from "../shared/define";
import { lengthUnit, toMetres } from "../shared/units";
import { canvasStyles } from "./canvas-styles";
import { type Drag, type Editor, type Handle, sameItem, type Tool } from "./editor";
import { itemHandles, roomName } from "./handles";
import { wallLengths } from "./measures";

/** What an empty plan shows: about one floor of a house. */
const BLANK: Bounds = [0, 0, 12, 10];
/** Leaves room for the lengths of the outer walls. A picture has margins of its own. */
const PADDING_PX = { drawing: 44, picture: 14 };
const MIN_GRID_PX = 14;

interface Gesture {
  from: Point;
  drag: Drag;
  handle?: Handle;
  moved: boolean;
}

interface DragEvent extends D3DragEvent<HTMLElement, unknown, Gesture> {
  sourceEvent: MouseEvent | TouchEvent;
}

@define("roomprint-plan-canvas")
export class PlanCanvas extends LitElement {
  static override styles = [floorStyles, canvasStyles];

  /** It is altered in place, so each render of the tab counts as a change. */
  @property({ attribute: false, hasChanged: () => true }) editor!: Editor;
  @property({ attribute: false }) tool!: Tool;

  private readonly view = new Viewport(this, (event) => (event as MouseEvent).button !== 2);
  private readonly image = new FloorImage(this, this.view);
  private readonly crosshair = new Crosshair(this.view, (point) => {
    this.tap(point);
  });
  private handles: Handle[] = [];
  private framing?: object;

  protected override willUpdate(): void {
    const { editor, tool } = this;
    editor.view = this.view;
    if (this.framing !== editor.framing) this.fit();
    this.framing = editor.framing;
    this.handles = [...itemHandles(editor), ...(tool.handles?.() ?? [])];
  }

  protected override render(): TemplateResult {
    const { editor, tool, view } = this;
    const heat = tool.heat?.();
    const classes = { pictured: Boolean(editor.floor.image), heated: Boolean(heat) };
    return html`<div class="stage-frame">
      <div
        class="stage ${classMap(classes)}"
        style=${this.grid()}
        role="application"
        aria-label="Plan. The arrow keys move a crosshair, and Enter taps."
        tabindex="0"
        ${ref(view.attach)}
        @keydown=${this.onKey}
        @blur=${this.hideCrosshair}
      >
        <div
          class="surface ${tool.kinds.includes("room") ? "" : "drawing"}"
          ${ref(this.listen)}
          @click=${this.onClick}
          @pointerdown=${this.holdStill}
          @pointermove=${this.onHover}
          @pointerleave=${this.onHover}
        >
          ${view.sheet(this.renderFloor())}
        </div>
      </div>
      ${heat ? heatLegend(heat) : html`<div class="legend">${this.gridSquare().name} squares</div>`}
      ${zoomButtons(view, this.fit)}
    </div>`;
  }

  private renderFloor(): TemplateResult {
    const { editor, tool, view } = this;
    const { floor, hass, selection, snapped } = editor;
    const selected = selection?.kind === "room" ? floor.rooms[selection.index] : undefined;
    return html`${this.image.render(hass, floor.image)}
      <svg aria-hidden="true">
        <g transform=${view.matrix}>
          ${floor.rooms.map((room) => {
            const look = { chosen: room === selected, unlinked: !roomName(editor, room) };
            return svg`<path class="room ${classMap(look)}" d=${outlinePath(room.polygon)} />`;
          })}
          ${floorLines(floor, tool.heat?.())}
          ${selected && svg`<path class="outline" d=${outlinePath(selected.polygon)} />`}
          <path class="guides" d=${snapped?.guides.map(pathOf).join("") ?? ""} />
          ${tool.shapes?.()}
        </g>
      </svg>
      ${selected && wallLengths(hass, view, selected.polygon)}
      ${repeat(
        this.handles,
        ({ key }) => key,
        (handle) => this.renderHandle(handle),
      )}
      ${tool.marks?.(view)}${this.crosshair.render()}`;
  }

  private renderHandle(handle: Handle): TemplateResult {
    const { key, look, label, point, item, face, style = "" } = handle;
    const { selection } = this.editor;
    const corner = (each = item) => (each?.kind === "room" ? each.corner : undefined);
    const selected = sameItem(item, selection) && corner() === corner(selection);
    return html`<button
      class="at handle ${look} ${selected ? "selected" : ""}"
      style="${this.view.place(point)};${style}"
      data-key=${key}
      aria-label=${label}
      ?disabled=${item && !this.tool.kinds.includes(item.kind)}
    >
      ${face}
    </button>`;
  }

  private gridSquare(): { metres: number; name: string } {
    const { hass } = this.editor;
    const fits = (units: number) => toMetres(hass, units) * this.view.scale >= MIN_GRID_PX;
    const units = [1, 2, 5, 10, 50].find(fits) ?? 100;
    return { metres: toMetres(hass, units), name: `${units} ${lengthUnit(hass)}` };
  }

  private grid(): string {
    const { x, y } = this.view.transform;
    const size = this.gridSquare().metres * this.view.scale;
    return `background-size:${size}px ${size}px;background-position:${x}px ${y}px`;
  }

  private readonly fit = (): void => {
    const { plan, floorId } = this.editor;
    this.view.padding_px = this.editor.floor.image ? PADDING_PX.picture : PADDING_PX.drawing;
    const corners = rectangle(nearestBounds(plan, floorId) ?? BLANK);
    this.view.fit(boundsOf([...corners, ...(this.tool.context?.() ?? [])]));
  };

  /** The panel below changes height as work goes on; the plan must not shift under a finger. */
  private readonly holdStill = (): void => {
    this.view.moved = true;
  };

  private handleOf({ target }: Event): Handle | undefined {
    const key = (target as Element).closest<HTMLElement>(".handle")?.dataset.key;
    return this.handles.find((handle) => handle.key === key);
  }

  /** Drags start here. What is no drag passes up to the stage, and pans. */
  private readonly listen = (surface?: Element): void => {
    if (!surface) return;
    const behaviour = drag<HTMLElement, unknown, Gesture | undefined>()
      .container(surface as HTMLElement)
      .touchable(true)
      .clickDistance(TAP_SLOP_PX)
      .filter((event: MouseEvent | TouchEvent) => {
        if (!("touches" in event)) return !event.button;
        if (event.touches.length === 1) return true;
        // A second finger means a pinch: forget the drag that the first began.
        this.editor.draft.cancel();
        this.tool.hover?.(undefined);
        this.listen(surface);
        return false;
      })
      .subject((event: DragEvent) => this.begin(event))
      .on("drag", this.onDrag)
      .on("end", this.onDragEnd);
    select(surface as HTMLElement).call(behaviour);
  };

  private begin({
    x,
    y,
    sourceEvent,
  }: DragEvent): (Gesture & { x: number; y: number }) | undefined {
    const { editor } = this;
    const from = this.view.toMetres([x, y]);
    const { selection, floor } = editor;
    const room = selection?.kind === "room" && this.tool.kinds.includes("room") && selection.index;
    const inRoom = room !== false && contains(floor.rooms[room]?.polygon ?? [], from);
    const touched = this.handleOf(sourceEvent);
    const handle = touched ?? this.handles.find(({ key }) => inRoom && key === `room ${room}`);
    const move = handle?.move;
    const dragged: Drag | undefined = move
      ? {
          move: (to, snapping) => {
            if (handle.item) editor.selection = handle.item;
            move(add(handle.point, subtract(to, from)), snapping);
          },
        }
      : this.tool.drag?.(from);
    return dragged && { x, y, from, drag: dragged, handle: touched, moved: false };
  }

  private readonly onDrag = ({ x, y, subject, sourceEvent }: DragEvent): void => {
    const to = this.view.toMetres([x, y]);
    subject.moved ||= distance(subject.from, to) * this.view.scale > TAP_SLOP_PX;
    if (subject.moved) subject.drag.move(to, !sourceEvent.altKey);
    this.requestUpdate();
  };

  private readonly onDragEnd = ({ subject, sourceEvent }: DragEvent): void => {
    const { editor } = this;
    if (sourceEvent.type === "touchcancel") {
      editor.draft.cancel();
      this.tool.hover?.(undefined);
    } else if (subject.moved) {
      subject.drag.end?.();
      editor.draft.commit();
    } else if (sourceEvent.type === "touchend") {
      // Some browsers send no click after a finger that trembled, so don't wait for one.
      sourceEvent.preventDefault();
      this.tap(subject.from, subject.handle);
    }
    editor.snapped = undefined;
    editor.refresh();
  };

  private readonly onClick = (event: MouseEvent): void => {
    const handle = this.handleOf(event);
    this.hideCrosshair();
    if (!handle)
      this.renderRoot.querySelector<HTMLElement>(".stage")?.focus({ preventScroll: true });
    this.tap(this.view.pointAt(event), handle);
  };

  private tap(point: Point, handle?: Handle): void {
    if (handle?.tap) handle.tap();
    else if (handle) this.editor.select(handle.item);
    else this.tool.tap?.(point);
    this.editor.snapped = undefined;
    this.editor.refresh();
  }

  private readonly onHover = (event: PointerEvent): void => {
    if (!this.tool.hover || event.pointerType === "touch" || event.buttons) return;
    this.editor.snapped = undefined;
    this.tool.hover(event.type === "pointermove" ? this.view.pointAt(event) : undefined);
    this.requestUpdate();
  };

  private readonly hideCrosshair = (): void => {
    this.crosshair.at = undefined;
    this.requestUpdate();
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    const { editor, tool, crosshair } = this;
    const handle = this.handleOf(event);
    const step = keyStep(event);
    this.holdStill();
    if (handle && step) {
      editor.select(handle.item);
      handle.move?.(add(handle.point, step), false);
      editor.draft.commit(handle.key);
      this.view.reveal(add(handle.point, step));
    } else if (handle && ["Delete", "Backspace"].includes(event.key)) {
      editor.select(handle.item); // The tab deletes it, and the focus must not go with it.
      (event.currentTarget as HTMLElement).focus();
      return;
    } else if (step && tool.nudge?.(step)) {
      editor.draft.commit(tool.name);
    } else if (!handle && crosshair.press(event)) {
      tool.hover?.(crosshair.at);
    } else if (!navigate(this.view, event)) {
      return;
    }
    event.preventDefault();
    this.requestUpdate();
  };
}
