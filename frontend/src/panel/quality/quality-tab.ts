import { mdiAlertOutline, mdiLightbulbOnOutline } from "@mdi/js";
import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { define } from "../../shared/define";
import { toast } from "../../shared/hass";
import { icon } from "../../shared/icon";
import type { Quality } from "../api";
import { AppElement, tabPath } from "../app";
import { confirmation, type Question } from "../parts/dialog";
import { bar, notice, waiting } from "../parts/notices";
import { taughtAreas } from "../progress";
import { areaName, areasByFloor, percent } from "../text";
import { advice, type Advice } from "./advice";
import "./nodes";

const CONFUSIONS_SHOWN = 6;

function colourOf(accuracy: number): string {
  return `var(--rp-${accuracy >= 0.85 ? "good" : accuracy >= 0.65 ? "warn" : "bad"})`;
}

/** How well the rooms are told apart, and what to do about it. */
@define("roomprint-quality-tab")
export class QualityTab extends AppElement {
  @state() private question?: Question;

  override render() {
    const { quality } = this.app.setup;
    return html`<div class="columns">
        <div class="stack">
          ${this.advice()}
          <section class="card" aria-label="Accuracy">${this.accuracy(quality)}</section>
          ${quality?.confusions.length ? this.confusions(quality) : nothing}
        </div>
        <div class="stack">
          <roomprint-quality-nodes .app=${this.app}></roomprint-quality-nodes>
          ${this.learning()}
        </div>
      </div>
      ${confirmation(this.question, () => (this.question = undefined))}`;
  }

  private advice() {
    const { home, setup } = this.app;
    const rows = advice(home, setup).map((each) => this.adviceRow(each));
    const settled = setup.training === "ready" && setup.quality;
    return html`<section class="card" aria-label="Advice">
      <h2>What to do next</h2>
      ${this.training()}
      ${
        rows.length
          ? html`<ul class="list">
              ${rows}
            </ul>`
          : nothing
      }
      ${
        settled && !rows.length
          ? notice("success", "Nothing: every room is taught and every node is well.")
          : nothing
      }
    </section>`;
  }

  private adviceRow({ text, teach, page }: Advice) {
    return html`<li class="item">
      ${icon(teach ? mdiLightbulbOnOutline : mdiAlertOutline)}
      <span class="grow">${text}</span>
      <a class="button tonal" href=${teach ? tabPath("teach", { room: teach }) : page}>
        ${teach ? "Teach" : "Open"}
      </a>
    </li>`;
  }

  private training() {
    const state = this.app.setup.training;
    const train = (label: string) =>
      html`<button @click=${() => this.attempt(this.call("train"))}>${label}</button>`;
    if (state === "ready") return nothing;
    if (state === "failed") {
      const text = "Training failed, so the previous model serves. The log says why.";
      return notice("error", text, train("Try again"));
    }
    if (!this.app.setup.surveys.length) return nothing;
    if (state === "waiting") {
      return notice("info", "The latest changes aren't measured yet.", train("Measure now"));
    }
    return waiting("Learning from your surveys…");
  }

  private accuracy(quality: Quality | null) {
    const rooms = areasByFloor(this.app.home).flatMap(({ id, name }) => {
      const share = quality?.accuracy[id];
      return share === undefined ? [] : [{ name, share }];
    });
    if (!rooms.length) {
      const text =
        taughtAreas(this.app.home, this.app.setup.surveys).size < 2
          ? "Once two rooms or more are taught, this shows how often each is right."
          : "Not measured yet. It is measured when teaching pauses.";
      return html`<h2>Accuracy</h2>
        <p class="muted">${text}</p>`;
    }
    const mean = rooms.reduce((sum, { share }) => sum + share, 0) / rooms.length;
    return html`<div class="row">
        <h2 class="grow">Accuracy</h2>
        <span class="score">${percent(mean)}</span>
      </div>
      <div class="figures">
        ${rooms.map(
          ({ name, share }) =>
            html`<span>${name}</span>${bar(share, colourOf(share))}<span>${percent(share)}</span>`,
        )}
      </div>
      <span class="detail">
        How often the room was right on stretches of your surveys that were held out from training.
        Other phones and other days usually score lower.
      </span>`;
  }

  private confusions({ confusions }: Quality) {
    const name = (id: string) => areaName(this.app.home, id);
    const worst = confusions.toSorted((a, b) => b[2] - a[2]).slice(0, CONFUSIONS_SHOWN);
    return html`<section class="card" aria-label="Mix-ups">
      <h2>Mix-ups</h2>
      ${worst.map(
        ([actual, said, share]) =>
          html`<div class="row">
            <span class="grow">
              ${name(actual)} <span class="muted">is taken for</span> ${name(said)}
            </span>
            <span class="muted">${percent(share)} of the time</span>
          </div>`,
      )}
    </section>`;
  }

  private learning() {
    const ask = () =>
      (this.question = {
        title: "Forget what was learned?",
        text: "Your surveys and your plan stay as they are. Learning starts afresh from them.",
        confirm: "Forget",
        danger: true,
        action: async () => {
          if (await this.attempt(this.call("reset_learning"))) toast(this, "Forgotten");
        },
      });
    return html`<section class="card" aria-label="Learning">
      <h2>Learning</h2>
      <p class="muted">
        Roomprint adjusts to your corrections, to each device and to moved furniture.
      </p>
      <div class="row"><button class="tonal" @click=${ask}>Forget what was learned</button></div>
    </section>`;
  }

  static override styles = [
    AppElement.styles,
    css`
      @container page (min-width: 800px) {
        .columns {
          grid-template-columns: repeat(2, minmax(0, 1fr));
        }
      }
      .score {
        font-size: 28px;
        line-height: 1;
      }
      .figures {
        grid-template-columns: minmax(0, max-content) minmax(80px, 1fr) auto;
      }
      .button {
        flex: none;
      }
    `,
  ];
}
