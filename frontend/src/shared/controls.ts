import { css } from "lit";

/**
 * Plain HTML controls in Home Assistant's look. Its own elements are private, change between
 * releases and are loaded only on the pages that use them. Needs `theme`.
 */
export const controls = css`
  h2,
  h3,
  p {
    margin: 0;
  }
  h2 {
    font-size: 20px;
    font-weight: 400;
    line-height: 1.3;
  }
  h3 {
    font-size: 16px;
    font-weight: 500;
  }
  a {
    color: var(--rp-accent-text);
  }
  .card {
    display: flex;
    flex-direction: column;
    gap: 12px;
    min-width: 0;
    padding: 16px;
    border: 1px solid var(--ha-card-border-color, var(--rp-line));
    border-radius: var(--rp-radius);
    background: var(--rp-surface);
    overflow-wrap: anywhere;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .row.end {
    justify-content: flex-end;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 40px;
    padding: 0 16px;
    border: 0;
    border-radius: 20px;
    background: none;
    color: var(--rp-accent-text);
    font: inherit;
    font-weight: 500;
    text-decoration: none;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  :is(button, .button) .icon {
    width: 20px;
    height: 20px;
  }
  @media (hover: hover) {
    :is(button, .button):hover:not(:disabled) {
      background-image: linear-gradient(var(--rp-fill), var(--rp-fill));
    }
  }
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  .primary {
    background: var(--ha-color-fill-primary-loud-resting, var(--rp-accent));
    color: var(--text-primary-color, #fff);
  }
  .tonal {
    background: var(--rp-accent-soft);
  }
  .danger {
    color: var(--rp-bad);
  }
  .icon-button {
    flex: none;
    width: 40px;
    padding: 0;
    color: var(--rp-muted);
  }
  .chip {
    min-height: 36px;
    padding: 0 14px;
    border: 1px solid var(--rp-line);
    color: var(--rp-text);
    font-weight: 400;
  }
  .chip[aria-pressed="true"] {
    border-color: transparent;
    background: var(--rp-accent-soft);
    color: var(--rp-accent-text);
    font-weight: 500;
  }
  .field {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    color: var(--rp-muted);
    font-size: 12px;
  }
  input:not([type="checkbox"], [type="radio"], [type="range"]),
  select {
    width: 100%;
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid var(--rp-line);
    border-radius: 8px;
    background: var(--rp-surface);
    color: var(--rp-text);
    font: inherit;
    /* iOS zooms in on a field with smaller text. */
    font-size: 16px;
  }
  select {
    appearance: none;
    padding-right: 32px;
    background-image: conic-gradient(from -45deg at bottom, var(--rp-muted) 90deg, #0000 0);
    background-position: right 14px center;
    background-repeat: no-repeat;
    background-size: 10px 5px;
    text-overflow: ellipsis;
  }
  :is(input:not([type="checkbox"]), select):focus-visible {
    outline-offset: -1px;
  }
  input {
    accent-color: var(--rp-accent);
  }
  .alert {
    --tone: var(--rp-accent);
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 10px 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--tone) 13%, transparent);
  }
  .alert > .icon {
    color: var(--tone);
  }
  .alert.success {
    --tone: var(--rp-good);
  }
  .alert.warning {
    --tone: var(--rp-warn);
  }
  .alert.error {
    --tone: var(--rp-bad);
  }
  dialog {
    width: min(480px, 100vw - 32px);
    max-width: none;
    padding: 24px;
    border: 0;
    border-radius: 24px;
    background: var(--card-background-color, #fff);
    color: inherit;
    overflow-wrap: anywhere;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 16px;
  }
  dialog::backdrop {
    background: #0008;
  }
`;
