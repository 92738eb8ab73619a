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
    outline: none;
  }
  .room.occupied {
    fill: var(--room-occupied);
  }
  .room.tinted {
    fill: color-mix(in srgb, var(--tint) 30%, var(--paper));
  }
  .room.selected,
  .room:focus-visible {
    fill: color-mix(in srgb, var(--tint, var(--primary-color)) 42%, var(--paper));
  }
  .pictured {
    --room: transparent;
    --room-occupied: color-mix(in srgb, var(--primary-color) 18%, transparent);
  }
  .pictured .room:is(.tinted, .selected, :focus-visible) {
    fill-opacity: 0.6;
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
  .room-label b {
    display: block;
    color: var(--ink);
    font-weight: 700;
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

export const mapStyles = css`
  .zoomable {
    touch-action: none;
    cursor: grab;
  }
  .picking {
    cursor: crosshair;
  }
  .room[role="button"] {
    cursor: pointer;
  }
  .moving {
    pointer-events: none;
    will-change: transform;
  }
  /* Fixes arrive once a second, so a glide of that length never pauses. */
  .stage .person,
  .halo {
    transition:
      translate 1s linear,
      scale 1s linear;
    will-change: translate;
  }
  .room-label {
    transition: translate 0.6s;
    will-change: translate;
  }
  .stage.jumping :is(.person, .halo, .room-label) {
    transition: none;
  }
  .person {
    border-radius: 50%;
  }
  .person .avatar {
    transition: scale 0.2s;
  }
  .person.unsure .avatar {
    opacity: 0.7;
  }
  .person:is(.selected, :hover, :focus-visible) {
    z-index: 1;
  }
  .person.selected .avatar {
    scale: 1.2;
  }
  .person:not(.selected, :hover, :focus-visible) .caption {
    display: none;
  }
  .person .caption {
    top: calc(100% + 8px);
  }
  .halo {
    width: 100px;
    height: 100px;
    border-radius: 50%;
    background: radial-gradient(closest-side, var(--person) 55%, transparent);
    opacity: 0.2;
    transform-origin: 0 0;
    pointer-events: none;
  }
  .trail,
  .route {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .trail {
    stroke: color-mix(in srgb, var(--person) 80%, var(--ink));
    stroke-width: 4.5px;
    stroke-dasharray: 0 9;
  }
  .route {
    stroke: var(--primary-color);
    stroke-width: 3px;
    stroke-dasharray: 6 7;
  }
  .pin {
    border: 2px solid var(--primary-color);
    background: var(--paper);
    color: var(--primary-color);
    font-size: 11px;
    font-weight: 600;
  }
  .pin.done {
    border-color: var(--paper);
    background: var(--success-color, #43a047);
    color: #fff;
  }
  .pin.active {
    border-color: var(--paper);
    background: var(--primary-color);
    color: var(--text-primary-color, #fff);
    animation: pulse 1.6s ease-out infinite;
  }
  @keyframes pulse {
    from {
      box-shadow: 0 0 0 0 var(--primary-color);
    }
    to {
      box-shadow: 0 0 0 16px transparent;
    }
  }
  .empty {
    padding: 24px 16px;
    color: var(--secondary-text-color);
    text-align: center;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      transition: none !important;
      animation: none !important;
    }
  }
`;
