/** A phone draws no scroll bar, so what is cut off between two rows would never be looked for. */
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

/** While a box has more below, it has a sign that says so, and a tap on that scrolls. */
export const more: Attachment<HTMLElement> = (box) => {
  let frame = 0;

  function measure() {
    const below = box.scrollHeight - box.clientHeight - box.scrollTop;
    box.toggleAttribute("data-more", below > parseFloat(getComputedStyle(box).paddingBottom) + 4);
  }

  function soon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(measure);
  }

  const [sizes, contents] = [new ResizeObserver(soon), new MutationObserver(soon)];
  sizes.observe(box);
  contents.observe(box, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["style", "open"],
  });
  const stops = [
    on(box, "scroll", soon),
    // The sign is the box's `::after`, so a tap on it is on the box itself.
    on(box, "click", ({ target, y }) => {
      const low = y > box.getBoundingClientRect().bottom - 40;
      if (target === box && low) box.scrollBy(0, 0.7 * box.clientHeight);
    }),
    () => (sizes.disconnect(), contents.disconnect(), cancelAnimationFrame(frame)),
    () => box.removeAttribute("data-more"),
  ];
  return () => stops.forEach((stop) => stop());
};
