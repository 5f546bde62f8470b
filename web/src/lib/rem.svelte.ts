import { innerHeight, innerWidth } from "svelte/reactivity/window";

/** Pixels to a rem, which follows the size of the window. */
export function remNow(): number {
  void [innerWidth.current, innerHeight.current];
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}
