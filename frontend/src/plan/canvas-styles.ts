import { css } from "lit";

export const canvasStyles = css`
  .stage {
    --grid: color-mix(in srgb, var(--ink) 8%, transparent);
    --room: color-mix(in srgb, var(--primary-color) 9%, transparent);
    background-color: var(--paper);
    background-image:
      linear-gradient(var(--grid) 1px, transparent 0),
      linear-gradient(90deg, var(--grid) 1px, transparent 0);
    touch-action: none;
  }
  .surface {
    position: absolute;
    inset: 0;
    cursor: grab;
  }
  .surface.drawing {
    cursor: crosshair;
  }
  .sheet > svg {
    pointer-events: none;
  }
  .room.chosen {
    fill: color-mix(in srgb, var(--primary-color) 22%, transparent);
  }
  .room.unlinked {
    fill: color-mix(in srgb, var(--warning-color, #ffa600) 20%, transparent);
  }
  .pictured .walls {
    stroke: var(--primary-color);
    stroke-opacity: 0.9;
    stroke-width: 2px;
  }
  .outline,
  .sketch,
  .guides,
  .ghost,
  .ruler {
    fill: none;
    stroke: var(--primary-color);
    stroke-width: 3px;
    stroke-linejoin: round;
  }
  .sketch {
    fill: color-mix(in srgb, var(--primary-color) 16%, transparent);
  }
  .guides,
  .ghost,
  .ruler {
    stroke: var(--accent-color, #ff9800);
  }
  .guides {
    stroke-width: 1px;
    stroke-dasharray: 4 4;
  }
  .beneath {
    fill: none;
    stroke: var(--wall);
    stroke-opacity: 0.5;
    stroke-dasharray: 3 4;
  }
  .ghost {
    stroke-width: 2px;
    stroke-dasharray: 6 5;
  }
  .handle {
    cursor: move;
  }
  .handle:disabled {
    pointer-events: none;
  }
  :is(.corner, .wall):disabled,
  .handle:not(.selected, :hover, :focus-visible) > .caption {
    display: none;
  }
  .handle.selected.mark {
    z-index: 1;
    background: var(--primary-color);
    color: var(--text-primary-color, #fff);
  }
  .room-name {
    padding: 1px 4px;
    overflow: hidden;
    border-radius: 6px;
    font-size: 12px;
    font-weight: 500;
    line-height: 1.25;
    text-overflow: ellipsis;
    cursor: pointer;
  }
  .pictured .room-name {
    background: color-mix(in srgb, var(--paper) 85%, transparent);
  }
  .room-name.unlinked {
    font-style: italic;
  }
  .minor {
    width: 22px;
    height: 22px;
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--divider-color);
    color: var(--secondary-text-color);
  }
  .minor > svg {
    width: 14px;
    height: 14px;
  }
  .corner,
  .wall,
  .end {
    display: grid;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    outline-offset: -4px;
  }
  .corner::after,
  .wall i,
  .dot {
    content: "";
    box-sizing: border-box;
    width: 16px;
    height: 16px;
    border: 2px solid var(--primary-color);
    border-radius: 8px;
    background: var(--paper);
  }
  .wall i {
    width: 22px;
    height: 9px;
  }
  .corner.selected::after {
    background: var(--primary-color);
  }
  .dot {
    width: 12px;
    height: 12px;
    pointer-events: none;
  }
  .dot.first {
    width: 20px;
    height: 20px;
    border-radius: 50%;
  }
  .end {
    border: 2px solid var(--accent-color, #ff9800);
    background: radial-gradient(var(--accent-color, #ff9800) 3px, #ff980026 4px);
    outline-offset: 2px;
  }
  .measure {
    padding: 0 5px;
    border-radius: 8px;
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--divider-color);
    font-size: 11px;
    line-height: 16px;
    white-space: nowrap;
    pointer-events: none;
  }
  .suggested {
    width: 30px;
    height: 30px;
    border: 2px solid #fff;
    background: #d81b60;
    box-shadow: 0 1px 6px rgb(0 0 0 / 50%);
    color: #fff;
    font-weight: 600;
    pointer-events: none;
  }
`;
