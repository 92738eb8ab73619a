import type { Fix, Fixes, Home, HomeEvent } from "./api";
import { Subscription, type HassHost } from "./subscription";

/** The home and everyone's place in it, kept current. Each is a new object only when it changed. */
export class HomeFeed {
  home?: Home;
  fixes: Fixes = {};
  readonly subscription: Subscription<HomeEvent>;

  constructor(host: HassHost) {
    this.subscription = new Subscription(
      host,
      () => ({ type: "roomprint/subscribe" }),
      (event) => this.apply(event),
    );
  }

  get error(): string | undefined {
    return this.subscription.error;
  }

  private apply({ home, fixes, reset }: HomeEvent): void {
    if (home) this.home = home;
    if (!fixes) return;
    const merged = Object.entries({ ...(reset ? {} : this.fixes), ...fixes });
    this.fixes = Object.fromEntries(merged.filter((entry): entry is [string, Fix] => !!entry[1]));
  }
}
