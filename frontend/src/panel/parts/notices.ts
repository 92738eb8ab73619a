import { mdiAlertCircleOutline, mdiAlertOutline, mdiCheckCircleOutline } from "@mdi/js";
import { mdiCellphone, mdiInformationOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../../shared/icon";
import { tabPath } from "../app";

const ICONS = {
  info: mdiInformationOutline,
  success: mdiCheckCircleOutline,
  warning: mdiAlertOutline,
  error: mdiAlertCircleOutline,
};

export function notice(tone: keyof typeof ICONS, text: unknown, action: unknown = nothing) {
  const role = tone === "error" || tone === "warning" ? "alert" : "status";
  return html`<div class="alert ${tone}" role=${role}>
    ${icon(ICONS[tone])}<span class="grow">${text}</span>${action}
  </div>`;
}

/** What a card shows when it has nothing else to. */
export function placeholder(path: string, title: string, text: unknown, action: unknown = nothing) {
  return html`<div class="centred">
    <div class="badge">${icon(path)}</div>
    <h2>${title}</h2>
    <p class="muted">${text}</p>
    ${action}
  </div>`;
}

export function waiting(text: string): TemplateResult {
  return html`<div class="item muted" role="status">
    <div class="spinner"></div>
    ${text}
  </div>`;
}

/** A bar filled to `share`, for beside a figure that says the same. */
export function bar(share: number, colour = "var(--rp-accent)"): TemplateResult {
  const width = Math.round(Math.min(1, Math.max(0, share)) * 100);
  return html`<div class="bar"><div style="width: ${width}%; --tone: ${colour}"></div></div>`;
}

/** For a tab that is of no use until there is a device. */
export function needsDevice(text: string): TemplateResult {
  const href = tabPath("start", { add: "device" });
  const button = html`<a class="button primary big" href=${href}>Add a device</a>`;
  return html`<div class="card">${placeholder(mdiCellphone, "No devices yet", text, button)}</div>`;
}
