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
  fetchWithAuth(path: string, init?: RequestInit): Promise<Response>;
  hassUrl(path?: string): string;
}

export const AREAS_PATH = "/config/areas/dashboard";

/** Send an event up through every shadow root. */
export function fire(from: EventTarget, type: string, detail?: unknown): void {
  from.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Show a short message in Home Assistant's own snackbar. */
export function toast(from: EventTarget, message: string): void {
  fire(from, "hass-notification", { message });
}

/** Post a file or a form to one of Roomprint's views. Returns its answer, or throws its refusal. */
export async function post<T>(hass: Hass, view: string, body: BodyInit): Promise<T> {
  const response = await hass.fetchWithAuth(`/api/roomprint/${view}`, { method: "POST", body });
  // A proxy in front of Home Assistant may refuse in its own words.
  const answer = (await response.json().catch(() => ({}))) as T & { message?: string };
  if (!response.ok)
    throw new Error(answer.message ?? `The upload was refused (${response.status})`);
  return answer;
}

/** The text of a failed websocket call or an exception. */
export function errorText(error: unknown): string {
  const { message } = (error ?? {}) as { message?: string };
  return message ?? "Home Assistant didn't answer. Check the connection.";
}
