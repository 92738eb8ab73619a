import { css } from "lit";

/** The header and the tabs: on top when wide and under the thumb when narrow, as in Settings. */
export const frame = css`
  :host {
    --top: var(--safe-area-inset-top, 0px);
    --bottom: var(--safe-area-inset-bottom, 0px);
    --bar: var(--header-height, 56px);
    display: grid;
    grid-template:
      "header nav end" calc(var(--bar) + var(--top))
      "main main main" 1fr / 1fr auto 1fr;
    height: 100dvh;
    padding-left: var(--safe-area-content-inset-left, 0px);
    padding-right: var(--safe-area-content-inset-right, 0px);
    background: var(--primary-background-color);
  }
  :host([narrow]) {
    grid-template: "header" calc(var(--bar) + var(--top)) "main" 1fr "nav" auto / 100%;
  }
  header,
  nav,
  :host(:not([narrow]))::after {
    display: flex;
    padding-top: var(--top);
    border-bottom: 1px solid var(--rp-line);
    background: var(--sidebar-background-color, var(--rp-surface));
    color: var(--sidebar-text-color, inherit);
  }
  :host(:not([narrow]))::after {
    content: "";
    grid-area: end;
  }
  header {
    grid-area: header;
    align-items: center;
    padding-inline: 12px;
  }
  header .icon-button .icon {
    width: 24px;
    height: 24px;
  }
  h1 {
    margin: 0 12px;
    font-size: 20px;
    font-weight: 400;
  }
  nav {
    grid-area: nav;
  }
  nav a {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 0 clamp(8px, 1.5vw, 24px);
    border-bottom: 2px solid transparent;
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
    -webkit-tap-highlight-color: transparent;
  }
  nav a[aria-current="page"] {
    border-color: var(--rp-accent);
    color: var(--rp-accent);
  }
  :host([narrow]) nav {
    padding: 0 0 var(--bottom);
    border-top: 1px solid var(--rp-line);
    border-bottom: 0;
  }
  :host([narrow]) nav a {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    height: 56px;
    padding: 0;
    border: 0;
    font-size: 12px;
  }
  .dot {
    position: absolute;
    top: 8px;
    right: calc(50% - 20px);
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--rp-bad);
  }
  :host(:not([narrow])) .dot {
    top: 16px;
    right: 8px;
  }
  main {
    grid-area: main;
    position: relative;
    min-height: 0;
    overflow-y: auto;
  }
  .page {
    container: page / inline-size;
    max-width: 1200px;
    margin: auto;
    padding: 16px;
  }
  :host([narrow]) .page {
    padding: 12px;
  }
  :host .page.plan.plan {
    max-width: none;
    height: 100%;
    padding: 0;
  }
  roomprint-plan-tab {
    height: 100%;
  }
  /* Most loads are over before this would show. */
  .loading {
    display: grid;
    justify-content: center;
    padding: 48px;
    animation: appear 0.2s 0.4s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
