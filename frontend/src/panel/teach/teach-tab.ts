import { mdiCheckDecagram, mdiSofaOutline, mdiWalk } from "@mdi/js";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { Device } from "../../shared/api";
import { define } from "../../shared/define";
import { fire } from "../../shared/hass";
import type { Session, Survey, Target } from "../api";
import { AppElement, parameter, tabPath } from "../app";
import { needsDevice, notice, placeholder } from "../parts/notices";
import { recall, remember } from "../parts/remember";
import { nextRoom } from "../progress";
import { areaName } from "../text";
import "./chooser";
import { hearing } from "./phone";
import "./recording";
import "./survey-list";
import { modeOf, nextPin, targetName, targetOf, type Mode } from "./targets";

/** Someone who opens the tab this soon after a survey is in the middle of teaching. */
const RECENT_MS = 120_000;

function isRecent(survey?: Survey): boolean {
  return !!survey && Date.now() - Date.parse(survey.created) < RECENT_MS;
}

/** Choose a place, go there, record, and on to the next. */
@define("roomprint-teach-tab")
export class TeachTab extends AppElement {
  @state() private deviceId = recall("teacher");
  @state() private mode: Mode = "room";
  /** What is about to be recorded, and the survey that it replaces. */
  @state() private next?: { target: Target; replaces?: string };
  /** What was taught a moment ago. */
  @state() private finished?: Target;
  @state() private starting = false;
  /** Whether the recording started here has been left to end by itself. */
  private running = false;
  /** The surveys that need no announcing. */
  private known?: Set<string>;
  private shown?: Element | null;

  override connectedCallback(): void {
    super.connectedCallback();
    const area_id = parameter("room");
    if (area_id) this.next = { target: { area_id } };
  }

  /** The one chosen; else one that is recording; else the user's own. */
  private get device(): Device | undefined {
    const { hass, home, setup } = this.app;
    const own = ({ person }: Device) =>
      person && hass.states[person]?.attributes.user_id === hass.user?.id;
    return (
      home.devices.find(({ id }) => id === this.deviceId) ??
      home.devices.find(({ id }) => setup.sessions[id]) ??
      home.devices.find(own) ??
      home.devices[0]
    );
  }

  /** Goes by the surveys and not by the end of a session, which a locked screen may miss. */
  override willUpdate(): void {
    const { surveys } = this.app.setup;
    const [newest] = surveys;
    const fresh = this.known ? !this.known.has(newest?.id ?? "") : !this.next && isRecent(newest);
    if (newest && fresh && newest.kind !== "imported" && newest.device_name === this.device?.name) {
      this.moveOn(targetOf(newest));
    }
    this.known = new Set(surveys.map(({ id }) => id));
  }

  /** Each stage replaces the button that led to it, so the focus has to be handed on. */
  override updated(): void {
    const stage = this.renderRoot.querySelector("section")?.lastElementChild;
    if (this.shown && stage !== this.shown) {
      (this.renderRoot.querySelector<HTMLElement>("[autofocus]") ?? stage?.parentElement)?.focus();
    }
    this.shown = stage;
  }

  override render() {
    const { app, device } = this;
    const teacher = device && this.teacher(device, app.setup.sessions[device.id]);
    return html`<div class="columns">
      ${teacher ?? needsDevice("You teach by carrying a tracked phone from room to room.")}
      <roomprint-survey-list .app=${app} @redo=${this.redo}></roomprint-survey-list>
    </div>`;
  }

  private teacher(device: Device, session?: Session) {
    const { app, finished } = this;
    const lost = !session && this.running && app.setup.unsaved === device.id;
    const done = finished && !session && `${targetName(app.home, finished)} is taught.`;
    return html`<div class="stack">
      <section class="card" tabindex="-1" aria-label="Teach">
        ${done ? notice("success", done) : nothing} ${hearing(app, device)}
        ${lost ? notice("error", "That recording wasn't saved. The log says why.") : nothing}
        ${
          session
            ? html`<roomprint-recording
                .app=${app}
                .device=${device}
                .session=${session}
                @ending=${() => (this.running = false)}
              ></roomprint-recording>`
            : this.stage()
        }
      </section>
      <roomprint-teach-phone
        .app=${app}
        .device=${device}
        @device=${({ detail }: CustomEvent<string>) => this.useDevice(detail)}
      ></roomprint-teach-phone>
    </div>`;
  }

  private stage() {
    const target = this.next?.target;
    if (target && (this.mode === "room" || this.mode === "spot")) return this.goThere(target);
    if (this.finished && this.mode === "room") return this.allTaught();
    return html`<roomprint-teach-chooser
      .app=${this.app}
      .mode=${this.mode}
      .target=${target}
      @mode=${({ detail }: CustomEvent<Mode>) => this.reset(detail)}
      @choose=${({ detail }: CustomEvent<Target>) => this.choose(detail)}
      @start=${this.start}
    ></roomprint-teach-chooser>`;
  }

  private goThere(target: Target) {
    const room = areaName(this.app.home, target.area_id);
    const spot = this.mode === "spot";
    const name = html`<label class="field" style="text-align: start">
      Name of the spot
      <input
        required
        autofocus
        maxlength="60"
        placeholder="Sofa"
        .value=${target.spot_name ?? ""}
        @input=${(event: Event) => (target.spot_name = (event.target as HTMLInputElement).value)}
      />
    </label>`;
    const form = html`<form class="stack" @submit=${this.start}>
      ${spot ? name : nothing}
      <div class="row">
        <button type="button" class="big" @click=${() => this.reset(this.mode)}>Other room</button>
        <button class="primary big" autofocus ?disabled=${this.starting}>I'm there: start</button>
      </div>
    </form>`;
    if (spot) {
      return placeholder(mdiSofaOutline, `A spot in ${room}`, "Name it, and go there.", form);
    }
    const text = this.next?.replaces
      ? "The old survey is replaced once the new one is finished."
      : "Start when you are in the room. It takes about a minute.";
    return placeholder(mdiWalk, this.finished ? `Next: ${room}` : `Go to ${room}`, text, form);
  }

  private allTaught() {
    return placeholder(
      mdiCheckDecagram,
      "Every room is taught",
      "This serves every device in the house. Quality shows how well the rooms are told apart.",
      html`<div class="row">
        <button class="big" @click=${() => this.reset("room")}>Teach more</button>
        <a class="button primary big" autofocus href=${tabPath("quality")}>See the quality</a>
      </div>`,
    );
  }

  private reset(mode: Mode): void {
    this.mode = mode;
    this.running = false;
    this.next = this.finished = undefined;
  }

  private choose(target: Target): void {
    this.next = { ...this.next, target };
    this.finished = undefined;
  }

  private redo({ detail: survey }: CustomEvent<Survey>): void {
    const target = targetOf(survey);
    this.reset(modeOf(target));
    this.next = { target, replaces: survey.id };
    this.scrollIntoView({ behavior: "smooth" });
  }

  private useDevice(id: string): void {
    this.deviceId = id;
    remember("teacher", id);
  }

  private async start(event: Event): Promise<void> {
    event.preventDefault();
    const device_id = this.device?.id;
    if (!this.next || !device_id || this.starting) return;
    this.starting = this.running = true;
    this.finished = undefined;
    this.useDevice(device_id);
    await this.attempt(this.call("teach/start", { device_id, ...this.next }));
    this.starting = false;
  }

  private moveOn(taught: Target): void {
    const { home, plan, setup } = this.app;
    this.reset(modeOf(taught));
    this.finished = taught;
    const room = this.mode === "room" && nextRoom(home, setup.surveys, taught.area_id);
    const pin = this.mode === "point" && nextPin(plan, setup.surveys, taught);
    const target = room ? { area_id: room.id } : pin;
    if (target) this.next = { target };
    fire(window, "haptic", "success");
  }
}
