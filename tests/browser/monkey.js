// The monkey's eyes and hands in a page. `orders` has the words that the page must never be told.
function monkey(orders) {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const words = (node) => node?.textContent.replace(/\s+/g, " ").trim();
  const nameOf = (it) =>
    it.getAttribute("aria-label") ?? words(it.querySelector("strong") ?? it.closest("label") ?? it);
  const PROMPT = '[aria-label="Prompt"]';
  const ANSWERS = ".choice:not(.unusable), .key";

  // Messages are overheard as they are parsed, which at a site is after they are unsealed.
  const { parse, stringify } = JSON;
  const unanswered = new Map();
  const noNews = () => ({ faults: [], done: [], refused: [], heard: [], logged: [] });
  let news = noNews();
  let update = null;
  let touched = false;

  JSON.stringify = (value, ...rest) => {
    if (value?.type && typeof value.id === "string" && value.type !== "Reply") {
      const { type, path } = value.command ?? {};
      const field = path?.findLast((key) => typeof key === "string");
      unanswered.set(value.id, [value.type, type, field].filter(Boolean).join(" "));
    }
    return stringify(value, ...rest);
  };

  JSON.parse = (text, ...rest) => {
    const message = parse(text, ...rest);
    if (!["Update", "Reply", "Lobby", "Farewell"].includes(message?.type)) return message;
    for (const [word, fault] of Object.entries(orders.forbidden)) {
      const at = text.indexOf(word);
      if (at >= 0) news.faults.push(`${fault}: ${text.slice(Math.max(at - 100, 0), at + 100)}`);
    }
    for (const word of orders.veiled.filter((word) => text.includes(word))) {
      news.heard.push(word);
      if (stringify(message.log ?? "").includes(word)) news.logged.push(word);
    }
    if (message.type === "Reply" && unanswered.has(message.id)) {
      if (message.refused) news.refused.push(`${unanswered.get(message.id)}: ${message.refused}`);
      else news.done.push(unanswered.get(message.id));
      unanswered.delete(message.id);
    }
    if (message.type === "Update") {
      update = message;
      if (!touched && !message.desk) watchButtons();
    }
    return message;
  };

  // What a person does may move their own buttons.
  for (const type of ["pointerdown", "keydown", "change"])
    addEventListener(type, () => (touched = true), true);

  function question() {
    const prompt = document.querySelector(PROMPT);
    const buttons = all(`${PROMPT} :is(.choice, .key, label.button)`);
    return {
      asks: `${prompt?.dataset.prompt} ${words(prompt?.querySelector("h2"))}`,
      names: buttons.map(nameOf),
      boxes: buttons.map((it) => it.getBoundingClientRect()),
      lines: document.querySelector(".dock")?.innerText.split("\n") ?? [],
    };
  }

  /** Buttons may move only to make room: for a renamed ship, other orders, or longer words. */
  async function watchButtons() {
    const was = question();
    await new Promise(requestAnimationFrame);
    const now = question();
    const offered = ({ asks, names }) => `${asks} ${names.toSorted()}`;
    if (touched || offered(was) !== offered(now)) return;
    const pairs = now.names.map((name, at) => [name, was.boxes[at], now.boxes[at], was.names[at]]);
    const grew = pairs.some(([, a, b]) => b.height > a.height + 1);
    for (const [name, a, b, before] of pairs) {
      if (name === before && (grew || Math.hypot(a.x - b.x, a.y - b.y) <= orders.slip)) continue;
      const only = (one, other) => one.lines.filter((line) => !other.lines.includes(line));
      const change = `as the page lost "${only(was, now)}" and gained "${only(now, was)}"`;
      return news.faults.push(`The button ${before} moved by ${b.y - a.y} px, ${change}`);
    }
  }

  function allowed(it) {
    // A link would take the GM away from the fight.
    if (it.matches(".table a, .table ~ dialog a")) return false;
    const inviting = it.closest('dialog[aria-label="Invite the players"]');
    const name = nameOf(it);
    return inviting ? RegExp(orders.inviting).test(name) : !RegExp(orders.spared, "i").test(name);
  }

  const usable = (it) => !it.matches(":disabled") && !it.readOnly && it.checkVisibility();

  /** A key, a drag or a second tap may land on anything. */
  function spare(event) {
    const it = event.target.closest?.(`${CONTROLS}, a`);
    if (!it || allowed(it) || (event.key && event.key !== "Enter")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  for (const type of ["click", "keydown"]) addEventListener(type, spare, true);

  /** Controls that look alike, such as a log's lines, together get one chance. */
  const kindOf = (it) =>
    [it.closest("dialog, aside, main, nav, section, .topbar")?.tagName, it.tagName, it.type]
      .concat([...it.classList].filter((name) => !name.startsWith("svelte-")).slice(0, 2))
      .concat(it.matches(".button:not(.choice, .key), .link") ? nameOf(it).split(" ")[0] : [])
      .join(" ");

  function spotOf(it) {
    it.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = it.getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2];
    return it.contains(document.elementFromPoint(...spot)) ? spot : null;
  }

  const pick = (list, roll) => list[Math.floor(roll * list.length)];
  const dialog = () => all("dialog[open]").pop();
  const CONTROLS = `button, select, textarea, summary, [role=button], input:not([type=file]),
    a[href^="#"]:not([target])`;

  window.paws = {
    /** Picks a control in the first of `places` that has any, and says how to work it. */
    aim(places, [first, second, third]) {
      if (dialog())
        places = [first < 0.2 ? '[aria-label="Close"]' : first < 0.4 ? ".primary" : "*"];
      const near = all(CONTROLS, dialog()).filter((it) => usable(it) && allowed(it));
      const within = (place) => near.filter((it) => it.closest(place));
      const found = places.map(within).find((some) => some.length) ?? near;
      const kind = pick([...new Set(found.map(kindOf))], second);
      const it = pick(
        found.filter((one) => kindOf(one) === kind),
        third,
      );
      if (!it) return null;
      const [name, spot] = [nameOf(it).slice(0, 50), spotOf(it)];
      if (it.matches("select")) {
        const option = pick(
          [...it.options].filter((one) => !one.selected && !one.disabled),
          first,
        );
        if (option)
          ((option.selected = true), it.dispatchEvent(new Event("change", { bubbles: true })));
        return { name, kind };
      }
      const typed = it.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])");
      if (typed) (it.focus(), it.select());
      return { name, kind, typed, spot };
    },

    typing: () => document.activeElement.matches("input[type=text], input[type=number]"),

    /** Tells this page's side alone, and leaves no words in the field for a later hail. */
    async whisper(text) {
      if (dialog()) return;
      document.querySelector('[aria-label="Say something"]')?.click();
      await new Promise(requestAnimationFrame);
      const field = document.querySelector('[aria-label="Your words"]');
      const type = (value) => ((field.value = value), field.dispatchEvent(new Event("input")));
      if (field) (type(text), field.form.requestSubmit(), type(""));
    },

    /** What has been overheard since the last time. */
    news() {
      const told = { ...news, asked: !!document.querySelector(`${PROMPT} :is(${ANSWERS})`) };
      news = noNews();
      if (!unanswered.size) touched = false;
      return told;
    },

    standing: () => ({
      ...update,
      screen: null,
      log: null,
      seated:
        !!document.querySelector('.table[data-busy="false"]') &&
        !document.querySelector(".offline"),
      choosing: !!document.querySelector(".place"),
      unanswered: [...unanswered.values()].filter((type) => !RegExp(orders.slow).test(type)),
      placing: !document.querySelector(PROMPT),
      over: !!document.querySelector("h2.result"),
      answers: all(`${PROMPT} :is(${ANSWERS})`).length,
    }),

    /** All that the page shows and that is not a matter of what this person has opened. */
    async shown() {
      for (const open of all(".lines [aria-expanded=true]")) open.click();
      await new Promise(requestAnimationFrame);
      // The part of an exchange that a long log starts with is folded differently from all of it.
      const whole = !document.querySelector(".lines > .button");
      const lines = all(".lines :is(.told, .heading, .said > i)");
      const second = lines.filter((it) => it.matches(".heading"))[1];
      if (!whole) lines.splice(0, second ? lines.indexOf(second) : lines.length);
      const card = (it) => [
        it.getAttribute("aria-label"),
        words(it.querySelector(".name .grow")),
        all("header [role=checkbox]", it).map((box) => box.ariaChecked),
      ];
      return {
        title: [...document.querySelectorAll(".topbar .title > :not(.badge)")].map(words).join(" "),
        result: words(document.querySelector("h2.result")),
        ships: all(".ships article[data-ship]").map(card),
        cards: all(".ships article[data-ship]").map((it) =>
          it.matches(".open") ? null : words(it),
        ),
        pieces: [...new Set(all(".board [data-piece]").map((it) => it.dataset.piece))].sort(),
        log: lines.map(words),
        whole,
      };
    },
  };
}
