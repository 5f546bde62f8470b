/** A tap does what the person meant, once. */

/** How far a pointer may wander, in pixels, and still be tapping and not dragging. */
export const SLIP = 12;

/** Sooner than this, in milliseconds, nobody has read what the first tap brought up. */
const DOUBLE_TIME = 350;
const DOUBLE_REACH = 24;

/** Nor, sooner than this, what the table has just changed. */
const READING_TIME = 500;
const CONTROLS = "button, label, summary, a, [role=button]";

/** What pressing it does. A figure on it may change, and it is still the same button. */
function meaning(control: Element): string {
  const about = control.closest<HTMLElement>("[data-about]")?.dataset.about;
  const name = control.getAttribute("aria-label");
  const words = name ?? (control.querySelector("strong") ?? control).textContent;
  return `${about} ${control.getAttribute("aria-checked")} ${words}`;
}

/** How the page stood before each of the table's latest changes. */
let earlier: { until: number; controls: { means: string; box: DOMRect }[] }[] = [];

/** The window's event for `aboutToChange`. */
export const CHANGING = "changing";

/** Call before the page changes through no act of the person at it. */
export function aboutToChange() {
  const controls = [...document.querySelectorAll(CONTROLS)].map((control) => ({
    means: meaning(control),
    box: control.getBoundingClientRect(),
  }));
  // On a page that was still blank, no tap can have been meant for something else.
  if (controls.length) earlier = [...earlier.slice(-20), { until: performance.now(), controls }];
  dispatchEvent(new Event(CHANGING));
}

/** Whether something else was under the pointer a moment before it came down at `time`. */
function slippedUnder({ target, x, y }: MouseEvent, time: number): boolean {
  const control = (target as Element).closest(CONTROLS);
  const means = control && meaning(control);
  const under = ({ left, right, top, bottom }: DOMRect) =>
    Math.max(left - x, x - right, top - y, y - bottom) < SLIP;
  return earlier
    .filter(({ until }) => control && until > time - READING_TIME)
    .some(({ controls }) => !controls.some((one) => one.means === means && under(one.box)));
}

const repeats = (event: Event) => !!(event.target as Element).closest("[data-repeats]");

/**
 * Drops the second half of a double click or tap, whatever has come under the pointer since the
 * first; a tap on a control that the table has only just put there; and the repeats of a held
 * Enter. Any other tap counts at once, and so does each on a control marked `data-repeats`.
 */
export function dropStrayTaps() {
  let last = { time: -Infinity, x: 0, y: 0 };
  let dropping = false;
  let downAt = 0;

  function down(event: PointerEvent) {
    downAt = event.timeStamp;
    dropping =
      event.timeStamp - last.time < DOUBLE_TIME &&
      Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_REACH &&
      !repeats(event);
    if (dropping) event.stopImmediatePropagation();
  }

  function up(event: PointerEvent) {
    if (!dropping) last = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  }

  function drop(event: Event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function click(event: MouseEvent) {
    // A click from the keyboard has no detail.
    if (event.detail && (dropping || (!repeats(event) && slippedUnder(event, downAt)))) drop(event);
  }

  function key(event: KeyboardEvent) {
    const newLine = event.target instanceof HTMLTextAreaElement;
    if (event.repeat && event.key === "Enter" && !newLine && !repeats(event)) drop(event);
  }

  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("click", click, true);
  addEventListener("keydown", key, true);
}
