import { mdiChevronRight } from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { define } from "../../shared/define";
import { errorText, fire } from "../../shared/hass";
import { icon } from "../../shared/icon";
import type { Candidate } from "../api";
import { AppElement } from "../app";
import { closeDialog, dialog } from "../parts/dialog";
import { notice, waiting } from "../parts/notices";
import { GUIDES, type Guide } from "./guides";

// Often enough to see a phone appear, seldom enough that a row stays under the finger.
const REFRESH_MS = 4000;
const SHOWN = 8;

type Choice = { name: string } & ({ heard: string } | { identifier: string });

/** An address as it is; an iBeacon id by the ends that tell it from others. */
function shortId(id: string): string {
  const [uuid = "", ...numbers] = id.split("_");
  return numbers.length ? `iBeacon ${uuid.slice(0, 8)}… ${numbers.join("/")}` : id;
}

/** The dialog that adds a tracked device: which kind, which one, and whose. Fires `done`. */
@define("roomprint-add-device")
export class AddDevice extends AppElement {
  @state() private guide?: Guide;
  @state() private choice?: Choice;
  @state() private candidates?: Candidate[];
  @state() private showAll = false;
  @state() private error?: string;
  /** What the user should know about the device that was added. */
  @state() private note?: string;
  @state() private busy = false;
  private typed = "";
  private timer?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.timer = window.setInterval(() => this.guide && !this.choice && this.look(), REFRESH_MS);
    void this.look();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.timer);
  }

  override updated(changed: Map<string, unknown>): void {
    if (["guide", "choice", "note"].some((key) => changed.has(key))) {
      this.renderRoot.querySelector<HTMLElement>("[autofocus]")?.focus();
    }
  }

  override render() {
    const { guide, choice, note } = this;
    const done = () => fire(this, "done");
    if (note) {
      const close = html`<button class="primary" autofocus @click=${closeDialog}>Close</button>`;
      return dialog(
        "Added",
        html`${notice("warning", note)}
          <div class="row end">${close}</div>`,
        done,
      );
    }
    const body = choice ? this.details(choice) : guide ? this.finder(guide) : this.kinds();
    const title = choice ? "Whose is it?" : (guide?.name ?? "Add a device");
    return dialog(title, body, done);
  }

  private kinds() {
    const row = (guide: Guide, index: number) =>
      html`<button class="item" ?autofocus=${!index} @click=${() => this.show(guide)}>
        ${icon(guide.icon)}
        <span class="grow">${guide.name}<span class="detail">${guide.summary}</span></span>
        ${icon(mdiChevronRight)}
      </button>`;
    return html`<div>${GUIDES.map(row)}</div>
      <div class="row end"><button @click=${closeDialog}>Cancel</button></div>`;
  }

  private finder(guide: Guide) {
    const next = (event: Event) => {
      event.preventDefault();
      void this.pick({ name: "", identifier: this.typed });
    };
    return html`<div class="guide" tabindex="-1" autofocus>${guide.steps}</div>
      ${this.heard(guide)}
      <form @submit=${next}>
        <label class="field">
          ${guide.field}
          <input
            required
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            .value=${this.typed}
            @input=${(event: Event) => (this.typed = (event.target as HTMLInputElement).value)}
          />
        </label>
        ${this.footer("Next", () => this.show(undefined))}
      </form>`;
  }

  private heard(guide: Guide) {
    const fitting =
      this.candidates?.filter(({ origin }) => guide.origins?.includes(origin) ?? true) ?? [];
    if (!fitting.length)
      return guide.origins?.includes("private_ble") ? nothing : waiting("Listening…");
    const shown = this.showAll ? fitting : fitting.slice(0, SHOWN);
    return html`<section aria-label="Found">
      <h3 class="detail">Found, nearest first</h3>
      ${repeat(
        shown,
        (candidate) => candidate.id,
        (candidate) => this.candidate(candidate),
      )}
      <button ?hidden=${shown.length === fitting.length} @click=${() => (this.showAll = true)}>
        Show all ${fitting.length}
      </button>
    </section>`;
  }

  private candidate({ id, name, dbm, node }: Candidate) {
    const where = node ? `Near ${node}, ${dbm} dBm` : "Not heard at the moment";
    return html`<button class="item found" @click=${() => this.pick({ name, heard: id })}>
      <span class="grow">${name || shortId(id)}<span class="detail">${where}</span></span>
      ${icon(mdiChevronRight)}
    </button>`;
  }

  private details(choice: Choice) {
    const people = Object.values(this.hass.states).filter((state) =>
      state.entity_id.startsWith("person."),
    );
    // A first phone is nearly always that of whoever is setting up.
    const mine = this.guide?.origins && !this.app.home.devices.length ? this.hass.user?.id : "";
    const options = people.map(
      ({ entity_id, attributes }) =>
        html`<option value=${entity_id} ?selected=${attributes.user_id === mine}>
          ${attributes.friendly_name}
        </option>`,
    );
    return html`<form @submit=${this.add}>
      <label class="field">
        Name <input name="name" required autofocus maxlength="100" .value=${choice.name} />
      </label>
      <label class="field">
        Carried by
        <select name="owner">
          <option value="person">Someone not listed</option>
          ${options}
          <option value="pet">A pet</option>
          <option value="thing">Nobody: it is a thing, such as keys</option>
        </select>
      </label>
      ${this.footer("Add", () => (this.choice = this.error = undefined))}
    </form>`;
  }

  private footer(label: string, back: () => void) {
    return html`${this.error ? notice("error", this.error) : nothing}
      <div class="row end">
        <button type="button" @click=${back}>Back</button>
        <button class="primary" ?disabled=${this.busy}>${label}</button>
      </div>`;
  }

  private show(guide?: Guide): void {
    this.guide = guide;
    this.error = undefined;
  }

  private async look(): Promise<void> {
    // A failure here passes, as while the integration reloads, and the next look mends it.
    this.candidates = await this.call<Candidate[]>("device/candidates").catch(
      () => this.candidates,
    );
  }

  private async pick({ name, ...which }: Choice): Promise<void> {
    await this.send("device/check", which);
    if (!this.error) this.choice = { name, ...which };
  }

  private async add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const { name, owner } = Object.fromEntries(new FormData(form)) as Record<string, string>;
    const whose = owner?.includes(".") ? { kind: "person", person: owner } : { kind: owner };
    const fields = { ...this.choice, ...whose, name };
    const added = await this.send<{ note: string | null }>("device/add", fields);
    if (added?.note) {
      this.note = added.note;
    } else if (added) {
      form.closest("dialog")?.close();
    }
  }

  private async send<T>(command: string, fields: object): Promise<T | undefined> {
    this.busy = true;
    this.error = undefined;
    try {
      return await this.call<T>(command, fields);
    } catch (error) {
      this.error = errorText(error);
      return undefined;
    } finally {
      this.busy = false;
    }
  }

  static override styles = [
    AppElement.styles,
    css`
      form,
      .guide {
        display: grid;
        gap: 12px;
      }
      ol {
        display: grid;
        gap: 6px;
        margin: 0;
        padding-inline-start: 20px;
      }
      b {
        font-weight: 600;
      }
      summary {
        padding: 6px 0;
        color: var(--rp-accent-text);
        font-weight: 500;
        cursor: pointer;
      }
      button.item.found {
        width: 100%;
        margin: 6px 0 0;
        padding-inline: 12px 8px;
        background-color: var(--rp-fill);
      }
    `,
  ];
}
