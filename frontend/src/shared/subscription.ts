import type { Connection, MessageBase, UnsubscribeFunc } from "home-assistant-js-websocket";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { errorText, type Hass } from "./hass";

export type HassHost = ReactiveControllerHost & { hass?: Hass; isConnected: boolean };

/** Keeps a websocket subscription open while its element is on the page. */
export class Subscription<Event extends object> implements ReactiveController {
  /** The events so far, merged: one after the first need hold only the keys that changed. */
  value?: Event;
  error?: string;
  private key?: string;
  private connection?: Connection;
  private pending?: Promise<UnsubscribeFunc | undefined>;

  /** `message` is asked on each update: a new one subscribes afresh, and none unsubscribes. */
  constructor(
    private readonly host: HassHost,
    private readonly message: () => MessageBase | undefined,
    private readonly onEvent?: (value: Event) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    const connection = this.host.hass?.connection;
    const message = this.host.isConnected ? this.message() : undefined;
    const key = message && JSON.stringify(message);
    if (key === this.key && connection === this.connection) return;
    this.close();
    this.key = key;
    this.connection = connection;
    this.value = this.error = undefined;
    if (connection && message) this.open(connection, message);
  }

  hostDisconnected(): void {
    this.close();
  }

  /** Try again after an error. */
  retry(): void {
    this.close();
    this.host.requestUpdate();
  }

  private open(connection: Connection, message: MessageBase): void {
    const receive = (event: Event) => {
      if (this.pending !== pending) return;
      this.value = { ...this.value, ...event };
      this.onEvent?.(this.value);
      this.host.requestUpdate();
    };
    const pending = connection.subscribeMessage(receive, message).catch((error: unknown) => {
      if (this.pending === pending) this.error = errorText(error);
      this.host.requestUpdate();
      return undefined;
    });
    this.pending = pending;
  }

  private close(): void {
    // Unsubscribing fails only when the socket has closed, which ends the subscription too.
    this.pending?.then((unsubscribe) => unsubscribe?.()).catch(() => undefined);
    this.pending = this.key = this.connection = undefined;
  }
}
