import { mdiCursorDefaultOutline } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { contains } from "../../map/geometry";
import type { Point } from "../../map/types";
import type { Editor, Tool } from "../editor";
import { button, hint } from "../fields";
import { roomName } from "../handles";
import { freeAreas } from "../inspector";
import { unplacedNodes } from "./node";

/** Selects and moves things and, while nothing is selected, names the next step. */
export class SelectTool implements Tool {
  readonly name = "Select";
  readonly icon = mdiCursorDefaultOutline;
  readonly kinds = ["room", "door", "node", "spot", "stairs", "socket"] as const;

  constructor(
    private readonly editor: Editor,
    private readonly use: (tool: string) => void,
  ) {}

  tap(point: Point): void {
    const index = this.editor.floor.rooms.findLastIndex((room) => contains(room.polygon, point));
    this.editor.select(index < 0 ? undefined : { kind: "room", index });
  }

  panel(): TemplateResult {
    const next = this.nextStep();
    const go = () => {
      this.use(next?.tool ?? "");
    };
    return html`${hint(next?.why ?? "Tap anything to change it. Drag to move it.")}
    ${next && html`<div class="row">${button(next.label, go, { look: "primary" })}</div>`}`;
  }

  private nextStep(): { why: string; label: string; tool: string } | undefined {
    const { editor } = this;
    const { rooms, doors } = editor.floor;
    const undrawn = freeAreas(editor).filter(({ area_id }) => {
      return (editor.hass.areas[area_id]?.floor_id ?? "") === editor.floorId;
    });
    if (rooms.some((room) => !roomName(editor, room))) return undefined;
    if (undrawn.length || !rooms.length) {
      const names = undrawn.map(({ name }) => name).join(", ");
      const why = rooms.length ? `Not drawn yet: ${names}.` : "Next, draw the rooms.";
      return { why, label: "Draw a room", tool: "Room" };
    }
    if (unplacedNodes(editor).length) {
      return { why: "Next, show where the nodes are.", label: "Place nodes", tool: "Node" };
    }
    if (rooms.length > 1 && !doors.length) {
      const why = "Doors tell Roomprint where people can walk.";
      return { why, label: "Add doors", tool: "Door" };
    }
    return undefined;
  }
}
