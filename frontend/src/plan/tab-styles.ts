import { css } from "lit";

/** On a phone the panel and the tools lie under the plan; with room to spare, beside it. */
export const tabStyles = css`
  :host {
    display: block;
    height: 100%;
    min-height: 340px;
    container-type: inline-size;
  }
  :host > .alert {
    margin: 16px;
    overflow-wrap: anywhere;
  }
  .layout {
    display: grid;
    grid-template: "bar" auto "work" minmax(0, 1fr) "panel" auto "tools" auto / minmax(0, 1fr);
    height: 100%;
    background: var(--card-background-color, #fff);
  }
  .bar {
    display: flex;
    grid-area: bar;
    align-items: center;
    padding: 6px 4px 6px 12px;
    border-bottom: 1px solid var(--rp-line);
  }
  .status {
    min-width: 56px;
    margin-inline-start: 6px;
    color: var(--rp-muted);
    font-size: 12px;
    text-align: end;
    white-space: nowrap;
  }
  .work {
    position: relative;
    display: grid;
    grid-area: work;
    isolation: isolate;
  }
  .welcome {
    position: absolute;
    z-index: 2;
    place-self: center;
    width: min(320px, 100% - 32px);
    max-height: 100%;
    padding: 24px;
    overflow-y: auto;
    box-shadow: 0 4px 24px rgb(0 0 0 / 12%);
    text-align: center;
  }
  .welcome > .icon {
    align-self: center;
    width: 48px;
    height: 48px;
    color: var(--rp-accent);
  }
  .alerts {
    position: absolute;
    z-index: 3;
    inset: 8px 8px auto;
    max-width: 560px;
    margin: auto;
    pointer-events: none;
  }
  .alerts .alert {
    flex-wrap: wrap;
    background: color-mix(in srgb, var(--tone) 16%, var(--card-background-color, #fff));
    box-shadow: 0 2px 8px rgb(0 0 0 / 25%);
    overflow-wrap: anywhere;
  }
  .alerts .grow {
    min-width: 200px;
  }
  .alerts button {
    pointer-events: auto;
  }
  .panel {
    display: flex;
    flex-direction: column;
    grid-area: panel;
    gap: 8px;
    height: 148px;
    padding: 12px 16px 8px;
    overflow-y: auto;
    border-top: 1px solid var(--rp-line);
  }
  .panel[data-blank] {
    display: none;
  }
  .panel > * {
    flex: none;
  }
  .hint {
    color: var(--rp-muted);
    line-height: 1.35;
  }
  .heading {
    display: flex;
    align-items: center;
    margin: -8px -12px -4px 0;
  }
  h3 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px 12px;
  }
  .fields > :is(.field, select) {
    flex: 1 1 70px;
  }
  .fields > :is(.wide, .hint) {
    flex: 2 1 120px;
  }
  .fields > .hint {
    align-self: center;
    font-size: 13px;
  }
  .fields > button {
    min-height: 44px;
    border-radius: 22px;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 4px;
    width: 100%;
    font-size: 13px;
  }
  .strip {
    flex-wrap: nowrap;
    margin: 0 -16px;
    padding: 2px 16px;
    overflow-x: auto;
    scrollbar-width: none;
  }
  .strip > * {
    flex: none;
  }
  .new-area {
    display: flex;
    width: 150px;
    border: 1px dashed var(--rp-muted);
    border-radius: 18px;
  }
  .new-area input:not([type]) {
    min-height: 34px;
    padding-inline-end: 0;
    border: 0;
    border-radius: 18px;
    background: none;
  }
  .new-area button {
    min-height: 34px;
  }
  .tools {
    position: relative;
    display: grid;
    grid-area: tools;
    grid-template-columns: repeat(6, 1fr);
    gap: 2px;
    padding: 4px 8px;
    border-top: 1px solid var(--rp-line);
  }
  .tool {
    flex-direction: column;
    gap: 2px;
    min-height: 52px;
    padding: 0;
    border-radius: 12px;
    color: var(--rp-muted);
    font-size: 12px;
    line-height: 1.2;
  }
  .tool:is([aria-pressed="true"], .active) {
    background: var(--rp-accent-soft);
    color: var(--rp-accent-text);
  }
  .others {
    position: absolute;
    right: 8px;
    bottom: calc(100% + 8px);
    display: none;
    grid-template-columns: repeat(4, 74px);
    padding: 6px;
    border: 1px solid var(--rp-line);
    border-radius: 16px;
    background: var(--card-background-color, #fff);
    box-shadow: 0 4px 16px rgb(0 0 0 / 25%);
  }
  .others.open {
    display: grid;
  }
  @container (min-width: 660px) {
    .layout {
      grid-template:
        "bar tools" 53px "work tools" auto "work panel" minmax(0, 1fr) / minmax(0, 1fr)
        330px;
    }
    .tools,
    .panel {
      border-inline-start: 1px solid var(--rp-line);
    }
    .tools {
      grid-template-columns: repeat(5, 1fr);
      padding: 8px;
      border-top: 0;
    }
    .panel,
    .panel[data-blank] {
      display: flex;
      gap: 12px;
      height: auto;
      padding-top: 16px;
    }
    .more {
      display: none;
    }
    .others,
    .others.open {
      display: contents;
    }
    .strip {
      flex-wrap: wrap;
    }
  }
`;
