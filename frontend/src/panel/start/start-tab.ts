import { mdiCheckCircle, mdiCheckDecagram, mdiChevronRight, mdiPlus } from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { avatarStyles } from "../../map/avatar";
import { define } from "../../shared/define";
import { icon } from "../../shared/icon";
import { AppElement, DEVICES_PATH, navigate, parameter, tabPath } from "../app";
import { deviceRow } from "../parts/device-row";
import { dialog } from "../parts/dialog";
import { bar, placeholder } from "../parts/notices";
import { recall, remember } from "../parts/remember";
import "./add-device";
import { createDashboard, findDashboard } from "./dashboard";
import "./node-rooms";
import { steps, type Step } from "./steps";

/** What is done, and the one next step. */
@define("roomprint-start-tab")
export class StartTab extends AppElement {
  @state() private dashboard?: string | null;
  @state() private open?: Step["id"];
  @state() private busy = false;

  override async firstUpdated(): Promise<void> {
    if (parameter("add")) {
      this.open = "phone";
      navigate(tabPath("start"), true);
    }
    this.dashboard = await findDashboard(this.hass);
  }

  override render() {
    const all = steps(this.app, this.dashboard);
    const next = all.find((step) => !step.done && !recall(`skip.${step.id}`));
    const done = all.filter((step) => step.done).length;
    return html`<div class="columns">
        <div class="stack">
          <section class="card" aria-label="Next step">
            ${next ? this.nextStep(next) : this.ready()}
          </section>
          ${this.app.home.devices.length ? this.devices() : nothing}
        </div>
        <section class="card" aria-label="Set-up">
          <div class="row">
            <h2 class="grow">Set-up</h2>
            <span class="muted">${done} of ${all.length} done</span>
          </div>
          ${bar(done / all.length, "var(--rp-good)")}
          <ol class="list">
            ${all.map((step) => this.row(step, step === next))}
          </ol>
        </section>
      </div>
      ${this.openDialog()}`;
  }

  private nextStep(step: Step) {
    const skip = () => {
      remember(`skip.${step.id}`, "yes");
      this.requestUpdate();
    };
    const buttons = html`<div class="row">
      <button class="primary big" ?disabled=${this.busy} @click=${() => this.take(step)}>
        ${step.button}
      </button>
      ${step.skip ? html`<button class="big" @click=${skip}>${step.skip}</button>` : nothing}
    </div>`;
    return placeholder(step.icon, step.title, step.help, buttons);
  }

  private ready() {
    return placeholder(
      mdiCheckDecagram,
      "Your home is set up",
      "In the automation editor, search for Roomprint to act when someone enters or leaves a room.",
      html`<div class="row">
        <a class="button primary big" href=${tabPath("live")}>See who is where</a>
        <a class="button big" href=${tabPath("quality")}>Check the quality</a>
      </div>`,
    );
  }

  private row(step: Step, next: boolean) {
    const mark = step.done ? "done" : next ? "next" : "";
    // A tap on a row creates nothing without asking.
    const tap = () => (step.id === "card" && !step.done ? (this.open = "card") : this.take(step));
    return html`<li>
      <button class="item ${mark}" @click=${tap}>
        ${icon(step.done ? mdiCheckCircle : step.icon)}
        <span class="grow">
          ${step.title}<span class="sr-only">(${mark || "to do"})</span>
          <span class="detail">${step.status}</span>
        </span>
        ${icon(mdiChevronRight)}
      </button>
    </li>`;
  }

  private devices() {
    const rows = this.app.home.devices.map((device) => {
      const href = tabPath("live", { device: device.id });
      return html`<li><a class="item" href=${href}>${deviceRow(this.app, device)}</a></li>`;
    });
    return html`<section class="card" aria-label="Devices">
      <h2>Devices</h2>
      <ul class="list">
        ${rows}
      </ul>
      <div class="row">
        <button class="tonal" @click=${() => (this.open = "phone")}>
          ${icon(mdiPlus)}Add another
        </button>
        <a class="button" href=${DEVICES_PATH}>Change or remove</a>
      </div>
      <span class="detail">
        Removing a device deletes its sensors, its key and what was learned of it. Removing
        Roomprint also deletes your surveys and plan: export them first, under Teach.
      </span>
    </section>`;
  }

  private openDialog() {
    const close = () => (this.open = undefined);
    if (this.open === "phone") {
      return html`<roomprint-add-device .app=${this.app} @done=${close}></roomprint-add-device>`;
    }
    if (this.open === "nodes") {
      const body = html`<roomprint-node-rooms .app=${this.app}></roomprint-node-rooms>
        <form method="dialog" class="row end"><button class="primary">Done</button></form>`;
      return dialog("Where is each node?", body, close);
    }
    if (this.open !== "card") return nothing;
    const body = html`<p>
        Edit a dashboard, add a card and search for Roomprint. Or get a new dashboard that has it.
      </p>
      <form method="dialog" class="row end">
        <button>Close</button>
        <button class="primary" @click=${this.makeDashboard}>Create a dashboard</button>
      </form>`;
    return dialog("Show who is where", body, close);
  }

  private take(step: Step): void {
    if (step.href) navigate(step.href);
    else if (step.id === "card") void this.makeDashboard();
    else this.open = step.id;
  }

  private async makeDashboard(): Promise<void> {
    this.busy = true;
    await this.attempt(createDashboard(this.hass).then(navigate));
    this.busy = false;
  }

  static override styles = [
    AppElement.styles,
    avatarStyles,
    css`
      .done > .icon:first-child {
        color: var(--rp-good);
      }
      .next > .icon:first-child {
        color: var(--rp-accent);
      }
      button.item.next {
        font-weight: 500;
      }
    `,
  ];
}
