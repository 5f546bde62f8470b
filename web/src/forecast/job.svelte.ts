/** A long job at the table, which reports until it ends or is stopped. */
import { ask, type Asking, type Refusal } from "../lib/table";
import type { Replies } from "../lib/wire";

/** One job at a time. Make it in a component: it stops when that is taken off the page. */
export class JobRunner<K extends "Forecast" | "PlayOut" | "Tune" | "CheckSetting"> {
  running = $state(false);
  refusal = $state.raw<Refusal | null>(null);
  #stopper: AbortController | null = null;

  constructor(private hear: (report: Replies[K]) => void) {
    $effect(() => () => this.stop());
  }

  async start(request: Asking<K>) {
    this.stop();
    const { signal } = (this.#stopper = new AbortController());
    [this.running, this.refusal] = [true, null];
    const refusal = await ask(request, { hear: this.hear, signal }).then(
      () => null,
      (error: Refusal) => error,
    );
    if (!signal.aborted) [this.running, this.refusal] = [false, refusal];
  }

  stop() {
    this.#stopper?.abort();
    this.running = false;
  }
}
