/** Where on a board a point of the screen is, for dropping a ship there. */
import type { Attachment } from "svelte/attachments";

/** The keys of an `Edit`, such as `{ zone: 4 }`. */
export type Spot = Record<string, unknown>;
type Locate = (x: number, y: number, box: DOMRect) => Spot;

const zones = new WeakMap<Element, Locate>();

/** `locate` is given pixels from the element's top left corner. */
export const dropZone =
  (locate: Locate): Attachment =>
  (element) =>
    void zones.set(element, locate);

export function spotAt(x: number, y: number): Spot | null {
  const element = document.elementsFromPoint(x, y).find((one) => zones.has(one));
  const box = element?.getBoundingClientRect();
  return element && box ? zones.get(element)!(x - box.left, y - box.top, box) : null;
}
