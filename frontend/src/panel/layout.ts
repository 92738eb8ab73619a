import { css } from "lit";

/** Columns, lists and the other arrangements that the tabs share. */
export const layout = css`
  :host {
    display: block;
    min-width: 0;
    line-height: 1.4;
    scroll-margin: 16px;
  }
  .columns,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    align-items: start;
    gap: 16px;
  }
  @container page (min-width: 800px) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 380px;
    }
  }
  .list {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .item {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 56px;
    padding: 4px 0;
  }
  :is(button, a).item {
    width: calc(100% + 16px);
    margin: 0 -8px;
    padding: 4px 8px;
    border-radius: 8px;
    color: inherit;
    font-weight: inherit;
    text-align: start;
    text-decoration: none;
  }
  button.item[aria-pressed="true"] {
    background: var(--rp-accent-soft);
  }
  .item > .icon {
    width: 24px;
    height: 24px;
    color: var(--rp-muted);
  }
  .item .icon-button + .icon-button {
    margin-inline: -12px -8px;
  }
  .detail {
    display: block;
    color: var(--rp-muted);
    font-size: 13px;
    font-weight: 400;
    line-height: 1.35;
  }
  .big {
    min-height: 48px;
    padding: 0 24px;
    border-radius: 24px;
    font-size: 16px;
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 64px;
    height: 64px;
    border-radius: 50%;
    background: var(--rp-accent-soft);
    color: var(--rp-accent);
  }
  .badge .icon {
    width: 32px;
    height: 32px;
  }
  .centred {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 12px;
    padding-block: 16px;
    text-align: center;
  }
  .centred p {
    max-width: 44ch;
    text-wrap: balance;
  }
  .centred > :is(.row, form, .button) {
    margin-top: 8px;
  }
  .centred .row {
    justify-content: center;
  }
  .alert {
    text-align: start;
  }
  .alert button {
    flex: none;
    margin-inline-end: -8px;
    padding: 0 12px;
  }
  /* A map has margins of its own, and on a phone needs all the width there is. */
  roomprint-map {
    align-self: stretch;
    max-height: max(320px, 100dvh - 300px);
    margin-inline: -8px;
    text-align: start;
  }
  .bar {
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: color-mix(in srgb, var(--rp-text) 10%, transparent);
  }
  .bar > * {
    height: 100%;
    border-radius: inherit;
    background: var(--tone, var(--rp-accent));
    transition: width 0.4s;
  }
  .figures {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(48px, 4fr) auto;
    align-items: center;
    gap: 10px 12px;
    font-variant-numeric: tabular-nums;
  }
  .figures > :nth-child(3n) {
    text-align: end;
    white-space: nowrap;
  }
  .spinner {
    flex: none;
    width: 24px;
    height: 24px;
    border: 3px solid var(--rp-accent-soft);
    border-top-color: var(--rp-accent);
    border-radius: 50%;
    animation: spin 1s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  label.item {
    cursor: pointer;
  }
  label.item input {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 2px;
  }
  [tabindex="-1"]:focus-visible {
    outline: none;
  }
`;
