import type { Connection, MessageBase, UnsubscribeFunc } from "home-assistant-js-websocket";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { errorText, type Hass } from "./hass";

export type HassHost = ReactiveControllerHost & { hass?: Hass; isConnected: boolean };

/** After a restart, Home Assistant takes connections before Roomprint has its commands. */
const RETRY_MS = 3000;

/** Keeps a websocket subscription open while its element is on the page. */
export class Subscription<Event extends object> implements ReactiveController {
  /** The events so far, merged: one after the first need hold only the keys that changed. */
  value?: Event;
  /** Why the last try failed. It is tried again until it works. */
  error?: string;
  private key?: string;
  private connection?: Connection;
  private pending?: Promise<UnsubscribeFunc | undefined>;
  private timer?: ReturnType<typeof setTimeout>;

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
    const message = this.host.isConnected ? this.message() : undefined;
    const connection = message && this.host.hass?.connection;
    const key = message && JSON.stringify(message);
    if (key !== this.key) this.value = this.error = undefined;
    else if (connection === this.connection) return;
    this.close();
    this.key = key;
    this.connection = connection;
    connection?.addEventListener("disconnected", this.drop);
    connection?.addEventListener("ready", this.open);
    this.open();
  }

  hostDisconnected(): void {
    this.close();
  }

  private readonly open = (): void => {
    const { connection, key } = this;
    if (!connection?.connected || !key || this.pending) return;
    const receive = (event: Event) => {
      if (this.pending !== pending) return;
      this.error = undefined;
      this.value = { ...this.value, ...event };
      this.onEvent?.(this.value);
      this.host.requestUpdate();
    };
    const pending = connection
      .subscribeMessage(receive, JSON.parse(key), { resubscribe: false })
      .catch((error: { code?: string }) => {
        if (this.pending === pending) this.fail(error);
        return undefined;
      });
    this.pending = pending;
  };

  private fail(error: { code?: string }): void {
    this.drop();
    this.error = error.code === "unknown_command" ? "Roomprint isn't running." : errorText(error);
    this.timer = setTimeout(this.open, RETRY_MS);
    this.host.requestUpdate();
  }

  /** Forget a subscription that the server has ended or refused. */
  private readonly drop = (): void => {
    clearTimeout(this.timer);
    this.pending = undefined;
  };

  private close(): void {
    this.connection?.removeEventListener("disconnected", this.drop);
    this.connection?.removeEventListener("ready", this.open);
    // Unsubscribing fails only when the socket has closed, which ends the subscription too.
    this.pending?.then((unsubscribe) => unsubscribe?.()).catch(() => undefined);
    this.drop();
    this.connection = undefined;
  }
}
