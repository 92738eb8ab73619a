import { mdiAccessPointPlus } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { pointOf } from "../../map/geometry";
import { floorName } from "../../map/plan-source";
import type { Landing, MapHeat, Point } from "../../map/types";
import type { Viewport } from "../../map/viewport";
import { errorText } from "../../shared/hass";
import { formatLength, fromMetres, lengthUnit } from "../../shared/units";
import type { Editor, Tool } from "../editor";
import { button, chip, hint } from "../fields";

const COUNTS = [1, 2, 3, 4, 6, 8, 12];

interface ErrorMap {
  mean_m: number;
  /** By floor id. */
  cells: Partial<Record<string, [x: number, y: number, error_m: number][]>>;
}

/** What `roomprint/plan/place` answers. */
interface Advice {
  nodes: (Landing & { area_id: string | null })[];
  cell_m: number;
  before: ErrorMap;
  after: ErrorMap;
}

/** Asks where more nodes would help most, and shows the expected error with and without them. */
export class NextNodeTool implements Tool {
  readonly name = "Next node";
  readonly icon = mdiAccessPointPlus;
  readonly kinds = ["socket"] as const;

  private count = 1;
  private asking = false;
  private advice?: Advice;
  private heats?: Record<"before" | "after", Partial<Record<string, MapHeat>>>;
  private showing: "before" | "after" = "after";
  /** The plan that the advice is for. */
  private advised?: object;

  constructor(
    private readonly editor: Editor,
    private readonly showFloor: (id: string) => void,
  ) {}

  tap(point: Point): void {
    const { editor } = this;
    if (editor.selection) editor.select();
    else if (!this.current && !this.asking) editor.edit((floor) => floor.sockets.push(point));
  }

  heat(): MapHeat | undefined {
    return this.current && this.heats?.[this.showing][this.editor.floorId];
  }

  marks(view: Viewport): unknown {
    if (this.showing === "before") return nothing;
    return this.current?.nodes.map((node, index) =>
      node.floor_id === this.editor.floorId
        ? html`<div class="at mark suggested" style=${view.place(pointOf(node))}>${index + 1}</div>`
        : nothing,
    );
  }

  panel(): TemplateResult {
    if (this.current) return this.advicePanel(this.current);
    const sockets = Object.values(this.editor.plan.floors).flatMap((floor) => floor.sockets).length;
    const recount = ({ target }: Event) => {
      this.count = Number((target as HTMLSelectElement).value);
    };
    return html`<h3>Where should my next node go?</h3>
      ${hint(
        sockets
          ? `It will go at one of the marked sockets (${sockets}). Tap the plan to mark more.`
          : "To keep to places with power, first tap your free sockets on the plan.",
      )}
      <div class="fields">
        <select aria-label="Nodes to add" @change=${recount}>
          ${COUNTS.map(
            (count) =>
              html`<option value=${count} ?selected=${count === this.count}>
                ${count === 1 ? "1 more node" : `${count} more nodes`}
              </option>`,
          )}
        </select>
        ${button(this.asking ? "Working…" : "Suggest", this.ask, {
          look: "primary",
          disabled: this.asking,
        })}
      </div>`;
  }

  private get current(): Advice | undefined {
    return this.advised === this.editor.plan ? this.advice : undefined;
  }

  private advicePanel(advice: Advice): TemplateResult {
    const { hass } = this.editor;
    const toggle = (label: string, which: "before" | "after") =>
      chip(
        `${label}: ${formatLength(hass, advice[which].mean_m, 2)}`,
        this.showing === which,
        () => {
          this.showing = which;
          this.editor.refresh();
        },
      );
    const place = ({ floor_id, area_id }: Advice["nodes"][number], index: number) => {
      const name = hass.areas[area_id ?? ""]?.name ?? floorName(hass, floor_id);
      const show = () => {
        this.showing = "after";
        this.showFloor(floor_id);
      };
      return button(`${index + 1}. ${name}`, show);
    };
    const close = () => {
      this.advice = undefined;
      this.editor.refresh();
    };
    return html`<div class="heading">
        <h3 class="grow">Expected error, simulated</h3>
        ${button("Done", close, { look: "" })}
      </div>
      <div class="row">${toggle("Now", "before")}${toggle("After", "after")}</div>
      <div class="row strip">${advice.nodes.map(place)}</div>`;
  }

  private readonly ask = async (): Promise<void> => {
    const { editor } = this;
    this.asking = true;
    editor.say(undefined);
    try {
      await editor.draft.save();
      this.advised = editor.plan;
      this.advice = undefined;
      const message = { type: "roomprint/plan/place", count: this.count };
      const advice = (this.advice = await editor.hass.callWS<Advice>(message));
      this.heats = { before: this.paint(advice, "before"), after: this.paint(advice, "after") };
      this.showing = "after";
      if (advice.nodes[0]) this.showFloor(advice.nodes[0].floor_id);
    } catch (error) {
      editor.notice = errorText(error);
    }
    this.asking = false;
    editor.refresh();
  };

  /** Both maps share one scale, bright where the error is small. */
  private paint(advice: Advice, which: "before" | "after"): Record<string, MapHeat> {
    const { hass } = this.editor;
    const errors = [advice.before, advice.after]
      .flatMap(({ cells }) =>
        Object.values(cells).flatMap((each = []) => each.map((cell) => cell[2])),
      )
      .sort((a, b) => a - b);
    const quantile = (share: number) =>
      fromMetres(hass, errors[Math.floor(share * errors.length)] ?? 0);
    const scale = { min: quantile(0.95), max: quantile(0.02), unit: lengthUnit(hass) };
    return Object.fromEntries(
      Object.entries(advice[which].cells).map(([floorId, each = []]) => {
        const cells = each.map(([x, y, error_m]) => [x, y, fromMetres(hass, error_m)] as const);
        return [floorId, { ...scale, cells, cell_m: advice.cell_m }];
      }),
    );
  }
}
