/** The lengths of walls, written beside them. */
import { html, type TemplateResult } from "lit";
import { add, along, contains, distance, edges, subtract } from "../map/geometry";
import type { Point } from "../map/types";
import type { Viewport } from "../map/viewport";
import type { Hass } from "../shared/hass";
import { formatLength } from "../shared/units";

const MIN_WALL_PX = 36;
const HALF_LABEL_PX = 22;
const OFFSET_PX: Point = [34, 20];

export function wallLengths(
  hass: Hass,
  view: Viewport,
  corners: Point[],
  closed = true,
): TemplateResult[] {
  const walls = edges(corners).slice(0, closed ? undefined : -1);
  return walls.flatMap((wall) => {
    const length = distance(...wall);
    if (length * view.scale < MIN_WALL_PX) return [];
    const [dx, dy] = subtract(wall[1], wall[0]);
    const middle = along(wall, 0.5);
    const per = length * view.scale;
    const side = contains(corners, add(middle, [dy / per, -dx / per])) ? -1 : 1;
    const at = add(middle, [(side * dy * OFFSET_PX[0]) / per, (-side * dx * OFFSET_PX[1]) / per]);
    const [x, y] = view.toScreen(at);
    const inView = view.toScreen(middle)[0] > 0 && view.toScreen(middle)[0] < view.width;
    const kept = inView ? Math.min(view.width - HALF_LABEL_PX, Math.max(HALF_LABEL_PX, x)) : x;
    return html`<div class="at measure" style=${view.place(view.toMetres([kept, y]))}>
      ${formatLength(hass, length, 2)}
    </div>`;
  });
}
