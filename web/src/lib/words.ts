import type { Span } from "./wire";

export const textOf = (line: { spans: Span[] }): string =>
  line.spans.map((span) => span.text).join("");

export const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

/** A chance that is not certain never rounds to 0% or 100%. */
export function percent(p: number): string {
  if (p > 1e-12 && p < 0.005) return "<1%";
  if (p >= 0.995 && p < 1 - 1e-12) return ">99%";
  return `${Math.round(p * 100)}%`;
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Each name once: players who share a seat and give no name all go by the seat's. */
export const listed = (names: string[]): string => new Intl.ListFormat("en").format(new Set(names));

export function ago(seconds: number): string {
  const minutes = Math.round((seconds - Date.now() / 1000) / 60);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes > -1) return "just now";
  if (minutes > -60) return words.format(minutes, "minute");
  if (minutes > -1440) return words.format(Math.round(minutes / 60), "hour");
  return words.format(Math.round(minutes / 1440), "day");
}
