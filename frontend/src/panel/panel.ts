import {
  mdiChartBar,
  mdiFlagCheckered,
  mdiFloorPlan,
  mdiMapMarkerAccount,
  mdiMenu,
  mdiPowerPlugOff,
  mdiWalk,
} from "@mdi/js";
import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { PlanController } from "../map/plan-source";
import "../plan/plan-tab";
import { controls } from "../shared/controls";
import { define } from "../shared/define";
import { fire, type Hass } from "../shared/hass";
import { HomeFeed } from "../shared/home-feed";
import { icon } from "../shared/icon";
import { Subscription } from "../shared/subscription";
import { theme } from "../shared/theme";
import type { Setup } from "./api";
import { DEVICES_PATH, navigate, tabPath, type App } from "./app";
import { frame } from "./frame";
import { layout } from "./layout";
import "./live/live-tab";
import { notice, placeholder, waiting } from "./parts/notices";
import "./quality/quality-tab";
import "./start/start-tab";
import "./teach/teach-tab";

const TABS = [
  {
    id: "start",
    name: "Start",
    icon: mdiFlagCheckered,
    view: (app: App) => html`<roomprint-start-tab .app=${app}></roomprint-start-tab>`,
  },
  {
    id: "live",
    name: "Live",
    icon: mdiMapMarkerAccount,
    view: (app: App) => html`<roomprint-live-tab .app=${app}></roomprint-live-tab>`,
  },
  {
    id: "teach",
    name: "Teach",
    icon: mdiWalk,
    view: (app: App) => html`<roomprint-teach-tab .app=${app}></roomprint-teach-tab>`,
  },
  {
    id: "plan",
    name: "Plan",
    icon: mdiFloorPlan,
    view: ({ hass, home }: App) =>
      html`<roomprint-plan-tab .hass=${hass} .nodes=${home.nodes}></roomprint-plan-tab>`,
  },
  {
    id: "quality",
    name: "Quality",
    icon: mdiChartBar,
    view: (app: App) => html`<roomprint-quality-tab .app=${app}></roomprint-quality-tab>`,
  },
];

/** Home Assistant replaces `hass` whenever any entity changes, which is no reason to redraw. */
function differs(now: Hass, before?: Hass): boolean {
  const keys = Object.keys(now) as (keyof Hass)[];
  return keys.some((key) => key !== "states" && now[key] !== before?.[key]);
}

@define("roomprint-panel")
export class Panel extends LitElement {
  static override styles = [theme, controls, layout, frame];

  @property({ attribute: false, hasChanged: differs }) hass!: Hass;
  @property({ type: Boolean, reflect: true }) narrow = false;
  @property({ attribute: false }) route?: { path: string };
  @property({ attribute: false }) panel?: { config: { card_url: string } };

  private feed = new HomeFeed(this);
  private plan = new PlanController(this);
  private setup = new Subscription<Setup>(this, () => ({ type: "roomprint/setup/subscribe" }));

  private get tab() {
    return TABS.find((tab) => `/${tab.id}` === this.route?.path);
  }

  private get app(): App | undefined {
    const { hass, narrow } = this;
    const { home, fixes } = this.feed;
    const [setup, plan] = [this.setup.value, this.plan.value];
    return home?.loaded && setup && plan ? { hass, home, fixes, setup, plan, narrow } : undefined;
  }

  /** A page that was open before Roomprint was added has not loaded the card. */
  override firstUpdated(): void {
    if (this.panel) void import(this.panel.config.card_url);
  }

  override updated(changed: PropertyValues): void {
    if (changed.has("route")) this.renderRoot.querySelector("main")?.scrollTo(0, 0);
    if (!this.tab && this.app && location.pathname.startsWith("/roomprint")) {
      navigate(tabPath(firstTab(this.app)), true);
    }
  }

  override render() {
    const menu = this.narrow || this.hass.dockedSidebar === "always_hidden";
    return html`
      <header>
        <button
          class="icon-button"
          aria-label="Sidebar"
          ?hidden=${!menu}
          @click=${() => fire(this, "hass-toggle-menu")}
        >
          ${icon(mdiMenu)}
        </button>
        <h1>Roomprint</h1>
      </header>
      <nav aria-label="Roomprint">${TABS.map((tab) => this.link(tab))}</nav>
      <main><div class="page ${this.tab?.id}">${this.page()}</div></main>
    `;
  }

  private link(tab: (typeof TABS)[number]) {
    const recording = tab.id === "teach" && Object.keys(this.setup.value?.sessions ?? {}).length;
    return html`<a href=${tabPath(tab.id)} aria-current=${tab === this.tab ? "page" : "false"}>
      ${icon(tab.icon)}${tab.name}
      ${recording ? html`<span class="dot" title="Recording"></span>` : nothing}
    </a>`;
  }

  private page() {
    const error = this.feed.error ?? this.setup.error;
    if (error) return notice("error", `${error} Trying again…`);
    if (this.feed.home?.loaded === false) {
      return placeholder(
        mdiPowerPlugOff,
        "Roomprint isn't running",
        "It is disabled, or it couldn't start. Its page in Settings says which.",
        html`<a class="button primary" href=${DEVICES_PATH}>Open Settings</a>`,
      );
    }
    const { app, tab } = this;
    return app && tab ? tab.view(app) : html`<div class="loading">${waiting("Loading…")}</div>`;
  }
}

/** Someone who comes back in the middle of teaching, or after it, has no use for Start. */
function firstTab({ home, setup }: App): string {
  if (Object.keys(setup.sessions).length) return "teach";
  return home.devices.length && setup.surveys.length ? "live" : "start";
}
