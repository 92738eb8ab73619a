import { mdiVectorRectangle } from "@mdi/js";
import { html, nothing, svg, type TemplateResult } from "lit";
import { outlinePath, outlinesPath, pathOf } from "../../map/drawing";
import { boundsOf, distance, outlinesOf, rectangle } from "../../map/geometry";
import { floorOf, floorsOf } from "../../map/plan-source";
import type { Point } from "../../map/types";
import type { Viewport } from "../../map/viewport";
import type { Drag, Editor, Tool } from "../editor";
import { button, hint } from "../fields";
import { wallLengths } from "../measures";

const MIN_SIDE_M = 0.3;

const box = (a: Point, b: Point): Point[] => rectangle(boundsOf([a, b]) ?? [0, 0, 0, 0]);

/** Draws a rectangle by dragging, or any shape corner by corner. */
export class RoomTool implements Tool {
  readonly name = "Room";
  readonly icon = mdiVectorRectangle;
  readonly kinds = [];

  private corners: Point[] = [];
  private dragged?: Point[];
  private pointer?: Point;

  constructor(private readonly editor: Editor) {}

  reset(): void {
    this.corners = [];
    this.dragged = this.pointer = undefined;
  }

  back(): boolean {
    return this.corners.pop() !== undefined;
  }

  hover(point: Point | undefined): void {
    this.dragged = undefined;
    this.pointer = point && this.snap(point);
  }

  drag(from: Point): Drag | undefined {
    if (this.corners.length) return undefined;
    const start = this.snap(from);
    return {
      move: (to, snapping) => {
        this.editor.selection = this.pointer = undefined;
        this.dragged = snapping ? box(start, this.snap(to)) : box(from, to);
      },
      end: () => {
        this.finish(this.dragged ?? []);
      },
    };
  }

  tap(point: Point): void {
    const { corners, editor } = this;
    const near = (corner?: Point) => corner && distance(corner, point) < 1.5 * editor.reach_m;
    if (corners.length > 2 && near(corners[0])) this.finish(corners);
    else if (near(corners.at(-1))) this.close();
    else corners.push(this.snap(point));
    if (this.corners.length) editor.select();
  }

  panel(): TemplateResult {
    const count = this.corners.length;
    if (!count) {
      return html`<h3>Draw a room</h3>
        ${hint("Drag from one corner to the opposite one. For any other shape, tap each corner in turn.")}`;
    }
    const cancel = () => {
      this.reset();
      this.editor.refresh();
    };
    return html`${hint(count > 2 ? "Tap the next corner, or the first again to finish." : "Tap the next corner.")}
      <div class="row">
        ${button(count === 2 ? "Finish as a rectangle" : "Finish", this.close, {
          look: "primary",
          disabled: count < 2,
        })}
        ${button("Cancel", cancel, { look: "" })}
      </div>`;
  }

  followUp(): TemplateResult | undefined {
    const linked = this.editor.floor.rooms.at(-1)?.area_id;
    return linked ? hint("Draw the next room, or use Select to reshape this one.") : undefined;
  }

  shapes(): TemplateResult {
    const outline = this.dragged ? outlinePath(this.dragged) : pathOf(this.sketch);
    return svg`<path class="beneath" d=${outlinesPath(this.beneath)} />
      <path class="sketch" d=${outline} />`;
  }

  marks(view: Viewport): TemplateResult {
    const { hass } = this.editor;
    const dot = (point: Point, index: number) =>
      html`<div
        class="at dot ${!index && this.corners.length ? "first" : ""}"
        style=${view.place(point)}
      ></div>`;
    return html`${wallLengths(hass, view, this.dragged ?? this.sketch, Boolean(this.dragged))}
    ${this.dragged ? nothing : this.sketch.map(dot)}`;
  }

  /** With no picture to trace, the floor below is the guide, which also lines the two up. */
  private get beneath(): Point[][] {
    const { hass, plan, floor, floorId } = this.editor;
    const ids = floorsOf(hass, plan).map(({ id }) => id);
    const below = ids[ids.indexOf(floorId) - 1];
    if (floor.image || !floorId || below === undefined) return [];
    return outlinesOf(floorOf(plan, below));
  }

  private snap(point: Point): Point {
    return this.editor.snap(point, [...this.corners, ...this.beneath.flat()]);
  }

  private get sketch(): Point[] {
    return this.pointer ? [...this.corners, this.pointer] : this.corners;
  }

  private readonly close = (): void => {
    const [first, second, third] = this.corners;
    if (first && second) this.finish(third ? this.corners : box(first, second));
  };

  private finish(polygon: Point[]): void {
    const { editor } = this;
    const [xmin, ymin, xmax, ymax] = boundsOf(polygon) ?? [0, 0, 0, 0];
    this.reset();
    if (Math.min(xmax - xmin, ymax - ymin) < MIN_SIDE_M) {
      editor.say("That is too narrow for a room. Go from one corner to the opposite one.");
      return;
    }
    editor.add("room", (floor) => floor.rooms.push({ area_id: null, polygon }));
  }
}
