import { mdiAccessPoint } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { areaFloor } from "../../map/plan-source";
import type { MapNode, Point } from "../../map/types";
import type { Editor, Tool } from "../editor";
import { placeNode } from "../edits";
import { chip, hint } from "../fields";

const notOnPlan = ({ nodes, plan }: Editor): MapNode[] =>
  nodes.filter(({ id }) => !Object.values(plan.floors).some((floor) => floor.nodes[id]));

/** The nodes that aren't on the plan and, going by their areas, may be on this floor. */
export const unplacedNodes = (editor: Editor): MapNode[] =>
  notOnPlan(editor).filter(
    ({ area_id }) => !area_id || areaFloor(editor.hass, editor.plan, area_id) === editor.floorId,
  );

/** Offers each node in turn, and puts it where the user taps. */
export class NodeTool implements Tool {
  readonly name = "Node";
  readonly icon = mdiAccessPoint;
  readonly kinds = ["node"] as const;

  private chosen?: string;

  constructor(private readonly editor: Editor) {}

  panel(): TemplateResult {
    const { editor, next } = this;
    const here = unplacedNodes(editor);
    const waiting = [...here, ...notOnPlan(editor).filter((node) => !here.includes(node))];
    const area = editor.hass.areas[next?.area_id ?? ""]?.name;
    const choose = ({ id, name }: MapNode) =>
      chip(name, id === next?.id, () => {
        this.chosen = id;
        editor.say(undefined);
      });
    const done = editor.nodes.length
      ? "This floor's nodes are all placed. Drag one to move it."
      : "There are no nodes yet. Each Bluetooth proxy in Home Assistant becomes one.";
    return html`<h3>${next ? `Tap where ${next.name} is` : "Nodes"}</h3>
      ${next ? (area ? hint(`Its area is ${area}.`) : nothing) : hint(done)}
      ${waiting.length ? html`<div class="row strip">${waiting.map(choose)}</div>` : nothing}`;
  }

  tap(point: Point): void {
    const { editor, next } = this;
    if (next && !editor.selection) {
      editor.edit((_, plan) => {
        placeNode(plan, editor.floorId, next.id, point);
      });
    }
    editor.select();
  }

  reset(): void {
    this.chosen = undefined;
  }

  private get next(): MapNode | undefined {
    const chosen = notOnPlan(this.editor).find(({ id }) => id === this.chosen);
    return chosen ?? unplacedNodes(this.editor)[0];
  }
}
