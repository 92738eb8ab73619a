/** The part of Home Assistant's frontend object that the panel and the card use. */
import type {
  Connection,
  HassConfig,
  HassEntities,
  MessageBase,
} from "home-assistant-js-websocket";

export interface Hass {
  connection: Connection;
  states: HassEntities;
  config: HassConfig;
  user?: { id: string; name: string; is_admin: boolean };
  locale: { language: string };
  themes: { darkMode: boolean };
  dockedSidebar: "docked" | "always_hidden" | "auto";
  callWS<T>(message: MessageBase): Promise<T>;
  callApi<T>(method: "GET" | "POST" | "DELETE", path: string, body?: object): Promise<T>;
  fetchWithAuth(path: string, init?: RequestInit): Promise<Response>;
  hassUrl(path?: string): string;
}

/** Send an event up through every shadow root. */
export function fire(from: EventTarget, type: string, detail?: unknown): void {
  from.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Show a short message in Home Assistant's own snackbar. */
export function toast(from: EventTarget, message: string): void {
  fire(from, "hass-notification", { message });
}

/** The text of a failed websocket call, REST call or exception. */
export function errorText(error: unknown): string {
  const { message, body } = (error ?? {}) as { message?: string; body?: { message?: string } };
  return message ?? body?.message ?? "Home Assistant didn't answer. Check the connection.";
}
