/** The card's settings, and the form with which Home Assistant edits them. */

export interface CardConfig {
  title?: string;
  /** A floor's id. Without one, the card shows them all. */
  floor?: string;
  /** Show one floor at a time, with buttons to change. */
  floor_tabs: boolean;
  /** Show tiles even where there is a plan. */
  tiles: boolean;
  show_names: boolean;
  show_trails: boolean;
  show_uncertainty: boolean;
  show_nodes: boolean;
}

const SWITCHES = {
  floor_tabs: false,
  tiles: false,
  show_names: true,
  show_trails: true,
  show_uncertainty: false,
  show_nodes: false,
};

const LABELS: Record<keyof CardConfig, string> = {
  title: "Title",
  floor: "Floor",
  floor_tabs: "One floor at a time",
  tiles: "Tiles instead of the plan",
  show_names: "List who is home",
  show_trails: "Trails",
  show_uncertainty: "Uncertainty",
  show_nodes: "Nodes",
};

/** Fill in the defaults. Throws for a value of the wrong type, which the dashboard then shows. */
export function parseConfig(given: Record<string, unknown>): CardConfig {
  for (const key of Object.keys(LABELS)) {
    const value = given[key];
    if (value === undefined || value === null) continue;
    if (key in SWITCHES && typeof value !== "boolean")
      throw new Error(`${key} must be true or false`);
    if (!(key in SWITCHES) && typeof value === "object") throw new Error(`${key} must be text`);
  }
  const set = Object.entries(given).filter(([, value]) => value !== null && value !== undefined);
  return { ...SWITCHES, ...Object.fromEntries(set) };
}

export const configForm = {
  schema: [
    { name: "title", selector: { text: {} } },
    { name: "floor", selector: { floor: {} } },
    {
      name: "",
      type: "grid",
      schema: Object.entries(SWITCHES).map(([name, on]) => ({
        name,
        default: on,
        selector: { boolean: {} },
      })),
    },
  ],
  computeLabel: ({ name }: { name: keyof CardConfig }): string => LABELS[name],
  computeHelper: ({ name }: { name: string }): string | undefined =>
    name === "floor" ? "Leave empty to show every floor" : undefined,
  assertConfig: parseConfig,
};
