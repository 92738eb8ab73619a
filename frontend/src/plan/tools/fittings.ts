/** The tools that add a thing with one tap: doors, stairs and spots. */
import { mdiDoor, mdiSofaOutline, mdiStairs } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { outlinesOf, roomAt } from "../../map/geometry";
import { floorsOf } from "../../map/plan-source";
import type { Point } from "../../map/types";
import { AREAS_PATH } from "../../shared/hass";
import type { Editor, Tool } from "../editor";
import { hint } from "../fields";
import { doorNear } from "../snap";

const DOOR_WIDTH_M = 0.85;
const SPOT_RADIUS_M = 1;

export class DoorTool implements Tool {
  readonly name = "Door";
  readonly icon = mdiDoor;
  readonly kinds = ["door"] as const;

  constructor(private readonly editor: Editor) {}

  panel(): TemplateResult {
    return html`<h3>Add doors</h3>
      ${hint("Tap a wall wherever people can walk through it.")}`;
  }

  tap(point: Point): void {
    const { editor } = this;
    const outlines = outlinesOf(editor.floor);
    const door = doorNear(point, outlines, DOOR_WIDTH_M, 2.5 * editor.reach_m);
    if (!door) {
      editor.say(outlines.length ? "Tap on a wall." : "Draw the rooms first.");
      return;
    }
    editor.add("door", (floor) => floor.doors.push(door));
  }
}

export class StairsTool implements Tool {
  readonly name = "Stairs";
  readonly icon = mdiStairs;
  readonly kinds = ["stairs"] as const;

  constructor(private readonly editor: Editor) {}

  panel(): TemplateResult {
    return html`<h3>Add stairs</h3>
      ${
        this.destination
          ? hint("Tap where the stairs or the lift leave this floor.")
          : html`<p class="hint">
              Stairs join two floors. Add floors in
              <a href=${AREAS_PATH}>Home Assistant's settings</a> first.
            </p>`
      }`;
  }

  tap([x, y]: Point): void {
    const { editor, destination } = this;
    if (!destination) return;
    editor.add("stairs", (_, plan) =>
      plan.stairs.push({
        from: { floor_id: editor.floorId, x, y },
        to: { floor_id: destination, x, y },
      }),
    );
  }

  /** The floor above, or from the top floor the one below. */
  private get destination(): string | undefined {
    const { hass, plan, floorId } = this.editor;
    const ids = floorsOf(hass, plan).flatMap(({ id }) => id || []);
    const index = ids.indexOf(floorId);
    return ids[index + 1] ?? ids[index - 1];
  }
}

export class SpotTool implements Tool {
  readonly name = "Spot";
  readonly icon = mdiSofaOutline;
  readonly kinds = ["spot"] as const;

  constructor(private readonly editor: Editor) {}

  panel(): TemplateResult {
    return html`<h3>Add spots</h3>
      ${hint("Tap a sofa, bed or desk. Each spot gets a sensor that tells if someone is there.")}`;
  }

  tap(point: Point): void {
    const { editor } = this;
    const area_id = roomAt(editor.floor, point)?.area_id;
    if (!area_id) {
      editor.say("Tap inside a room that is linked to an area.");
      return;
    }
    const taken = new Set(editor.floor.spots.map(({ name }) => name.toLowerCase()));
    let number = 1;
    while (taken.has(`spot ${number}`)) number++;
    const [x, y] = point;
    const spot = { area_id, name: `Spot ${number}`, x, y, radius_m: SPOT_RADIUS_M };
    editor.add("spot", (floor) => floor.spots.push(spot));
  }
}
