/** What the map and the plan's editor share for getting about: zoom buttons and keys. */
import { mdiFitToScreenOutline, mdiMinus, mdiPlus } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../shared/icon";
import { add } from "./geometry";
import type { Point } from "./types";
import type { Viewport } from "./viewport";

const ZOOM_STEP = 1.4;
const KEY_STEP_M = 0.1;
const LARGE_KEY_STEP_M = 1;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** How far an arrow key moves things, or undefined for another key. */
export function keyStep({ key, shiftKey }: KeyboardEvent): Point | undefined {
  const size = shiftKey ? LARGE_KEY_STEP_M : KEY_STEP_M;
  const direction = ARROWS[key];
  return direction && [direction[0] * size, direction[1] * size];
}

/** Zoom on + and -, and pan on the arrows. Returns whether the key was one of these. */
export function navigate(view: Viewport, event: KeyboardEvent): boolean {
  const step = keyStep(event);
  if (event.ctrlKey || event.metaKey) return false;
  if (step) view.panBy([step[0] * 5, step[1] * 5]);
  else if (event.key === "+" || event.key === "=") view.zoomBy(ZOOM_STEP);
  else if (event.key === "-") view.zoomBy(1 / ZOOM_STEP);
  else return false;
  return true;
}

/** A pointer for the keyboard: the arrows move it and Enter taps. */
export class Crosshair {
  at?: Point;

  constructor(
    private view: Viewport,
    private tap: (point: Point) => void,
  ) {}

  /** Returns whether the key was used. */
  press(event: KeyboardEvent): boolean {
    const step = keyStep(event);
    const taps = event.key === "Enter" || event.key === " ";
    if (!step && !taps) return false;
    if (this.at && taps) this.tap(this.at);
    this.at = add(this.at ?? this.view.centre, step ?? [0, 0]);
    this.view.reveal(this.at);
    return true;
  }

  render(): TemplateResult | typeof nothing {
    return this.at
      ? html`<div class="at crosshair" style=${this.view.place(this.at)}></div>`
      : nothing;
  }
}

export function zoomButtons(view: Viewport, fit: () => void): TemplateResult {
  const button = (label: string, path: string, press: () => void) =>
    html`<button aria-label=${label} title=${label} @click=${press}>${icon(path)}</button>`;
  return html`<div class="zoom">
    ${button("Zoom in", mdiPlus, () => {
      view.zoomBy(ZOOM_STEP);
    })}
    ${button("Zoom out", mdiMinus, () => {
      view.zoomBy(1 / ZOOM_STEP);
    })}
    ${button("Show the whole floor", mdiFitToScreenOutline, fit)}
  </div>`;
}
