/** The small controls of the tools' panels. */
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { icon } from "../shared/icon";
import { formatLength, fromMetres, lengthUnit } from "../shared/units";
import type { Editor } from "./editor";
import { parseLength } from "./length";

export const hint = (text: string): TemplateResult => html`<p class="hint">${text}</p>`;

export function button(
  label: string,
  press: () => unknown,
  { look = "tonal", path = "", disabled = false } = {},
): TemplateResult {
  return html`<button type="button" class=${look} ?disabled=${disabled} @click=${press}>
    ${path ? icon(path) : nothing}${label}
  </button>`;
}

export const chip = (label: string, on: boolean, press: () => unknown): TemplateResult =>
  html`<button class="chip" aria-pressed=${on} @click=${press}>${label}</button>`;

interface FieldOptions {
  inputmode?: string;
  placeholder?: string;
}

/** A text field. `change` runs on Enter or on leaving it, and returns a complaint if it has one. */
export function textField(
  editor: Editor,
  label: string,
  value: string,
  change: (text: string) => string | undefined,
  { inputmode = "text", placeholder = "" }: FieldOptions = {},
): TemplateResult {
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const complaint = change(input.value.trim());
    if (complaint && value) input.value = value;
    editor.say(complaint);
  };
  return html`<label class="field">
    ${label}
    ${keyed(
      JSON.stringify([editor.floorId, editor.selection]),
      html`<input
        maxlength="100"
        autocomplete="off"
        enterkeyhint="done"
        inputmode=${inputmode}
        placeholder=${placeholder}
        .value=${value}
        @change=${onChange}
      />`,
    )}
  </label>`;
}

interface LengthOptions {
  /** The least and greatest length, in metres. */
  range: [number, number];
  /** Called if the field is emptied; without it, a length is required. */
  clear?: () => void;
  placeholder?: string;
}

/** A length, shown and typed in Home Assistant's units. */
export function lengthField(
  editor: Editor,
  label: string,
  metres: number | null | undefined,
  change: (metres: number) => void,
  { range: [low, high], clear, placeholder }: LengthOptions,
): TemplateResult {
  const { hass } = editor;
  const shown = typeof metres === "number" ? `${+fromMetres(hass, metres).toFixed(2)}` : "";
  const onChange = (text: string) => {
    const typed = parseLength(text, lengthUnit(hass));
    if (!text && clear) clear();
    else if (typed !== undefined && typed >= low && typed <= high) change(typed);
    else return `Enter a length from ${formatLength(hass, low)} to ${formatLength(hass, high)}.`;
    return undefined;
  };
  // Phones' number pads have no minus, and no marks for feet and inches.
  const inputmode = low >= 0 && lengthUnit(hass) === "m" ? "decimal" : "text";
  return textField(editor, `${label} (${lengthUnit(hass)})`, shown, onChange, {
    inputmode,
    placeholder,
  });
}
