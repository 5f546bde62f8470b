/** What the GM is doing to the board: putting something on it, or arranging its places. */
import type { Spot } from "./drop";
import type { Shape } from "./hulls";
import type { Landscaping } from "./scenery";
import type { Asking } from "./table";

/** Something that waits for a tap on the board. */
export type Held = {
  name: string;
  put: (spot: Spot) => Promise<boolean>;
  /** For a ship that one of its own side could bear. */
  ship?: { hull: Shape; side: number };
};

export class Hand implements Landscaping {
  held = $state.raw<Held | null>(null);
  arranging = $state(false);
  /** The name of the place in hand, as an undo may change its index. */
  #picked = $state("");

  constructor(
    private places: () => string[],
    readonly give: (request: Asking<"SaveSheet" | "LaunchShip">) => Promise<boolean>,
  ) {}

  get chosen() {
    const index = this.places().indexOf(this.#picked);
    return index < 0 ? null : index;
  }
  get place() {
    return this.chosen === null ? "" : this.#picked;
  }

  choose(place: number) {
    this.#picked = this.places()[place];
  }

  change(place: number, keys: Record<string, unknown>) {
    this.choose(place);
    return this.give({ type: "SaveSheet", place: this.#picked, keys });
  }

  drop() {
    [this.held, this.arranging, this.#picked] = [null, false, ""];
  }
}
