/** What the Plan tab's tools work with, and what a tool is. */
import type { TemplateResult } from "lit";
import { floorOf } from "../map/plan-source";
import type { MapHeat, MapNode, Plan, PlanFloor, Point } from "../map/types";
import type { Viewport } from "../map/viewport";
import type { Hass } from "../shared/hass";
import { lengthUnit } from "../shared/units";
import type { PlanDraft } from "./draft";
import { editableFloor } from "./edits";
import { snap, type Snapped } from "./snap";

/** How near, on screen, a point must come to be caught by a corner or wall. */
const SNAP_PX = 12;
/** The grid that catches the rest: 5 cm, or 3 inches. */
const GRID_M = { m: 0.05, ft: 0.0762 };

export type Item =
  | { kind: "room"; index: number; corner?: number }
  | { kind: "door" | "spot" | "socket" | "stairs"; index: number }
  | { kind: "node"; id: string };

/** Something on the plan to tap, drag, or move with the arrow keys. */
export interface Handle {
  key: string;
  point: Point;
  label: string;
  look: string;
  face?: unknown;
  style?: string;
  item?: Item;
  /** Move it. `to` is the pointer's wish, `snapping` is off for the keyboard. */
  move?: (to: Point, snapping: boolean) => void;
  /** Instead of selecting its item. */
  tap?: () => void;
}

export interface Drag {
  move(to: Point, snapping: boolean): void;
  end?(): void;
}

export interface Tool {
  readonly name: string;
  readonly icon: string;
  /** The kinds of item that can be selected and dragged while it is in hand. */
  readonly kinds: readonly Item["kind"][];
  panel(): TemplateResult;
  /** What to say under the panel of the thing that it has just made. */
  followUp?(): TemplateResult | undefined;
  tap?(point: Point): void;
  /** Returns nothing if dragging from here should pan. */
  drag?(from: Point): Drag | undefined;
  /** Move what a drag would, by an arrow key. Returns whether there was anything to move. */
  nudge?(step: Point): boolean;
  hover?(point: Point | undefined): void;
  /** Drop whatever is half done. */
  reset?(): void;
  /** Take back a step that is not in the plan yet. Returns whether there was one. */
  back?(): boolean;
  /** Shapes, in metres. */
  shapes?(): unknown;
  marks?(view: Viewport): unknown;
  handles?(): Handle[];
  /** Points to show besides the floor. */
  context?(): Point[];
  heat?(): MapHeat | undefined;
}

export class Editor {
  hass!: Hass;
  nodes: readonly MapNode[] = [];
  floorId = "";
  selection?: Item;
  /** A passing remark on what was just tried. */
  notice?: string;
  /** The last snap, for its guide lines. */
  snapped?: Snapped;
  /** Set by the canvas. */
  view?: Viewport;
  /** Replaced to make the canvas show the whole floor again. */
  framing = {};

  constructor(
    readonly draft: PlanDraft,
    readonly refresh: () => void,
  ) {}

  get plan(): Plan {
    return this.draft.plan ?? { floors: {}, stairs: [], bounds: null };
  }

  get floor(): PlanFloor {
    return floorOf(this.plan, this.floorId);
  }

  /** What is near enough to catch, in metres at the present zoom. */
  get reach_m(): number {
    return SNAP_PX / (this.view?.scale ?? 1);
  }

  edit(recipe: (floor: PlanFloor, plan: Plan) => void): void {
    this.preview(recipe);
    this.draft.commit();
  }

  /** Add a thing and select it. `push` returns the length of the list that it added to. */
  add(kind: Exclude<Item["kind"], "node">, push: (floor: PlanFloor, plan: Plan) => number): void {
    let length = 0;
    this.edit((floor, plan) => (length = push(floor, plan)));
    this.select({ kind, index: length - 1 });
  }

  /** Change the plan for as long as a drag lasts; the canvas commits it. */
  preview(recipe: (floor: PlanFloor, plan: Plan) => void): void {
    this.notice = undefined;
    this.draft.preview((plan) => {
      recipe(editableFloor(plan, this.floorId), plan);
    });
  }

  select(item?: Item): void {
    this.selection = item;
    this.say(undefined);
  }

  say(notice: string | undefined): void {
    this.notice = notice;
    this.refresh();
  }

  /** Snap to the rooms but one, and to these further corners. */
  snap(point: Point, also: readonly Point[] = [], exceptRoom?: number): Point {
    const rooms = this.floor.rooms.filter((_, index) => index !== exceptRoom);
    const grid_m = GRID_M[lengthUnit(this.hass)];
    const outlines = rooms.map((room) => room.polygon);
    this.snapped = snap(point, { outlines, also, reach_m: this.reach_m, grid_m });
    return this.snapped.point;
  }

  showAll(): void {
    this.framing = {};
    this.refresh();
  }
}

export const sameItem = (a?: Item, b?: Item): boolean =>
  a?.kind === "node"
    ? b?.kind === "node" && a.id === b.id
    : a !== undefined && a.kind === b?.kind && a.index === b.index;
