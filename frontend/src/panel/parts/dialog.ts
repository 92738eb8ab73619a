import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";

function show(element?: Element): void {
  // Lit hands the element over before it is on the page.
  queueMicrotask(() => {
    if (element instanceof HTMLDialogElement && element.isConnected && !element.open) {
      element.showModal();
    }
  });
}

/** Close the dialog that an event happened in. The browser then puts the focus back. */
export function closeDialog(event: Event): void {
  (event.target as Element).closest("dialog")?.close();
}

/** A modal dialog that opens when it is rendered. Stop rendering it in `onClose`. */
export function dialog(title: string, body: unknown, onClose: () => void): TemplateResult {
  return html`<dialog ${ref(show)} aria-label=${title} @close=${onClose}>
    <h2>${title}</h2>
    ${body}
  </dialog>`;
}

export interface Question {
  title: string;
  text: unknown;
  confirm: string;
  danger?: boolean;
  action: () => void;
}

/** Ask before doing something that can't be undone. */
export function confirmation(question: Question | undefined, onClose: () => void) {
  if (!question) return nothing;
  const body = html`<div>${question.text}</div>
    <form method="dialog" class="row end">
      <button autofocus>Cancel</button>
      <button class=${question.danger ? "danger" : "primary"} @click=${question.action}>
        ${question.confirm}
      </button>
    </form>`;
  return dialog(question.title, body, onClose);
}
