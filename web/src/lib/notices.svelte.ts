/** A passing message, such as why an answer was refused. */
class Notices {
  text = $state("");
  bad = $state(false);
  #timer = 0;

  show(text: string, bad = false) {
    [this.text, this.bad] = [text, bad];
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => (this.text = ""), 3000 + 50 * text.length);
  }

  /** A complaint is stale once the person tries again. */
  withdraw() {
    if (this.bad) this.text = "";
  }

  fail = (error: unknown) => this.show(error instanceof Error ? error.message : `${error}`, true);
}

export const notices = new Notices();
