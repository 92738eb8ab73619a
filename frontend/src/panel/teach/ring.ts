import { css, html, type TemplateResult } from "lit";

/** A ring filled to `share`, around `inside`. */
export function ring(share: number, inside: unknown, tone = ""): TemplateResult {
  return html`<div
    class="ring ${tone}"
    role="progressbar"
    aria-label="Packets gathered"
    aria-valuenow=${Math.round(share * 100)}
  >
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <circle cx="50" cy="50" r="45" />
      <circle cx="50" cy="50" r="45" pathLength="1" style="stroke-dashoffset: ${1 - share}" />
    </svg>
    <div>${inside}</div>
  </div>`;
}

export const ringStyles = css`
  .ring {
    --tone: var(--rp-accent);
    display: grid;
    place-items: center;
    width: 200px;
    height: 200px;
    font-size: 40px;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  .ring.stalled {
    --tone: var(--rp-warn);
  }
  .ring > * {
    grid-area: 1 / 1;
  }
  .ring > svg {
    rotate: -90deg;
  }
  circle {
    fill: none;
    stroke: color-mix(in srgb, var(--tone) 16%, transparent);
    stroke-width: 7;
  }
  circle + circle {
    stroke: var(--tone);
    stroke-dasharray: 1 2;
    stroke-linecap: round;
    transition: stroke-dashoffset 1s linear;
  }
`;
