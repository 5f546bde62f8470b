/** Forecasts and tuning, each on a worker of its own. One is kept warm for the next. */
import type { Site } from "./site";

/** How long a worker has to finish the fight in hand, once its job is stopped. */
const GRACE = 1500;

export class Jobs {
  #spare: Promise<Worker | null> = Promise.resolve(null);

  constructor(private site: Site) {}

  /** `Running` in table/tab.py. */
  run(job: Uint8Array) {
    const taken = this.#spare.then(
      (spare) =>
        spare ?? new Worker(new URL("./job.worker.ts", import.meta.url), { type: "module" }),
    );
    this.#spare = Promise.resolve(null);
    let order: object = { site: this.site, job };
    let answer: Promise<Uint8Array | undefined>;

    const ask = (worker: Worker) =>
      new Promise<Uint8Array | undefined>((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => resolve(undefined);
        worker.postMessage(order);
        order = {};
      });

    const release = async (other: Promise<Worker | null>) => {
      // One that is still starting is worth waiting for, as another would take as long.
      const late = new Promise((done) => started.then(() => setTimeout(done, GRACE)));
      const [worker, sound, spare] = await Promise.all([
        taken,
        Promise.race([answer, late]),
        other,
      ]);
      if (sound && !spare) return worker;
      worker.terminate();
      return spare;
    };

    const started = taken.then(ask);
    answer = started;
    return {
      next: () => (answer = started.then((sound) => sound && taken.then(ask))),
      stop: () => void (this.#spare = release(this.#spare)),
    };
  }
}
