import { css } from "lit";

/** Home Assistant's theme under short names, and what every element of ours needs. */
export const theme = css`
  :host {
    --rp-accent: var(--primary-color, #009ac7);
    --rp-accent-text: color-mix(in srgb, var(--rp-accent) 75%, var(--rp-text));
    --rp-accent-soft: color-mix(in srgb, var(--rp-accent) 14%, transparent);
    --rp-text: var(--primary-text-color, #141414);
    --rp-muted: var(--secondary-text-color, #5e5e5e);
    --rp-line: var(--divider-color, #0000001f);
    --rp-fill: color-mix(in srgb, var(--rp-text) 6%, transparent);
    --rp-surface: var(--ha-card-background, var(--card-background-color, #fff));
    --rp-good: var(--success-color, #43a047);
    --rp-warn: var(--warning-color, #ffa600);
    --rp-bad: var(--error-color, #db4437);
    --rp-radius: var(--ha-card-border-radius, 12px);
    color: var(--rp-text);
  }
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--rp-accent);
    outline-offset: 2px;
  }
  .icon {
    width: 24px;
    height: 24px;
    flex: none;
    fill: currentColor;
  }
  .muted {
    color: var(--rp-muted);
  }
  .sr-only {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;
