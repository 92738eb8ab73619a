/** A person's picture, or their initials on a colour of their own. */
import { css, html, type TemplateResult } from "lit";
import type { MapPerson } from "./types";

/** Far apart in hue, and dark enough for white initials. */
const COLOURS = [
  "#1976d2",
  "#d84315",
  "#00897b",
  "#8e44ad",
  "#c2185b",
  "#558b2f",
  "#a86800",
  "#455a9e",
];

const hash = (text: string): number =>
  Array.from(text).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);

/** By id. A name picks its colour, so it lasts from day to day; a taken one passes to the next. */
export function coloursOf(people: readonly MapPerson[]): Map<string, string> {
  const colours = new Map<string, string>();
  const taken = new Set<number>();
  for (const { id, name } of [...people].sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (taken.size === COLOURS.length) taken.clear();
    let index = hash(name) % COLOURS.length;
    while (taken.has(index)) index = (index + 1) % COLOURS.length;
    taken.add(index);
    colours.set(id, COLOURS[index] ?? "");
  }
  return colours;
}

function initials(name: string): string {
  const [first, ...others] = name.match(/(?<=^|[\s_-])[\p{L}\p{N}]/gu) ?? [];
  return `${first ?? "?"}${others.at(-1) ?? ""}`.toUpperCase();
}

export const avatar = ({ name, picture }: MapPerson): TemplateResult =>
  html`<span class="avatar" aria-hidden="true"
    >${picture ? html`<img alt="" draggable="false" src=${picture} />` : initials(name)}</span
  >`;

export const avatarStyles = css`
  .avatar {
    display: grid;
    place-items: center;
    flex: none;
    box-sizing: border-box;
    width: var(--avatar-size, 34px);
    height: var(--avatar-size, 34px);
    overflow: hidden;
    border: 2px solid var(--card-background-color, #fff);
    border-radius: 50%;
    background: var(--person, var(--primary-color));
    box-shadow:
      0 0 0 2px var(--person, var(--primary-color)),
      0 2px 6px 1px rgb(0 0 0 / 35%);
    color: #fff;
    font-size: calc(var(--avatar-size, 34px) * 0.38);
    font-weight: 600;
    line-height: 1;
  }
  .avatar img {
    width: 100%;
    height: 100%;
    min-height: 0;
    object-fit: cover;
  }
`;
