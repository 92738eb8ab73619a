import { mdiAccessPoint, mdiAccessPointOff, mdiWifi } from "@mdi/js";
import { css, html } from "lit";
import { state } from "lit/decorators.js";
import "../../map/floor-tabs";
import "../../map/map";
import { drawnFloors } from "../../map/plan-source";
import type { MapHeat } from "../../map/types";
import type { RadioNode } from "../../shared/api";
import { define } from "../../shared/define";
import { icon } from "../../shared/icon";
import { Subscription } from "../../shared/subscription";
import type { HeatMap, NodeProblem } from "../api";
import { AppElement, tabPath } from "../app";
import { notice } from "../parts/notices";
import { FAINT_DBM, LOUD_DBM } from "../signal";
import { areaName } from "../text";

const PROBLEMS: Record<NodeProblem, string> = {
  offline: "Offline",
  deaf: "Hears nothing",
  moved: "Seems moved",
  no_area: "No room",
};

/** Each node's health, and a heat map of how well the chosen one hears across a floor. */
@define("roomprint-quality-nodes")
export class QualityNodes extends AppElement {
  @state() private nodeId?: string;
  @state() private floorId?: string;
  private heat?: MapHeat;

  private subscription = new Subscription<HeatMap>(
    this,
    () =>
      this.node &&
      this.floor && {
        type: "roomprint/heat_map/subscribe",
        node_id: this.node.id,
        floor_id: this.floor.id,
      },
    ({ heat }) =>
      (this.heat = heat ? { ...heat, min: FAINT_DBM, max: LOUD_DBM, unit: "dBm" } : undefined),
  );

  private get node(): RadioNode | undefined {
    const { nodes } = this.app.home;
    return nodes.find(({ id }) => id === this.nodeId) ?? nodes[0];
  }

  private get floors() {
    return drawnFloors(this.hass, this.app.plan);
  }

  private get floor() {
    const wanted = this.floorId ?? this.node?.floor_id;
    return this.floors.find(({ id }) => id === wanted) ?? this.floors[0];
  }

  override render() {
    const { nodes } = this.app.home;
    return html`<section class="card" aria-label="Nodes">
      <h2>Nodes</h2>
      ${nodes.length ? this.heatMap() : notice("warning", "No Bluetooth proxy has been found.")}
      <ul class="list">
        ${nodes.map((node) => this.row(node))}
      </ul>
    </section>`;
  }

  private heatMap() {
    const { floor, floors, node } = this;
    if (!floor) {
      return html`<p class="muted">
        <a href=${tabPath("plan")}>Draw a plan</a> to see how far each node hears.
      </p>`;
    }
    return html`<roomprint-floor-tabs
        ?hidden=${floors.length < 2}
        .floors=${floors}
        .value=${floor.id}
        @floor-change=${({ detail }: CustomEvent) => (this.floorId = detail.id)}
      ></roomprint-floor-tabs>
      <roomprint-map
        pick-nodes
        .hass=${this.hass}
        .plan=${this.app.plan}
        .floorId=${floor.id}
        .nodes=${this.app.home.nodes}
        .heat=${this.heat}
        .selected=${node?.id}
        @node-tap=${({ detail }: CustomEvent) => this.choose(detail.id)}
      ></roomprint-map>
      <span class="detail" role="status">
        ${
          this.heat || !this.subscription.value
            ? `How loud ${node?.name} expects a phone to be.`
            : `Nothing is known yet of ${node?.name} on this floor. Put it on the plan, or teach.`
        }
      </span>`;
  }

  private row(node: RadioNode) {
    const problems = this.app.setup.problems[node.id] ?? [];
    const symbol = node.kind === "wifi" ? mdiWifi : mdiAccessPoint;
    const health = problems.map((problem) => PROBLEMS[problem]).join(", ") || "OK";
    const room = node.area_id ? ` · ${areaName(this.app.home, node.area_id)}` : "";
    const content = html`${icon(node.online ? symbol : mdiAccessPointOff)}
      <span class="grow">
        ${node.name}
        <span class="detail"
          ><b class=${problems.length ? "ill" : "well"}>${health}</b>${room}</span
        >
      </span>`;
    if (!this.floor) return html`<li class="item">${content}</li>`;
    return html`<li>
      <button class="item" aria-pressed=${node === this.node} @click=${() => this.choose(node.id)}>
        ${content}
      </button>
    </li>`;
  }

  private choose(id: string): void {
    this.nodeId = id;
    this.floorId = undefined;
    const map = this.renderRoot.querySelector("roomprint-map");
    map?.scrollIntoView({ behavior: "smooth", block: "nearest" });
  }

  static override styles = [
    AppElement.styles,
    css`
      .list {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(215px, 100%), 1fr));
        column-gap: 20px;
      }
      b {
        color: color-mix(in srgb, var(--tone) 80%, var(--rp-text));
        font-weight: 500;
      }
      .well {
        --tone: var(--rp-good);
      }
      .ill {
        --tone: var(--rp-bad);
      }
    `,
  ];
}
