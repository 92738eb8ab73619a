/** The look of a floor, from Home Assistant's theme. Shared by the map and the plan's editor. */
import { css } from "lit";

export const floorStyles = css`
  :host {
    --paper: var(--card-background-color, #fff);
    --ink: var(--primary-text-color, #212121);
    --room: color-mix(in srgb, var(--ink) 5%, var(--paper));
    --room-occupied: color-mix(in srgb, var(--primary-color) 15%, var(--paper));
    --wall: color-mix(in srgb, var(--ink) 58%, var(--paper));
    display: flex;
    flex-direction: column;
    min-height: 0;
    color: var(--ink);
    -webkit-tap-highlight-color: transparent;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: 3px;
  }
  .stage-frame {
    position: relative;
    flex: 1 1 auto;
    width: 100%;
    min-height: 0;
    border-radius: inherit;
  }
  .stage {
    position: absolute;
    inset: 0;
    overflow: hidden;
    overflow: clip;
    contain: strict;
    border-radius: inherit;
    outline-offset: -2px;
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
  }
  .sheet {
    will-change: translate;
  }
  .sheet,
  .sheet > svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    width: 100%;
    height: 100%;
  }
  .sheet > svg * {
    vector-effect: non-scaling-stroke;
  }
  .at,
  .picture {
    position: absolute;
    top: 0;
    left: 0;
    box-sizing: border-box;
    transform: translate(-50%, -50%);
  }
  .picture {
    transform-origin: 0 0;
    pointer-events: none;
  }
  .picture.inverted {
    filter: invert(0.89) hue-rotate(180deg);
  }
  .room {
    fill: var(--room);
  }
  .room.occupied {
    fill: var(--room-occupied);
  }
  .pictured {
    --room: transparent;
    --room-occupied: color-mix(in srgb, var(--primary-color) 18%, transparent);
  }
  .walls,
  .doors,
  .spot,
  .heat {
    fill: none;
    pointer-events: none;
  }
  .walls {
    stroke: var(--wall);
    stroke-width: var(--wall-width, 3px);
    stroke-linecap: round;
  }
  .pictured .walls {
    stroke-opacity: 0.35;
    stroke-width: 1.5px;
  }
  .heated {
    --wall: var(--ink);
  }
  .doors {
    stroke: var(--wall);
    stroke-opacity: 0.5;
    stroke-dasharray: 2 3;
  }
  .spot {
    fill: color-mix(in srgb, var(--ink) 5%, transparent);
    stroke: color-mix(in srgb, var(--ink) 22%, transparent);
    stroke-dasharray: 3 3;
  }
  .heat {
    opacity: 0.7;
  }
  .room-label,
  .spot-label {
    color: color-mix(in srgb, var(--ink) 75%, var(--paper));
    font-size: var(--label-size, 12px);
    font-weight: 500;
    line-height: 1.2;
    text-align: center;
    pointer-events: none;
  }
  .room-label {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  :is(.pictured, .heated) .room-label {
    color: var(--ink);
    text-shadow:
      0 0 2px var(--paper),
      0 0 4px var(--paper),
      0 0 6px var(--paper);
  }
  .spot-label {
    color: var(--secondary-text-color);
    font-size: 10px;
    font-weight: 400;
  }
  .mark {
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 50%;
  }
  .mark > svg {
    width: 16px;
    height: 16px;
    fill: currentcolor;
  }
  /* A finger needs more to aim at than the eye does. */
  button.mark::before {
    content: "";
    position: absolute;
    inset: -8px;
  }
  .mark:disabled {
    pointer-events: none;
  }
  .stairs {
    color: var(--wall);
  }
  .stairs > svg {
    width: 20px;
    height: 20px;
  }
  .node {
    background: var(--paper);
    box-shadow:
      0 0 0 1px color-mix(in srgb, currentcolor 50%, transparent),
      0 1px 3px rgb(0 0 0 / 25%);
    color: var(--primary-color);
  }
  .node.offline {
    color: var(--error-color, #db4437);
  }
  .node.selected {
    background: var(--primary-color);
    color: var(--text-primary-color, #fff);
  }
  .caption {
    position: absolute;
    top: calc(100% + 4px);
    left: 50%;
    max-width: 140px;
    padding: 1px 6px;
    overflow: hidden;
    border-radius: 8px;
    background: var(--paper);
    box-shadow: 0 1px 3px rgb(0 0 0 / 30%);
    color: var(--ink);
    font-size: 11px;
    font-weight: 500;
    line-height: 15px;
    text-overflow: ellipsis;
    white-space: nowrap;
    translate: -50%;
    pointer-events: none;
  }
  .crosshair {
    width: 29px;
    height: 29px;
    background:
      linear-gradient(var(--primary-color) 0 0) center / 1px 100% no-repeat,
      linear-gradient(var(--primary-color) 0 0) center / 100% 1px no-repeat;
    border: 2px solid var(--primary-color);
    border-radius: 50%;
    pointer-events: none;
  }
  .zoom,
  .legend {
    position: absolute;
    bottom: 8px;
    display: flex;
    align-items: center;
    border-radius: 18px;
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--divider-color),
      0 1px 4px rgb(0 0 0 / 15%);
    color: var(--secondary-text-color);
  }
  .zoom {
    right: 8px;
  }
  .zoom button {
    display: grid;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
  }
  .zoom svg {
    width: 20px;
    height: 20px;
    fill: currentcolor;
  }
  .legend {
    left: 8px;
    gap: 6px;
    padding: 4px 10px;
    font-size: 11px;
    direction: ltr;
    pointer-events: none;
  }
  .legend i {
    width: 56px;
    height: 8px;
    border-radius: 4px;
  }
`;
