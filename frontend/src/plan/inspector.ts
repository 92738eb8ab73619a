/** The panel of whatever is selected. */
import { mdiDeleteOutline, mdiPlus } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { stairsOn } from "../map/drawing";
import { along, boundsOf, distance, outlinesOf } from "../map/geometry";
import { floorsOf } from "../map/plan-source";
import type { PlanRoom } from "../map/types";
import { errorText } from "../shared/hass";
import { icon } from "../shared/icon";
import type { Editor, Item } from "./editor";
import { linkRoom, removeItem, resizeRoom } from "./edits";
import { button, chip, hint, lengthField, textField } from "./fields";
import { roomName } from "./handles";
import { doorNear } from "./snap";

type Panel = TemplateResult | undefined;

export function removeSelection(editor: Editor): void {
  const item = editor.selection;
  if (!item) return;
  editor.edit((floor, plan) => {
    removeItem(floor, plan, item);
  });
  const wasCorner = item.kind === "room" && item.corner !== undefined;
  editor.select(wasCorner ? { kind: "room", index: item.index } : undefined);
}

/** Undefined if nothing is selected, or if it is gone. */
export function inspector(editor: Editor): Panel {
  const item = editor.selection;
  if (!item) return undefined;
  if (item.kind === "node") return nodePanel(editor, item.id);
  if (item.kind === "room") return roomPanel(editor, item);
  if (item.kind === "socket") return heading(editor, "Socket");
  return { door: doorPanel, spot: spotPanel, stairs: stairsPanel }[item.kind](editor, item.index);
}

function heading(editor: Editor, title: string, removal = "Delete"): TemplateResult {
  const remove = () => {
    removeSelection(editor);
  };
  const done = () => {
    editor.select();
  };
  return html`<div class="heading">
    <h3 class="grow">${title}</h3>
    <button class="icon-button" aria-label=${removal} title=${removal} @click=${remove}>
      ${icon(mdiDeleteOutline)}
    </button>
    ${button("Done", done, { look: "" })}
  </div>`;
}

function roomPanel(editor: Editor, { index, corner }: Item & { kind: "room" }): Panel {
  const room = editor.floor.rooms[index];
  if (!room) return undefined;
  const name = roomName(editor, room);
  if (corner !== undefined) {
    return html`${heading(editor, `Corner of ${name ?? "the room"}`, "Delete corner")}
    ${hint("Drag it into place. Tap the middle of a wall to add another.")}`;
  }
  if (!name) return html`${heading(editor, "Which room is this?")}${areaChoices(editor, index)}`;
  return html`${heading(editor, name)}
    <div class="fields">${areaSelect(editor, room, index)}${sizeFields(editor, room, index)}</div>`;
}

/** The areas that could be drawn here and aren't drawn yet, this floor's own first. */
export function freeAreas({ hass, plan, floorId }: Editor): { area_id: string; name: string }[] {
  const floors = Object.values(plan.floors);
  const drawn = new Set(floors.flatMap((floor) => floor.rooms.map((room) => room.area_id)));
  return Object.values(hass.areas)
    .filter(({ area_id, floor_id }) => !drawn.has(area_id) && (floor_id ?? floorId) === floorId)
    .sort((a, b) => Number(!a.floor_id) - Number(!b.floor_id) || a.name.localeCompare(b.name));
}

function areaChoices(editor: Editor, index: number): TemplateResult {
  const link = (areaId: string) => {
    editor.edit((floor) => {
      linkRoom(floor, index, areaId);
    });
  };
  const create = async (event: SubmitEvent) => {
    event.preventDefault();
    const name = (event.target as HTMLFormElement).querySelector("input")?.value.trim();
    const { hass, floorId, selection } = editor;
    if (!name) return;
    try {
      const floor = floorId ? { floor_id: floorId } : {};
      const message = { type: "config/area_registry/create", name, ...floor };
      const { area_id } = await hass.callWS<{ area_id: string }>(message);
      if (editor.selection === selection) link(area_id);
    } catch (error) {
      editor.say(errorText(error));
    }
  };
  return html`<div class="row">
    ${freeAreas(editor).map(({ area_id, name }) =>
      chip(name, false, () => {
        link(area_id);
      }),
    )}
    <form class="new-area" @submit=${create}>
      <input aria-label="New area" placeholder="New area" maxlength="100" required />
      <button class="icon-button" aria-label="Create the area">${icon(mdiPlus)}</button>
    </form>
  </div>`;
}

function areaSelect(editor: Editor, room: PlanRoom, index: number): TemplateResult {
  const link = ({ target }: Event) => {
    const select = target as HTMLSelectElement;
    const areaId = select.value || null;
    select.selectedIndex = 0;
    editor.edit((floor) => {
      linkRoom(floor, index, areaId);
    });
  };
  return html`<label class="field wide">
    Area
    <select @change=${link}>
      <option value=${room.area_id ?? ""}>${roomName(editor, room)}</option>
      ${freeAreas(editor).map(({ area_id, name }) => html`<option value=${area_id}>${name}</option>`)}
      <option value="">A new area…</option>
    </select>
  </label>`;
}

function sizeFields(editor: Editor, room: PlanRoom, index: number): TemplateResult[] {
  const [xmin, ymin, xmax, ymax] = boundsOf(room.polygon) ?? [0, 0, 0, 0];
  const field = (label: string, axis: 0 | 1, size_m: number) => {
    const resize = (metres: number) => {
      editor.edit((floor) => {
        if (floor.rooms[index]) resizeRoom(floor.rooms[index], axis, metres);
      });
    };
    return lengthField(editor, label, size_m, resize, { range: [0.3, 200] });
  };
  return [field("Width", 0, xmax - xmin), field("Depth", 1, ymax - ymin)];
}

function doorPanel(editor: Editor, index: number): Panel {
  const door = editor.floor.doors[index];
  if (!door) return undefined;
  const widen = (width_m: number) => {
    const outlines = outlinesOf(editor.floor);
    const wider = doorNear(along([door.from, door.to], 0.5), outlines, width_m);
    if (wider) editor.edit((floor) => floor.doors.splice(index, 1, wider));
  };
  return html`${heading(editor, "Door")}
    <div class="fields">
      ${lengthField(editor, "Width", distance(door.from, door.to), widen, { range: [0.3, 50] })}
      ${hint("Make it as wide as the wall for an open-plan space.")}
    </div>`;
}

function nodePanel(editor: Editor, id: string): Panel {
  const at = editor.floor.nodes[id];
  if (!at) return undefined;
  const node = editor.nodes.find((each) => each.id === id);
  const raise = (z: number | null) => {
    editor.edit((floor) => (floor.nodes[id] = { ...at, z }));
  };
  const clear = () => {
    raise(null);
  };
  return html`${heading(editor, node?.name ?? id, "Take off the plan")}
    <div class="fields">
      ${lengthField(editor, "Height", at.z, raise, { range: [0, 20], clear, placeholder: "Optional" })}
      ${hint(node ? "Drag it to where it really is." : "Home Assistant no longer has this node.")}
    </div>`;
}

/** Close to Home Assistant's slug, which makes a spot's id. The server has the last word. */
const slug = (name: string) =>
  name
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

function spotPanel(editor: Editor, index: number): Panel {
  const { spots } = editor.floor;
  const spot = spots[index];
  if (!spot) return undefined;
  const change = (changes: object) => {
    editor.edit((floor) => floor.spots.splice(index, 1, { ...spot, ...changes }));
  };
  const rename = (name: string) => {
    const others = spots.filter((each) => each !== spot && each.area_id === spot.area_id);
    if (!slug(name)) return "A spot needs a name.";
    if (others.some((each) => slug(each.name) === slug(name)))
      return `This room has a ${name} already.`;
    change({ name });
    return undefined;
  };
  const resize = (radius_m: number) => {
    change({ radius_m });
  };
  return html`${heading(editor, spot.name)}
    <div class="fields">
      ${textField(editor, "Name", spot.name, rename)}
      ${lengthField(editor, "Radius", spot.radius_m, resize, { range: [0.3, 20] })}
    </div>`;
}

function stairsPanel(editor: Editor, index: number): Panel {
  const { hass, plan, floorId } = editor;
  const stairs = stairsOn(plan, floorId).find((each) => each.index === index);
  if (!stairs) return undefined;
  const lead = (floor_id: string) => {
    editor.edit((_, draft) =>
      draft.stairs.splice(index, 1, { from: stairs.here, to: { ...stairs.there, floor_id } }),
    );
  };
  return html`${heading(editor, "Stairs to")}
    <div class="row">
      ${floorsOf(hass, plan).map(({ id, name }) =>
        id && id !== floorId
          ? chip(name, id === stairs.there.floor_id, () => {
              lead(id);
            })
          : nothing,
      )}
    </div>
    ${hint("On that floor, drag their other end to where they arrive.")}`;
}
