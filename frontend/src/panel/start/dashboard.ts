/** Finding the card on the user's dashboards, and making a dashboard for it. */
import type { Hass } from "../../shared/hass";

const CARD = "custom:roomprint-card";

async function dashboardPaths(hass: Hass): Promise<string[]> {
  const dashboards = await hass.callWS<{ url_path: string }[]>({
    type: "lovelace/dashboards/list",
  });
  return dashboards.map((dashboard) => dashboard.url_path);
}

/** The address of a dashboard that has the card, or null. */
export async function findDashboard(hass: Hass): Promise<string | null> {
  for (const url_path of await dashboardPaths(hass).catch(() => [])) {
    // A dashboard that Home Assistant generates has no configuration to read.
    const config = await hass.callWS({ type: "lovelace/config", url_path }).catch(() => null);
    if (JSON.stringify(config).includes(CARD)) return `/${url_path}`;
  }
  return null;
}

/** Make a new dashboard, leaving the others as they are, and return its address. */
export async function createDashboard(hass: Hass): Promise<string> {
  const taken = await dashboardPaths(hass);
  let url_path = "who-is-where";
  for (let n = 2; taken.includes(url_path); n++) url_path = `who-is-where-${n}`;
  const title = "Who is where";
  const icon = "mdi:map-marker-account";
  await hass.callWS({ type: "lovelace/dashboards/create", url_path, title, icon });
  const section = {
    type: "grid",
    column_span: 2,
    cards: [{ type: CARD, grid_options: { columns: "full" } }],
  };
  const views = [{ title, type: "sections", max_columns: 2, sections: [section] }];
  await hass.callWS({ type: "lovelace/config/save", url_path, config: { views } });
  return `/${url_path}`;
}
