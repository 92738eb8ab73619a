/** A value per cell, as a smooth wash of colour with a legend. */
import { html, nothing, svg, type TemplateResult } from "lit";
import { boundsOf } from "./geometry";
import type { MapHeat } from "./types";

/** Viridis, which reads the same to colour-blind eyes. */
const RAMP = ["#440154", "#3b528b", "#21918c", "#5ec962", "#fde725"];
const SHADES = 64;

function palette(): Uint8ClampedArray {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return new Uint8ClampedArray();
  const gradient = context.createLinearGradient(0, 0, SHADES, 0);
  RAMP.forEach((colour, index) => {
    gradient.addColorStop(index / (RAMP.length - 1), colour);
  });
  context.fillStyle = gradient;
  context.fillRect(0, 0, SHADES, 1);
  return context.getImageData(0, 0, SHADES, 1).data;
}

/** One pixel a cell, which the browser smooths. `clip` names a path to keep it within. */
export function heatLayer(
  heat: MapHeat | undefined,
  clip?: string,
): TemplateResult | typeof nothing {
  const bounds = heat && boundsOf(heat.cells.map(([x, y]) => [x, y]));
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!bounds || !context) return nothing;
  const { cells, cell_m, min, max } = heat;
  const index = (metres: number) => Math.round(metres / cell_m) + 1;
  const [xmin, ymin, xmax, ymax] = bounds;
  const width = (canvas.width = index(xmax - xmin) + 2);
  const height = (canvas.height = index(ymax - ymin) + 2);
  const pixels = context.createImageData(width, height);
  const shades = palette();
  // Cells first spill onto their neighbours, so that the colour reaches the walls undimmed.
  const spills = clip ? [-width - 1, -width + 1, width - 1, width + 1, -width, width, -1, 1] : [];
  for (const spill of [...spills, 0]) {
    for (const [x, y, value] of cells) {
      const share = Math.min(1, Math.max(0, (value - min) / (max - min || 1)));
      const shade = 4 * Math.round(share * (SHADES - 1));
      const pixel = index(y - ymin) * width + index(x - xmin) + spill;
      pixels.data.set(shades.subarray(shade, shade + 4), 4 * pixel);
    }
  }
  context.putImageData(pixels, 0, 0);
  return svg`<image class="heat" href=${canvas.toDataURL()} preserveAspectRatio="none"
    clip-path=${clip ? `url(#${clip})` : nothing}
    x=${xmin - 1.5 * cell_m} y=${ymin - 1.5 * cell_m}
    width=${width * cell_m} height=${height * cell_m} />`;
}

export function heatLegend({ min, max, unit = "" }: MapHeat): TemplateResult {
  const label = (value: number) =>
    `${value.toLocaleString(undefined, { maximumFractionDigits: 1 })} ${unit}`;
  return html`<div class="legend">
    ${label(min)}<i style="background:linear-gradient(90deg,${RAMP.join()})"></i>${label(max)}
  </div>`;
}
