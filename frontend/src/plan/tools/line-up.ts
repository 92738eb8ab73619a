import { mdiLayersOutline } from "@mdi/js";
import { html, nothing, svg, type TemplateResult } from "lit";
import { outlinesPath } from "../../map/drawing";
import { imageCorners, outlinesOf, subtract } from "../../map/geometry";
import { drawnFloors, floorOf, isDrawn } from "../../map/plan-source";
import type { MapFloor, PlanFloor, Point } from "../../map/types";
import type { Drag, Editor, Tool } from "../editor";
import { shiftFloor } from "../edits";
import { chip, hint, lengthField } from "../fields";
import { snapMove } from "../snap";

const shapeOf = (floor: PlanFloor): Point[][] =>
  floor.rooms.length || !floor.image ? outlinesOf(floor) : [imageCorners(floor.image)];

/** Slides a whole floor over the outline of another, and sets its height. */
export class LineUpTool implements Tool {
  readonly name = "Line up";
  readonly icon = mdiLayersOutline;
  readonly kinds = [];

  private chosen?: string;

  constructor(private readonly editor: Editor) {}

  panel(): TemplateResult {
    const { editor, others, other } = this;
    const raise = (elevation_m: number | null) => {
      editor.edit((floor) => (floor.elevation_m = elevation_m));
    };
    const clear = () => {
      raise(null);
    };
    const choose = ({ id, name }: MapFloor) =>
      chip(name, id === other?.id, () => {
        this.chosen = id;
        editor.showAll();
      });
    return html`<div class="fields">
        ${hint(
          other
            ? `Drag this floor until its walls meet the dashed outline of ${other.name}.`
            : "Once two floors are drawn, line them up here.",
        )}
        ${lengthField(editor, "Floor height", editor.floor.elevation_m, raise, {
          range: [-100, 500],
          clear,
          placeholder: "Automatic",
        })}
      </div>
      ${others.length > 1 ? html`<div class="row strip">${others.map(choose)}</div>` : nothing}`;
  }

  context(): Point[] {
    return this.ghost.flat();
  }

  shapes(): TemplateResult {
    return svg`<path class="ghost" d=${outlinesPath(this.ghost)} />`;
  }

  drag(from: Point): Drag | undefined {
    const { editor } = this;
    if (!this.other) return undefined;
    const [moving, fixed] = [shapeOf(editor.floor).flat(), this.ghost.flat()];
    return {
      move: (to, snapping) => {
        this.nudge(snapMove(subtract(to, from), moving, fixed, snapping ? editor.reach_m : 0));
      },
    };
  }

  nudge(step: Point): boolean {
    const { editor } = this;
    if (!this.other) return false;
    editor.preview((_, plan) => {
      shiftFloor(plan, editor.floorId, step);
    });
    return true;
  }

  private get others(): MapFloor[] {
    const { hass, plan, floorId } = this.editor;
    if (!isDrawn(plan, floorId)) return [];
    return drawnFloors(hass, plan).filter(({ id }) => id !== floorId);
  }

  private get other(): MapFloor | undefined {
    return this.others.find(({ id }) => id === this.chosen) ?? this.others[0];
  }

  private get ghost(): Point[][] {
    return this.other ? shapeOf(floorOf(this.editor.plan, this.other.id)) : [];
  }
}
