/**
 * Class decorator that registers a custom element, unless it is there already.
 * The panel's and the card's bundles both hold the map, and either may load first.
 */
export function define(tag: string) {
  return (element: CustomElementConstructor): void => {
    if (!customElements.get(tag)) customElements.define(tag, element);
  };
}
