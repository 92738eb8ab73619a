import type { Fixes, Home, HomeState } from "./api";
import { Subscription, type HassHost } from "./subscription";

const NOBODY: Fixes = {};

/** The home and everyone's place in it, kept current. Each is a new object only when it changed. */
export class HomeFeed extends Subscription<HomeState> {
  constructor(host: HassHost) {
    super(host, () => ({ type: "roomprint/subscribe" }));
  }

  get home(): Home | undefined {
    return this.value?.home;
  }

  get fixes(): Fixes {
    return this.value?.fixes ?? NOBODY;
  }
}
