/** What this browser remembers of its owner's tastes. */
import { inBrowser } from "./storage";

class Switch {
  #on = $state(false);

  constructor(
    private name: string,
    usual: boolean,
  ) {
    this.#on = (inBrowser.get(name) ?? String(usual)) === "true";
  }

  get on() {
    return this.#on;
  }

  set on(on: boolean) {
    this.#on = on;
    inBrowser.set(this.name, String(on));
  }
}

export const light = new Switch("light", false);
export const welcomed = new Switch("welcomed", false);
export const guiding = new Switch("guiding", false);
export const everyRoll = new Switch("every roll", false);
export const chime = new Switch("chime", true);
