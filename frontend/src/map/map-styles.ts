/** The look of what moves on the map: people, halos, trails and pins. */
import { css } from "lit";

export const mapStyles = css`
  .zoomable {
    touch-action: pan-x pan-y;
    cursor: grab;
  }
  .zoomable.moved {
    touch-action: none;
  }
  .picking {
    cursor: crosshair;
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
