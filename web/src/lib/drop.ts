/** Where on a board a point of the screen is, for dropping a ship there. */
import type { Attachment } from "svelte/attachments";
import type { Shape } from "./hulls";
import type { Card } from "./wire";

/** The keys of an `Edit`, such as `{ position: [3, 4] }`. */
export type Spot = Record<string, unknown>;
type Locate = (x: number, y: number, box: DOMRect) => Spot;

const targets = new WeakMap<Element, Locate>();

/** `locate` is given pixels from the element's top left corner. */
export const dropTarget =
  (locate: Locate): Attachment =>
  (element) =>
    void targets.set(element, locate);

export function spotAt(x: number, y: number): Spot | null {
  const element = document.elementsFromPoint(x, y).find((one) => targets.has(one));
  const box = element?.getBoundingClientRect();
  return element && box ? targets.get(element)!(x - box.left, y - box.top, box) : null;
}

/** The card of the ship that is drawn at a point of the screen. */
function shipAt(x: number, y: number, cards: Card[]) {
  for (const element of document.elementsFromPoint(x, y)) {
    const drawn = element.closest<HTMLElement>("[data-piece], svg [data-ship]");
    const card = cards.find(({ id }) => id === Number(drawn?.dataset.piece ?? drawn?.dataset.ship));
    if (card) return card;
  }
}

/** A fixed hull that is dropped on a ship becomes a part of it. A smaller ship goes in its hangar. */
export function berthAt(x: number, y: number, hull: Shape, cards: Card[]) {
  const under = shipAt(x, y, cards);
  const host = cards.find(({ id }) => id === under?.host) ?? under;
  if (!host?.hull || host.hull.squadron || host.hull.size < hull.size + +!hull.fixed) return null;
  const [key, words] = hull.fixed ? ["part_of", "Part of"] : ["aboard", "In the hangar of"];
  return { side: host.side, spot: { [key]: host.name } as Spot, words: `${words} ${host.name}` };
}
