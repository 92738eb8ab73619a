import { html, type TemplateResult } from "lit";

/** A decorative icon, from a path of `@mdi/js`. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
