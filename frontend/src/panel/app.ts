import { LitElement, type CSSResultGroup } from "lit";
import { property } from "lit/decorators.js";
import type { Plan } from "../map/types";
import type { Fixes, Home } from "../shared/api";
import { controls } from "../shared/controls";
import { errorText, fire, toast, type Hass } from "../shared/hass";
import { theme } from "../shared/theme";
import type { Setup } from "./api";
import { layout } from "./layout";

/** Everything that the panel knows, handed down to each of its parts. */
export interface App {
  hass: Hass;
  home: Home;
  fixes: Fixes;
  setup: Setup;
  plan: Plan;
  narrow: boolean;
}

export class AppElement extends LitElement {
  static override styles: CSSResultGroup = [theme, controls, layout];

  @property({ attribute: false }) app!: App;

  get hass(): Hass {
    return this.app.hass;
  }

  protected call<T>(command: string, fields: object = {}): Promise<T> {
    return this.hass.callWS<T>({ type: `roomprint/${command}`, ...fields });
  }

  /** Wait for something, and say why if it fails. Tells whether it worked. */
  protected async attempt(work: Promise<unknown>): Promise<boolean> {
    try {
      await work;
      return true;
    } catch (error) {
      toast(this, errorText(error));
      return false;
    }
  }
}

/** Go to a page of Home Assistant without loading it afresh. */
export function navigate(path: string, replace = false): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  fire(window, "location-changed", { replace });
}

/** The address of a tab of the panel. */
export function tabPath(tab: string, query?: Record<string, string>): string {
  return `/roomprint/${tab}${query ? `?${new URLSearchParams(query)}` : ""}`;
}

export const DEVICES_PATH = "/config/integrations/integration/roomprint";

/** A parameter of the address that the tab was opened with. */
export function parameter(name: string): string | undefined {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}
