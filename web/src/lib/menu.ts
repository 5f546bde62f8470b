/** A prompt's options as the buttons of one level of its menus. */
import type { Option, Prompt } from "./wire";

/** An option that has `lapsed` since its question was put keeps its button, which says why. */
type Kept = Option & { lapsed?: boolean };

const key = ({ menu, label }: Option) => `${menu} ${label}`;

/** Whether something that a question names has been renamed since it was put. */
export function isReworded(first: Prompt, now: Prompt): boolean {
  const keys = new Map(first.options.map((one) => [one.answer, key(one)]));
  return now.options.some(
    (one) => one.answer !== null && (keys.get(one.answer) ?? key(one)) !== key(one),
  );
}

/** A question as it stands `now`, with each button in the place that it had at `first`. */
export function steadied(first: Prompt, now: Prompt): Prompt {
  const places = first.options.map(key);
  const place = (option: Option) => places.indexOf(key(option)) + 1 || places.length + 1;
  const options: Kept[] = now.options
    .toSorted((a, b) => place(a) - place(b))
    .map((one) => ({
      ...one,
      lapsed: one.answer === null && first.options[place(one) - 1]?.answer != null,
    }));
  const best = first.best.map((was) => {
    const whole = first.options.find((one) => one.answer === was.answer)!;
    const current =
      options.find((one) => one.answer === was.answer) ??
      options.find((one) => key(one) === key(whole));
    return { ...(current ?? was), label: was.label, menu: [] };
  });
  const again = now.again ?? (first.again && { ...first.again, answer: null });
  return { ...now, options, best, again, barred: first.barred };
}

export interface Button {
  label: string;
  /** The one option of a menu that it stands for. */
  only: string;
  detail: string;
  /** The menu that it opens or, if that holds one option, stands for. */
  path: string[];
  /** Set if it answers. */
  option?: Kept;
  chance: number | null;
  usable: boolean;
}

export const under = (options: Kept[], path: string[]): Kept[] =>
  options.filter((option) => path.every((label, depth) => option.menu[depth] === label));

/** The button of an option that stands alone. */
export function buttonFor(option: Option): Button {
  const { label, detail, chance } = option;
  return { label, only: "", detail, path: [], option, chance, usable: true };
}

export function buttons(prompt: Prompt, path: string[]): Button[] {
  const options = under(prompt.options, path);
  const made: Button[] = [];
  for (const option of options) {
    const label = option.menu[path.length];
    const inner = label === undefined ? path : [...path, label];
    const group = label === undefined ? [option] : under(options, inner);
    if (group[0] !== option) continue;
    const usable = group.some((one) => one.answer !== null || one.lapsed);
    if (group.length === 1) {
      const [first, ...rest] = [...option.menu.slice(path.length), option.label];
      const { detail, chance } = option;
      made.push({
        label: first,
        only: rest.join(" › "),
        detail,
        path: inner,
        option,
        chance,
        usable,
      });
    } else {
      const about = path.length ? undefined : prompt.menus.find((menu) => menu.label === label);
      made.push({
        label,
        only: "",
        detail: about?.detail ?? "",
        path: inner,
        chance: null,
        usable,
      });
    }
  }
  return [...made.filter((one) => one.usable), ...made.filter((one) => !one.usable)];
}

/** The place of the button that leads to the first of `wanted` that any does, or −1. */
export function leadingTo(prompt: Prompt, shown: Button[], wanted: Option[]): number {
  const behind = shown.map(({ option, path }) => (option ? [option] : under(prompt.options, path)));
  const places = wanted.map(({ answer }) =>
    behind.findIndex((options) => answer !== null && options.some((one) => one.answer === answer)),
  );
  return places.find((place) => place >= 0) ?? -1;
}

/** The menu in which an option has its button. */
export function menuOf(prompt: Prompt, option: Option): string[] {
  const path = [...option.menu];
  while (path.length && under(prompt.options, path).length === 1) path.pop();
  return path;
}
