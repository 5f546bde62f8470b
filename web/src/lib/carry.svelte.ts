/** Something that is dragged. Make it in a component, which draws it where it is `held`. */
import { on } from "svelte/events";
import { SLIP } from "./taps";

type Held<T> = { item: T; x: number; y: number };

export class Carry<T> {
  held = $state.raw<Held<T> | null>(null);
  #grip: Held<T> | null = null;
  #dropped = false;

  /** It stays held until `drop` has resolved, so that it does not jump back meanwhile. */
  constructor(private drop: (held: Held<T>) => unknown) {
    $effect(() => on(window, "pointermove", this.#move));
    $effect(() => on(window, "pointerup", this.#release));
    $effect(() => on(window, "pointercancel", () => (this.#grip = this.held = null)));
  }

  /** With no `item`, the press can only be a tap. */
  grab({ button, x, y }: PointerEvent, item: T | false) {
    this.#grip = button || item === false ? null : { item, x, y };
    this.#dropped = false;
  }

  #move = ({ x, y }: PointerEvent) => {
    const grip = this.#grip;
    if (grip && (this.held || Math.hypot(x - grip.x, y - grip.y) >= SLIP))
      this.held = { ...grip, x, y };
  };

  #release = async () => {
    const held = this.#grip && this.held;
    [this.#grip, this.#dropped] = [null, !!held];
    if (!held) return;
    await this.drop(held);
    this.held = null;
  };

  /** A click also comes at the end of a drag that ends on its button. */
  isTap = (click: MouseEvent) => !(this.#dropped && click.detail);
}
