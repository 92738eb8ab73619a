/** The card's script, which Home Assistant loads on every page. */

// This can run before Home Assistant's own script, which replaces `customElements` and
// `HTMLElement` with a polyfill. An element defined before that would never be found.
void customElements.whenDefined("home-assistant").then(() => import("./element"));

const picker = window as { customCards?: object[] };
(picker.customCards ??= []).push({
  type: "roomprint-card",
  name: "Roomprint",
  description: "Who is in which room, on your floor plan or on room tiles.",
  preview: true,
});
