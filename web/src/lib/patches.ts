/** After the first screen, the table sends only what has changed. */
import type { Patch, Screen } from "./wire";

type Branch = Record<string | number, unknown>;

/** A copy with one change. All else is shared with the old screen, so it is not drawn again. */
export function patched(screen: Screen, { path, value, replaces }: Patch): Screen {
  function changed(old: unknown, [key, ...rest]: Patch["path"]): unknown {
    const copy = Array.isArray(old) ? [...old] : { ...(old as Branch) };
    if (rest.length) (copy as Branch)[key] = changed((old as Branch)[key], rest);
    else if (replaces === null) (copy as Branch)[key] = value;
    else (copy as unknown[]).splice(key as number, replaces, ...(value as unknown[]));
    return copy;
  }
  // A board takes its readings again when it is new, and they hang on the cards as well.
  return changed({ ...screen, board: { ...screen.board } }, path) as Screen;
}
