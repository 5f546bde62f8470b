/** A sketch and its history. The server does the geometry, and keeps nothing. */
import { toward, type XY } from "../arrows";
import { cornersOf, found, tipOf } from "../craft";
import { notices } from "../../../lib/notices.svelte";
import type { Kind, Landscaping } from "../../../lib/scenery";
import { Work } from "../../../lib/storage";
import { ask } from "../../../lib/table";
import { capital } from "../../../lib/words";
import type { Craft, Destination, Outlook, Ring, Sketch } from "../../../lib/wire";

/** The number is the version of what is stored. */
const STORE = "sketch 1";
const HISTORY = 200;
const KEPT_STEPS = 12;

function ship(id: number, side: number, position: XY, velocity: XY): Craft {
  const blank = { burn: [0, 0] as XY, plotted: null, trail: [], size: 0, note: "", hidden: false };
  return {
    ...blank,
    hull: null,
    arriving: false,
    id,
    side,
    name: `Ship ${id}`,
    kind: "ship",
    position,
    velocity,
    target: null,
    held_by: null,
    host: null,
    wake: [],
    fall: [],
  };
}

const EXAMPLE: Sketch = {
  craft: [ship(1, 0, [0, 0], toward(60, 4)), ship(2, 1, [17, -5], toward(335, 5))],
  places: [],
  exchange: 1,
  observer: 1,
  target: 2,
};

export class Pad implements Landscaping {
  #work = new Work<Sketch & { past?: Sketch[] }>(STORE);
  sketch = $state.raw(EXAMPLE);
  past = $state.raw<Sketch[]>([]);
  selected = $state<number | null>(null);
  /** The place that is selected, if a ship is not. */
  chosen = $state<number | null>(null);
  outlook = $state.raw<Outlook | null>(null);
  places = $state.raw<Destination[]>([]);
  #curves = $state.raw<Craft[]>([]);
  rings = $state.raw<Ring[]>([]);
  /** The camera follows these. They stay put while ships are dragged. */
  subjects = $state.raw({ action: [] as XY[], scenery: [] as XY[] });
  #reading: Promise<void> | null = null;
  #opened = false;

  constructor() {
    const { past = [], ...sketch } = this.#work.value ?? { ...EXAMPLE, past: [] };
    // Behind its own steps, Undo reaches what other tabs drew.
    const own = [sketch, ...past].map((one) => JSON.stringify(one));
    const others = this.#work.others().map((one) => ({ ...one, past: undefined }));
    this.past = [...others.filter((one) => !own.includes(JSON.stringify(one))).reverse(), ...past];
    this.#show(sketch);
    this.selected = this.sketch.target;
    this.#opened = true;
  }

  /** The ships, with the curves that the server last gave them. */
  readonly craft = $derived(
    this.sketch.craft.map((one) => {
      const { wake = [], fall = [] } = found(this.#curves, one.id) ?? {};
      return { ...one, wake, fall };
    }),
  );

  /** Call before a change that Undo should take back. */
  remember() {
    this.past = [...this.past.slice(-HISTORY), this.sketch];
  }

  undo() {
    const last = this.past.at(-1);
    if (!last) return;
    this.past = this.past.slice(0, -1);
    this.#show(last);
  }

  alter(id: number, changes: Partial<Craft>) {
    [this.selected, this.chosen] = [id, null];
    this.#set({
      craft: this.sketch.craft.map((one) => (one.id === id ? { ...one, ...changes } : one)),
    });
  }

  drop(side: number, spot: XY) {
    this.remember();
    const id = Math.max(0, ...this.sketch.craft.map((one) => one.id)) + 1;
    [this.selected, this.chosen] = [id, null];
    this.#set({ craft: [...this.sketch.craft, ship(id, side, spot, [0, 3])], target: id });
  }

  remove(id: number) {
    this.remember();
    this.#set({ craft: this.sketch.craft.filter((one) => one.id !== id) });
  }

  choose(place: number) {
    [this.selected, this.chosen] = [null, place];
  }

  change(place: number, keys: object) {
    this.remember();
    this.choose(place);
    return this.#set({
      places: this.sketch.places.map((one, at) => (at === place ? { ...one, ...keys } : one)),
    });
  }

  /** With no spot, it goes beside all that is there, and the camera finds it. */
  async lay(kind: Kind, spot?: XY) {
    const { places } = this.sketch;
    const taken = (name: string) => places.some((one) => one.name === name);
    let name = capital(kind);
    for (let n = 2; taken(name); n++) name = `${capital(kind)} ${n}`;
    const east = Math.max(0, ...this.#spots().map(([x]) => x));
    const position = spot ?? [Math.round(east) + 9, 0];
    this.remember();
    this.choose(places.length);
    await this.#set({ places: [...places, { name, kind, position, radius: null }] });
    if (!spot) this.#frame();
  }

  lift(place: number) {
    this.remember();
    this.chosen = null;
    this.#set({ places: this.sketch.places.filter((_, at) => at !== place) });
  }

  clear() {
    this.remember();
    this.#set({ craft: [], places: [], exchange: 1 });
  }

  select(id: number) {
    [this.selected, this.chosen] = [id, null];
    if (id !== this.sketch.observer) this.#set({ target: id });
  }

  swap() {
    this.#set({ observer: this.sketch.target, target: this.sketch.observer });
  }

  async advance() {
    const from = this.sketch;
    const reply = await this.#call("AdvanceSketch");
    if (!reply || this.sketch !== from) return;
    this.remember();
    this.#curves = reply.craft;
    this.#show(reply.sketch);
    if (reply.news) notices.show(reply.news);
  }

  #spots(): XY[] {
    const ships = this.sketch.craft.flatMap((one) => [one.position, tipOf(one)]);
    return [...ships, ...this.places.flatMap(cornersOf)];
  }

  #frame() {
    const action = this.#spots();
    this.subjects = {
      action: action.length
        ? action
        : [
            [-15, -10],
            [15, 10],
          ],
      scenery: [],
    };
  }

  async #show(sketch: Sketch) {
    const before = `${this.places.flatMap(cornersOf)}`;
    const read = this.#set({ ...sketch, places: sketch.places ?? [] });
    this.#frame();
    await read;
    if (`${this.places.flatMap(cornersOf)}` !== before) this.#frame();
  }

  /** Resolves once the server has read the result. */
  #set(changes: Partial<Sketch>) {
    const { craft, places, exchange, ...pair } = { ...this.sketch, ...changes };
    const observer = found(craft, pair.observer) ?? craft.at(0);
    const target = [found(craft, pair.target), ...craft].find((one) => one && one !== observer);
    const ids = { observer: observer?.id ?? null, target: target?.id ?? null };
    this.sketch = { craft, places, exchange, ...ids };
    if (this.#opened) this.#work.keep({ ...this.sketch, past: this.past.slice(-KEPT_STEPS) });
    return (this.#reading ??= this.#read());
  }

  /** A drag changes the sketch faster than it can be read, so only its latest state is sent. */
  async #read() {
    for (let sent; sent !== this.sketch;) {
      sent = this.sketch;
      const reply = await this.#call("ReadSketch");
      this.outlook = reply?.outlook ?? null;
      if (reply) [this.rings, this.places, this.#curves] = [reply.rings, reply.places, reply.craft];
    }
    this.#reading = null;
  }

  #call(type: "ReadSketch" | "AdvanceSketch") {
    return ask({ type, sketch: this.sketch }).catch(notices.fail);
  }
}
