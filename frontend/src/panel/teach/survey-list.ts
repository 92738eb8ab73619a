import {
  mdiDeleteOutline,
  mdiFileImportOutline,
  mdiMapMarkerOutline,
  mdiMapMarkerPath,
  mdiRefresh,
  mdiSofaOutline,
  mdiWalk,
} from "@mdi/js";
import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Home } from "../../shared/api";
import { define } from "../../shared/define";
import { fire } from "../../shared/hass";
import { icon } from "../../shared/icon";
import type { Survey } from "../api";
import { AppElement } from "../app";
import { confirmation, type Question } from "../parts/dialog";
import { areaName, count, duration } from "../text";
import { targetName, targetOf } from "./targets";
import "./transfer";

const ICONS = {
  room: mdiWalk,
  spot: mdiSofaOutline,
  point: mdiMapMarkerOutline,
  path: mdiMapMarkerPath,
  imported: mdiFileImportOutline,
};
const SHOWN = 8;

function surveyName(home: Home, survey: Survey): string {
  if (survey.kind !== "imported") return targetName(home, targetOf(survey));
  const [room, ...others] = survey.area_ids;
  return room && !others.length ? `${areaName(home, room)} (imported)` : survey.name;
}

/** The surveys so far, newest first. Fires `redo`. */
@define("roomprint-survey-list")
export class SurveyList extends AppElement {
  @state() private showAll = false;
  @state() private question?: Question;

  override render() {
    const { home, setup } = this.app;
    const { surveys } = setup;
    const shown = this.showAll ? surveys : surveys.slice(0, SHOWN);
    return html`<section class="card" aria-label="Surveys">
        <h2>Surveys</h2>
        ${
          surveys.length
            ? html`<ul class="list">
                ${guard([home, surveys, this.showAll], () => shown.map((each) => this.row(each)))}
              </ul>`
            : html`<p class="muted">Each walk is kept here, to redo or delete.</p>`
        }
        <button ?hidden=${shown.length === surveys.length} @click=${() => (this.showAll = true)}>
          Show all ${surveys.length}
        </button>
        <roomprint-transfer .app=${this.app}></roomprint-transfer>
      </section>
      ${confirmation(this.question, () => (this.question = undefined))}`;
  }

  private row(survey: Survey) {
    const { home } = this.app;
    const imported = survey.kind === "imported";
    const name = surveyName(home, survey);
    const day = new Date(survey.created).toLocaleDateString(this.hass.locale.language, {
      day: "numeric",
      month: "short",
    });
    const redo = html`<button
      class="icon-button"
      title="Redo"
      aria-label="Redo ${name}"
      @click=${() => fire(this, "redo", survey)}
    >
      ${icon(mdiRefresh)}
    </button>`;
    const gone = survey.area_id && !home.areas.some(({ id }) => id === survey.area_id);
    return html`<li class="item">
      ${icon(ICONS[survey.kind])}
      <span class="grow">
        ${name}
        <span class="detail">
          ${day} · ${duration(survey.duration_s)} · ${count(survey.packets, "packet")}
        </span>
      </span>
      ${imported || gone || !home.devices.length ? nothing : redo}
      <button
        class="icon-button"
        title="Delete"
        aria-label="Delete ${name}"
        @click=${() => this.ask(survey, name)}
      >
        ${icon(mdiDeleteOutline)}
      </button>
    </li>`;
  }

  private ask({ id }: Survey, name: string): void {
    this.question = {
      title: "Delete this survey?",
      text: `What it taught about ${name} is forgotten. This can't be undone.`,
      confirm: "Delete",
      danger: true,
      action: () => this.attempt(this.call("survey/delete", { survey_id: id })),
    };
  }
}
