/** The prompt stands on the foot of the screen, so any change in its height moves its buttons. */
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import { CHANGING } from "./taps";

/** Through the table's changes the prompt keeps its height, and no button shrinks, until a tap. */
export const steady: Attachment<HTMLElement> = (prompt) => {
  let held: HTMLElement[] = [];

  function hold() {
    held = [prompt, ...prompt.querySelectorAll<HTMLElement>(".choice, label")];
    const heights = held.map((one) => `${one.getBoundingClientRect().height}px`);
    held.forEach((one, at) => (one.style.minHeight = heights[at]));
    prompt.style.maxHeight = heights[0];
    prompt.toggleAttribute("data-held", true);
  }

  function release() {
    for (const { style } of held) style.minHeight = style.maxHeight = "";
    prompt.removeAttribute("data-held");
  }

  const stops = [
    on(window, CHANGING, hold),
    on(window, "click", release),
    on(window, "resize", release),
  ];
  return () => [...stops, release].forEach((stop) => stop());
};
