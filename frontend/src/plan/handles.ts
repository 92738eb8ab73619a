/** What can be selected and dragged on a floor. */
import { mdiDoor, mdiPowerSocketEu, mdiSofaOutline } from "@mdi/js";
import { html } from "lit";
import { nodeFace, stairsIcon, stairsName, stairsOn } from "../map/drawing";
import {
  add,
  along,
  distance,
  edges,
  middleOf,
  outlinesOf,
  pointOf,
  roomAt,
  type Segment,
  subtract,
} from "../map/geometry";
import type { PlanRoom, Point } from "../map/types";
import { icon } from "../shared/icon";
import { type Editor, type Handle, sameItem } from "./editor";
import { moveTo } from "./edits";
import { doorNear, snapMove } from "./snap";

/** A shorter wall has no room for a handle between its corners. */
const MIN_WALL_PX = 56;

export function itemHandles(editor: Editor): Handle[] {
  const { floor, selection } = editor;
  const room = selection?.kind === "room" && floor.rooms[selection.index];
  return [
    ...floor.rooms.map((each, index) => roomHandle(editor, each, index)),
    ...doorHandles(editor),
    ...spotHandles(editor),
    ...stairsHandles(editor),
    ...socketHandles(editor),
    ...nodeHandles(editor),
    ...(room ? wallHandles(editor, room, selection.index) : []),
    ...(room ? cornerHandles(editor, room, selection.index) : []),
  ];
}

export const roomName = ({ hass }: Editor, room: PlanRoom): string | undefined =>
  hass.areas[room.area_id ?? ""]?.name;

/** A room's name. It drags only once selected, so that a pan never moves a room by accident. */
function roomHandle(editor: Editor, room: PlanRoom, index: number): Handle {
  const { point, width_m } = middleOf(room.polygon);
  const name = roomName(editor, room);
  const item = { kind: "room", index } as const;
  const others = editor.floor.rooms.filter((each) => each !== room).flatMap((each) => each.polygon);
  const move = (to: Point, snapping: boolean) => {
    const by = snapMove(subtract(to, point), room.polygon, others, snapping ? editor.reach_m : 0);
    editor.preview((floor) => {
      floor.rooms[index] = { ...room, polygon: room.polygon.map((corner) => add(corner, by)) };
      for (const spot of floor.spots) {
        if (spot.area_id === room.area_id) moveTo(spot, add(pointOf(spot), by));
      }
    });
  };
  return {
    key: `room ${index}`,
    point,
    item,
    label: name ?? "Room without an area",
    look: name ? "room-name" : "room-name unlinked",
    face: name ?? "Which room?",
    style: `max-width:${Math.max(0, width_m * (editor.view?.scale ?? 0) - 4)}px`,
    move: sameItem(item, editor.selection) ? move : undefined,
  };
}

function cornerHandles(editor: Editor, room: PlanRoom, index: number): Handle[] {
  return room.polygon.map((point, corner) => ({
    key: `corner ${corner}`,
    point,
    item: { kind: "room", index, corner },
    label: `Corner ${corner + 1}`,
    look: "corner",
    move: (to, snapping) => {
      const others = room.polygon.filter((each) => each !== point);
      const at = snapping ? editor.snap(to, others, index) : to;
      editor.preview((floor) => floor.rooms[index]?.polygon.splice(corner, 1, at));
    },
  }));
}

/** Dragging a wall moves it square to itself; tapping it adds a corner. */
function wallHandles(editor: Editor, room: PlanRoom, index: number): Handle[] {
  const handle = (wall: Segment, start: number): Handle => {
    const point = along(wall, 0.5);
    const [dx, dy] = subtract(wall[1], wall[0]);
    return {
      key: `wall ${start}`,
      point,
      item: { kind: "room", index },
      label: `Wall ${start + 1}`,
      look: "wall",
      face: html`<i style="rotate:${-Math.atan2(dy, dx)}rad"></i>`,
      move: (to, snapping) => {
        const [wx, wy] = subtract(snapping ? editor.snap(to, [], index) : to, point);
        const out = (wy * dx - wx * dy) / (dx * dx + dy * dy);
        editor.preview((floor) => {
          const polygon = floor.rooms[index]?.polygon ?? [];
          polygon[start] = add(wall[0], [-dy * out, dx * out]);
          polygon[(start + 1) % polygon.length] = add(wall[1], [-dy * out, dx * out]);
        });
      },
      tap: () => {
        editor.edit((floor) => floor.rooms[index]?.polygon.splice(start + 1, 0, point));
        editor.select({ kind: "room", index, corner: start + 1 });
      },
    };
  };
  const long = (wall: Segment) => distance(...wall) * (editor.view?.scale ?? 0) >= MIN_WALL_PX;
  return edges(room.polygon).flatMap((wall, start) => (long(wall) ? [handle(wall, start)] : []));
}

function doorHandles(editor: Editor): Handle[] {
  const outlines = outlinesOf(editor.floor);
  return editor.floor.doors.map(({ from, to }, index) => ({
    key: `door ${index}`,
    point: along([from, to], 0.5),
    item: { kind: "door", index },
    label: `Door ${index + 1}`,
    look: "mark minor",
    face: icon(mdiDoor),
    move: (at) => {
      const door = doorNear(at, outlines, distance(from, to));
      if (door) editor.preview((floor) => floor.doors.splice(index, 1, door));
    },
  }));
}

function spotHandles(editor: Editor): Handle[] {
  return editor.floor.spots.map((spot, index) => ({
    key: `spot ${index}`,
    point: pointOf(spot),
    item: { kind: "spot", index },
    label: spot.name,
    look: "mark minor",
    face: html`${icon(mdiSofaOutline)}<span class="caption">${spot.name}</span>`,
    // A spot's id, and so its sensor, belongs to its room.
    move: (to) => {
      if (roomAt(editor.floor, to)?.area_id !== spot.area_id) return;
      editor.preview((floor) => {
        moveTo(floor.spots[index], to);
      });
    },
  }));
}

function stairsHandles(editor: Editor): Handle[] {
  return stairsOn(editor.plan, editor.floorId).map((end) => ({
    key: `stairs ${end.index}`,
    point: pointOf(end.here),
    item: { kind: "stairs", index: end.index },
    label: stairsName(editor.hass, end),
    look: "mark minor",
    face: stairsIcon(editor.hass, end),
    move: (to) => {
      editor.preview((_, plan) => {
        moveTo(plan.stairs[end.index]?.[end.end], to);
      });
    },
  }));
}

function socketHandles(editor: Editor): Handle[] {
  return editor.floor.sockets.map((point, index) => ({
    key: `socket ${index}`,
    point,
    item: { kind: "socket", index },
    label: `Socket ${index + 1}`,
    look: "mark minor",
    face: icon(mdiPowerSocketEu),
    move: (to) => {
      editor.preview((floor) => floor.sockets.splice(index, 1, to));
    },
  }));
}

function nodeHandles(editor: Editor): Handle[] {
  return Object.entries(editor.floor.nodes).map(([id, at]) => {
    const node = editor.nodes.find((each) => each.id === id) ?? { id, name: id, online: false };
    return {
      key: `node ${id}`,
      point: pointOf(at),
      item: { kind: "node", id },
      label: node.name,
      look: node.online ? "mark node" : "mark node offline",
      face: nodeFace({ ...node, label: node.name }),
      move: (to) => {
        editor.preview((floor) => {
          moveTo(floor.nodes[id], to);
        });
      },
    };
  });
}
