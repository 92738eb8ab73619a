import { css } from "lit";

export const cardStyles = css`
  :host {
    display: block;
    height: 100%;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    height: 100%;
    overflow: hidden;
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
  }
  h1 {
    margin: 0;
    padding: 14px 16px 0;
    font-size: var(--ha-card-header-font-size, 20px);
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  h2 {
    margin: 0 0 -8px;
    padding: 12px 16px 0;
    color: var(--secondary-text-color);
    font-size: 13px;
    font-weight: 500;
  }
  p {
    margin: 0;
    padding: 16px;
    color: var(--secondary-text-color);
  }
  roomprint-floor-tabs {
    flex: none;
    padding: 12px 12px 0;
  }
  .floors {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 270px), 1fr));
    grid-auto-rows: minmax(0, auto);
    min-height: 0;
    overflow-y: auto;
  }
  /* In a card of fixed height, floors scroll rather than shrink past reading. */
  .floors:has(h2) {
    grid-auto-rows: minmax(150px, auto);
  }
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  roomprint-map {
    flex: 1 1 auto;
    max-height: 75vh;
  }
  .names {
    --avatar-size: 30px;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    max-height: 96px;
    padding: 4px 8px;
    overflow-y: auto;
    border-top: 1px solid var(--divider-color);
  }
  .names p {
    padding: 8px;
  }
  .names button {
    display: flex;
    align-items: center;
    gap: 10px;
    max-width: 100%;
    padding: 7px 14px 7px 10px;
    border: 0;
    border-radius: 12px;
    outline-offset: -2px;
    background: none;
    color: var(--primary-text-color);
    font: inherit;
    font-size: 13px;
    line-height: 16px;
    text-align: start;
    cursor: pointer;
  }
  .names button:hover {
    background: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
  }
  /* A fixed width, so that the list doesn't shuffle each time someone changes room. */
  .who,
  .who small {
    display: block;
    width: 96px;
    overflow: hidden;
    font-weight: 500;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .who small {
    color: var(--secondary-text-color);
    font-size: 12px;
    font-weight: 400;
  }
`;
